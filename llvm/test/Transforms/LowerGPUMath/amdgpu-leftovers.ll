; RUN: opt -S -passes=lower-gpu-math %s | FileCheck %s --implicit-check-not=@erf

target triple = "amdgcn-amd-amdhsa"

; The declaration goes with its last call.
; CHECK-LABEL: @declared(
; CHECK: call double @__ocml_erf_f64(
define double @declared(double %x) {
  %r = call double @erf(double %x)
  ret double %r
}
declare hidden double @erf(double)

; The backend cannot select a cosine of bfloat before gfx1250.
; CHECK-LABEL: @narrow(
; CHECK-COUNT-2: call afn float @llvm.cos.f32(
define <2 x bfloat> @narrow(<2 x bfloat> %x) "target-cpu"="gfx942" {
  %r = call afn <2 x bfloat> @llvm.cos.v2bf16(<2 x bfloat> %x)
  ret <2 x bfloat> %r
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"gpu-math-library", !"vendor"}
