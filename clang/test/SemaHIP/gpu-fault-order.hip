// DEFINE: %{cc} = not %clang_cc1 -triple amdgcn -target-cpu gfx906 -fcuda-is-device -fno-caret-diagnostics
// RUN: %{cc} -fsyntax-only -include %s %s 2>&1 | FileCheck %s
// RUN: %{cc} -emit-llvm-only -include %s %s 2>&1 | FileCheck %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx906 -fcuda-is-device -emit-pch -o %t.pch %s
// RUN: %{cc} -fsyntax-only -include-pch %t.pch %s 2>&1 | FileCheck %s

// Errors come in the order of their lines, and not in that of the calls.

#ifndef SEEN
#define SEEN
// CHECK: :[[#@LINE+1]]:{{.*}} error: '__builtin_amdgcn_permlane64' needs
inline __attribute__((device)) int first(int x) { return __builtin_amdgcn_permlane64(x); }
#else
__attribute__((global)) void second(int *p) {
  // CHECK: :[[#@LINE+1]]:{{.*}} error: '__builtin_amdgcn_permlane64' needs
  *p = first(__builtin_amdgcn_permlane64(*p));
}
#endif
