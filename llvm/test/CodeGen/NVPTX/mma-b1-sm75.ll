; RUN: llc < %s -mtriple=nvptx64 -mcpu=sm_75 -mattr=+ptx70 | FileCheck %s
; RUN: %if ptxas-sm_75 && ptxas-isa-7.0 %{ llc < %s -mtriple=nvptx64 -mcpu=sm_75 -mattr=+ptx70 | %ptxas-verify -arch=sm_75 %}

; CHECK-LABEL: xor_popc(
; CHECK: mma.sync.aligned.m8n8k128.row.col.s32.b1.b1.s32.xor.popc
define { i32, i32 } @xor_popc(i32 %a, i32 %b, i32 %c0, i32 %c1) {
  %d = call { i32, i32 } @llvm.nvvm.mma.xor.popc.m8n8k128.row.col.b1(i32 %a, i32 %b, i32 %c0, i32 %c1)
  ret { i32, i32 } %d
}
