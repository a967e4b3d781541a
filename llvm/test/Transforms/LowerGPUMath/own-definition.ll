; RUN: opt -mtriple=amdgcn -mcpu=gfx942 -passes=lower-gpu-math -S %s | FileCheck %s

; A libm that is written with the intrinsic must not call itself.
; CHECK-LABEL: define float @helper(
; CHECK: call afn float @llvm.sin.f32(
define float @helper(float %x) {
  %r = call float @llvm.sin.f32(float %x)
  ret float %r
}

define float @sinf(float %x) {
  %r = call float @helper(float %x)
  ret float %r
}

; CHECK-LABEL: @user(
; CHECK: call float @sinf(float %x) [[ATTRS:#[0-9]+]]
; CHECK: call float @cosf(float %{{.*}}) [[ATTRS]]
; CHECK: attributes [[ATTRS]] = { nobuiltin
define float @user(float %x) {
  %s = call float @llvm.sin.f32(float %x)
  %c = call float @llvm.cos.f32(float %s)
  ret float %c
}
