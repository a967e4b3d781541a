// REQUIRES: nvptx-registered-target
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_90 -fcuda-is-device -std=c++17 -S -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple x86_64 -aux-triple nvptx64 -std=c++17 -fsyntax-only %s
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_90 -fcuda-is-device -std=c++17 -fsyntax-only -DWRONG -verify %s

template <bool Down>
struct Rounding {
  static constexpr char text[] = {'.', 'r', Down ? 'm' : 'p', 0};
};

// CHECK: mov.u32 %r{{[0-9]+}}, %laneid;
// CHECK: mov.u32 %r{{[0-9]+}}, %clusterid.x;
// CHECK: add.rm.f32
// CHECK: st.b32 [%rd{{[0-9]+}}], %r{{[0-9]+}};
__attribute__((device)) void f(unsigned &n, float &x, const char *text) {
  asm volatile("mov.u32 %0, %laneid;" : "=r"(n));
  asm volatile("mov.u32 %0, %clusterid.x;" : "=r"(n));
  asm volatile("add%1.f32 %0, %0, %0;" : "+f"(x) : "C"(Rounding<true>::text));
  asm volatile("st.b32 [%0], %1;" ::"l"(&x) "r"(n));
#ifdef WRONG
  asm volatile("add%1.f32 %0, %0, %0;" : "+f"(x) : "C"(text)); // expected-error {{must be an array of 'const char' with a constant initializer}}
#endif
}
