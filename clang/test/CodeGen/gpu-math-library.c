// REQUIRES: nvptx-registered-target
// DEFINE: %{cc} = %clang_cc1 -triple nvptx64 -target-cpu sm_80 %s
// RUN: mkdir -p %t && %{cc} -DLIBRARY -O1 -emit-llvm-bc -o %t/libdevice.10.bc
// RUN: %{cc} -mlink-builtin-bitcode %t/libdevice.10.bc -O2 -emit-llvm -o - | FileCheck %s --check-prefixes=CHECK,INLINED --implicit-check-not=__nv_
// RUN: %{cc} -mlink-builtin-bitcode %t/libdevice.10.bc -O0 -S -o - | FileCheck %s --check-prefix=O0 --implicit-check-not=.extern
// RUN: %{cc} -O2 -flto -emit-llvm -o - | FileCheck %s --check-prefixes=CHECK,LTO
// RUN: %{cc} -O2 -emit-llvm -o - | FileCheck %s --check-prefixes=CHECK,IR
// RUN: %{cc} -O2 -S -o /dev/null -verify

#ifdef LIBRARY
double __nv_sin(double x) { return x + 42; }
double __nv_pow(double x, double y) { return x - y; }
double __nv_cos(double x) { return x; }
#else

// CHECK-LABEL: @sine(
// INLINED: fadd double %x, 4.2
// LTO: call double @sin(
// IR: call double @llvm.sin.f64(
// O0: call{{.*}}__nv_sin
double sine(double x) {
  return __builtin_sin(x); // expected-error {{no library supplies the math function 'sin'; link libdevice with '--cuda-path'}}
}

// The optimizer sees the operation first.
// CHECK-LABEL: @square(
// CHECK: fmul double %x, %x
double square(double x) {
  int two = 2;
  return __builtin_pow(x, two);
}

#endif
