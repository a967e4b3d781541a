; RUN: llc -mtriple=amdgcn -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: divergent:
; CHECK: v_readfirstlane_b32 [[VALUE:s[0-9]+]], v0
; CHECK: s_setreg_b32 hwreg(HW_REG_MODE, 0, 1), [[VALUE]]
define void @divergent(i32 %value) {
  call void @llvm.amdgcn.s.setreg(i32 1, i32 %value)
  ret void
}
