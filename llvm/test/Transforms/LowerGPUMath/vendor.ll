; RUN: opt -mtriple=nvptx64 -mcpu=sm_80 -passes=lower-gpu-math -S %s | FileCheck %s --check-prefixes=CHECK,NV
; RUN: opt -mtriple=amdgcn -mcpu=gfx942 -passes=lower-gpu-math -S %s | FileCheck %s --check-prefixes=CHECK,AMD
; RUN: opt -mtriple=x86_64 -passes=lower-gpu-math -S %s | FileCheck %s --check-prefix=CPU
; RUN: opt -mtriple=nvptx64 -mcpu=sm_80 -passes=lower-gpu-math -pass-remarks=lower-gpu-math -disable-output %s 2>&1 | FileCheck %s --check-prefix=REMARK

; CPU: call float @llvm.sin.f32(float %x)

; CHECK-LABEL: @precise(
; NV:  call float @__nv_sinf(float %x) [[ATTRS:#[0-9]+]]
; AMD: call float @__ocml_sin_f32(float %x) [[ATTRS:#[0-9]+]]
; REMARK: sin of float became a call of __nv_sinf; approximation would make it one instruction
define float @precise(float %x) {
  %r = call float @llvm.sin.f32(float %x)
  ret float %r
}

; CHECK-LABEL: @approximate(
; CHECK: call afn float @llvm.sin.f32(float %x)
; NV:    call afn float @llvm.nvvm.lg2.approx.f(
; NV:    fmul afn float
; AMD:   call afn float @llvm.log.f32(
; NV:    call afn float @__nv_powf(
; AMD:   call afn float @__ocml_pow_f32(
; REMARK: sin of float became one instruction
; REMARK: log of float became an inline expansion
define float @approximate(float %x) {
  %s = call afn float @llvm.sin.f32(float %x)
  %l = call afn float @llvm.log.f32(float %s)
  %p = call afn float @llvm.pow.f32(float %l, float %x)
  ret float %p
}

; CHECK-LABEL: @narrow_vector(
; NV-COUNT-2:  call float @__nv_tanf(
; AMD-COUNT-2: call half @__ocml_tan_f16(
define <2 x half> @narrow_vector(<2 x half> %x) {
  %r = call <2 x half> @llvm.tan.v2f16(<2 x half> %x)
  ret <2 x half> %r
}

; CHECK-LABEL: @two_results(
; NV:    call void @__nv_sincos(double %x, ptr [[FIRST:%.*]], ptr [[SECOND:%.*]])
; NV:    [[SINE:%.*]] = load double, ptr [[FIRST]]
; AMD:   [[SINE:%.*]] = call double @__ocml_sincos_f64(double %x, ptr addrspace(5) [[SECOND:%.*]])
; CHECK: [[COSINE:%.*]] = load double, ptr {{.*}}[[SECOND]]
; CHECK: insertvalue {{.*}}, double [[SINE]], 0
; CHECK: insertvalue {{.*}}, double [[COSINE]], 1
define { double, double } @two_results(double %x) {
  %r = call { double, double } @llvm.sincos.f64(double %x)
  ret { double, double } %r
}

; CHECK-LABEL: @two_approximations(
; NV:    call afn float @llvm.sin.f32(float %x)
; NV:    call afn float @llvm.cos.f32(float %x)
; AMD:   @llvm.sincos.f32(float %x)
; CHECK: call {{.*}} @__{{nv_sincospif|ocml_sincospi_f32}}(float %x,
define void @two_approximations(float %x) {
  call afn { float, float } @llvm.sincos.f32(float %x)
  call afn { float, float } @llvm.sincospi.f32(float %x)
  ret void
}

define double @cospi(double %x) {
  ret double %x
}

; CHECK-LABEL: @own_cosine(
; CHECK: call double @__{{nv_sinpi|ocml_sinpi_f64}}(double %x)
; CHECK: call double @cospi(double %x)
define { double, double } @own_cosine(double %x) {
  %r = call { double, double } @llvm.sincospi.f64(double %x)
  ret { double, double } %r
}

; CHECK-LABEL: @powers(
; CHECK: call double @llvm.powi.f64.i32(double %x, i32 3)
; CHECK: call double @__{{nv_powi|ocml_pown_f64}}(double %a, i32 %n)
define double @powers(double %x, i32 %n) {
  %a = call double @llvm.powi.f64.i32(double %x, i32 3)
  %b = call double @llvm.powi.f64.i32(double %a, i32 %n)
  ret double %b
}

declare double @erf(double)
declare float @floorf(float)
declare i32 @cbrt(i32)

; CHECK-LABEL: @declared(
; CHECK: call double @__{{nv_erf|ocml_erf_f64}}(double %x)
; CHECK: call float @llvm.floor.f32(float %y)
; CHECK: call i32 @cbrt(i32 8)
define void @declared(double %x, float %y) {
  call double @erf(double %x)
  call float @floorf(float %y)
  call i32 @cbrt(i32 8)
  ret void
}

; libdevice has shorter code for these than the backend.
; CHECK-LABEL: @exponents(
; NV: call double @__nv_frexp(double %x, ptr [[SLOT:%.*]])
; NV: load i32, ptr [[SLOT]]
; NV: call double @__nv_ldexp(
; AMD: @llvm.frexp.f64.i32(
; AMD: @llvm.ldexp.f64.i32(
define double @exponents(double %x) {
  %parts = call { double, i32 } @llvm.frexp.f64.i32(double %x)
  %exponent = extractvalue { double, i32 } %parts, 1
  %r = call double @llvm.ldexp.f64.i32(double %x, i32 %exponent)
  ret double %r
}

; CHECK-LABEL: @fraction(
; NV:  call double @__nv_modf(double %x, ptr
; AMD: @llvm.modf.f64(
define { double, double } @fraction(double %x) {
  %r = call { double, double } @llvm.modf.f64(double %x)
  ret { double, double } %r
}

; The backend's expansion would give 0.5 for a denormal here.
; CHECK-LABEL: @flushing_exponent(
; NV:  call float @__nv_frexpf(float %x, ptr
; AMD: @llvm.frexp.f32.i32(
define { float, i32 } @flushing_exponent(float %x) denormal_fpenv(float: preservesign) {
  %r = call { float, i32 } @llvm.frexp.f32.i32(float %x)
  ret { float, i32 } %r
}

; CHECK: attributes [[ATTRS]] = { nobuiltin nounwind

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"gpu-math-library", !"vendor"}
