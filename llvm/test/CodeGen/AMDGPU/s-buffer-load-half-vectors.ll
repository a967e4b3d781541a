; RUN: llc -mtriple=amdgcn -mcpu=gfx942 < %s | FileCheck %s

; CHECK-LABEL: two:
; CHECK: s_buffer_load_dword s
define amdgpu_ps <2 x half> @two(<4 x i32> inreg %rsrc, i32 inreg %offset) {
  %r = call <2 x half> @llvm.amdgcn.s.buffer.load.v2f16(<4 x i32> %rsrc, i32 %offset, i32 0)
  ret <2 x half> %r
}

; CHECK-LABEL: four:
; CHECK: s_buffer_load_dwordx2 s
define amdgpu_ps <4 x half> @four(<4 x i32> inreg %rsrc, i32 inreg %offset) {
  %r = call <4 x half> @llvm.amdgcn.s.buffer.load.v4f16(<4 x i32> %rsrc, i32 %offset, i32 0)
  ret <4 x half> %r
}
