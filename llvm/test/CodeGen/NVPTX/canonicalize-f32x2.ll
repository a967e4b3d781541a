; RUN: llc -mtriple=nvptx64 -mcpu=sm_100 -mattr=+ptx88 < %s | FileCheck %s

; CHECK: 0f3F800000
; CHECK: mul.rn.f32x2
define <2 x float> @pair(<2 x float> %x) {
  %y = call <2 x float> @llvm.canonicalize.v2f32(<2 x float> %x)
  ret <2 x float> %y
}
