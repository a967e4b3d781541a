// REQUIRES: amdgpu-registered-target
// RUN: not %clang -nogpuinc -nogpulib --offload-arch=gfx906,gfx90a,gfx942,gfx1100 -c -o %t.o -fno-caret-diagnostics %s 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning: --implicit-check-not=note:

// CHECK: :[[#@LINE+1]]:2: warning: "everywhere"
#warning "everywhere"

__attribute__((global)) void f(int *p) {
#ifdef __gfx1100__
  // CHECK: :[[#@LINE+2]]:3: error: use of undeclared identifier 'missing'
  // CHECK: note: only when compiling for gfx1100
  missing();
#endif
  // CHECK: :[[#@LINE+1]]:8: error: '__builtin_amdgcn_permlane64' needs {{.*}}; compiling for gfx906, gfx90a and gfx942
  *p = __builtin_amdgcn_permlane64(*p);
}
