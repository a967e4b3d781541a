// RUN: %clang_cc1 -triple x86_64-linux-gnu -fnvcc-extensions -Wno-vla -emit-llvm -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fnvcc-extensions -Wno-vla -fsyntax-only -verify -DERRORS %s

// CHECK-LABEL: @advance(
// CHECK: getelementptr inbounds i8, ptr %{{.*}}, i64 3
extern "C" void *advance(void *p) { return p + 3; }

// A template cannot detect the extension.
template <class T>
auto steps(T p) -> decltype(p + 1, char());
int steps(...);
static_assert(sizeof(steps((void *)0)) == sizeof(int));

// CHECK-LABEL: @cleared(
// CHECK-COUNT-2: call void @llvm.memset.{{.*}}, i8 0, i64 %
extern "C" void cleared(int n) {
  int counts[n] = {0};
  float sums[n] = {};
#ifdef ERRORS
  int ones[n] = {1}; // expected-error {{variable-sized object may not be initialized}}
#endif
}
