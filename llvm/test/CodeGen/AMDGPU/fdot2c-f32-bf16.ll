; RUN: llc -mtriple=amdgcn -mcpu=gfx950 < %s | FileCheck %s

; CHECK-LABEL: plain:
; CHECK: v_dot2c_f32_bf16_e32 v2, v0, v1
define float @plain(<2 x bfloat> %a, <2 x bfloat> %b, float %c) {
  %r = call float @llvm.amdgcn.fdot2c.f32.bf16(<2 x bfloat> %a, <2 x bfloat> %b, float %c, i1 false)
  ret float %r
}

; CHECK-LABEL: clamped:
; CHECK: v_dot2_f32_bf16 v0, v0, v1, v2 clamp
define float @clamped(<2 x bfloat> %a, <2 x bfloat> %b, float %c) {
  %r = call float @llvm.amdgcn.fdot2c.f32.bf16(<2 x bfloat> %a, <2 x bfloat> %b, float %c, i1 true)
  ret float %r
}
