// REQUIRES: nvptx-registered-target
// DEFINE: %{cc} = %clang_cc1 -triple nvptx64 -target-cpu sm_80 -O2
// DEFINE: %{library} = -mlink-builtin-bitcode %t/any-name.bc
// RUN: rm -rf %t && mkdir %t && %{cc} -DLIBRARY -emit-llvm-bc -o %t/any-name.bc %s
// RUN: %{cc} %{library} -S -o - %s | FileCheck %s --implicit-check-not=.extern
// RUN: %{cc} -disable-llvm-passes -emit-llvm-bc -o %t/user.bc %s
// RUN: %{cc} %{library} -S -o - %t/user.bc | FileCheck %s --implicit-check-not=.extern
// RUN: %{cc} %{library} -emit-llvm -o /dev/null -mllvm -print-pipeline-passes %s | FileCheck %s --check-prefix=PIPELINE

// The code is the same from source and from bitcode, whatever the library is called.
// PIPELINE: lower-gpu-math<vendor;early>,{{.*}}lower-gpu-math<vendor>,gpu-math-cond(

#ifdef LIBRARY
double __nv_sin(double x) { return x + 1; }
double __nv_erf(double x) { return x + 2; }
double __nv_hypot(double x, double y) { return x / y; }
double __nv_tan(double x) { return x + 3; }
double __nv_frexp(double x, int *exponent) { return *exponent = 4; }
#else
// CHECK-LABEL: sine(
// CHECK: add{{.*}}0d3FF0000000000000
double sine(double x) { return __builtin_sin(x); }

// A wrapper does not call itself.
// CHECK-LABEL: erf(
// CHECK: add{{.*}}0d4000000000000000
double erf(double x) { return __builtin_erf(x); }

// The user's definition comes before the vendor's.
static inline double tan(double x) { return x * 5; }
// CHECK-LABEL: tangent(
// CHECK: mul{{.*}}0d4014000000000000
double tangent(double x) { return __builtin_tan(x); }

// CHECK-LABEL: magnitude(
// CHECK: div.rn.f64
double magnitude(double x, double y) { return __builtin_cabs(__builtin_complex(x, y)); }

double frexp(double, int *);
// CHECK-LABEL: split(
// CHECK: st.b32 {{.*}}, 4;
double split(double x, int *exponent) { return frexp(x, exponent); }
#endif
