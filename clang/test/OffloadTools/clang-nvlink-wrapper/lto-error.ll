; REQUIRES: nvptx-registered-target
; RUN: llvm-as %s -o %t.o
; RUN: not clang-nvlink-wrapper --dry-run %t.o -arch sm_80 -o %t.cubin 2>&1 | FileCheck %s

; CHECK: error: wait.cu:3:5: this GPU cannot do that
; CHECK: error: link-time code generation failed
; CHECK-NOT: nvlink

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @kernel() {
  call void asm sideeffect "griddepcontrol.wait;", ""(), !gpu.fault !0
  ret void
}

!0 = !{!"wait.cu", i32 3, i32 5, !"this GPU cannot do that"}
