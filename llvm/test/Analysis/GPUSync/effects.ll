; RUN: opt -passes='print<gpu-effects>' -disable-output %s 2>&1 | FileCheck %s

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: Effects of 'instructions':
; CHECK-NEXT: access from=%p bytes=4
; CHECK-NEXT: access atomic block from=%p to=%p bytes=4
; CHECK-NEXT: fence{{$}}
; CHECK-NEXT: unknown
define void @instructions(ptr %p, ptr %f) {
  %local = alloca i32
  %v = load i32, ptr %p
  store i32 %v, ptr %local
  atomicrmw add ptr %p, i32 1 syncscope("block") monotonic
  fence syncscope("device") release
  call void %f()
  ret void
}

; CHECK-LABEL: Effects of 'intrinsics':
; CHECK-NEXT: barrier aligned count=%n
; CHECK-NEXT: start queue=copy from=%from to=%to bytes=16
; CHECK-NEXT: commit queue=copy
; CHECK-NEXT: wait queue=copy{{$}}
; CHECK-NEXT: warp mode=down mask=-1 lane=4 clamp=31 data=%n
define void @intrinsics(ptr addrspace(3) %to, ptr addrspace(1) %from, i32 %n) {
  call void @llvm.nvvm.barrier.cta.sync.aligned.count(i32 1, i32 %n)
  call void @llvm.nvvm.cp.async.cg.shared.global.16(ptr addrspace(3) %to, ptr addrspace(1) %from)
  call void @llvm.nvvm.cp.async.wait.all()
  call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %n, i32 4, i32 31)
  ret void
}

; Operand 1 is tied, and there is no operand 9.
; CHECK-LABEL: Effects of 'assembly':
; CHECK-NEXT: start queue=wgmma guarded from=%address+16 bytes=poison data=%old out=%second
; CHECK-NEXT: unknown
; CHECK-NEXT: unknown
; CHECK-NOT: {{.}}
define i32 @assembly(i32 %address, i32 %old) {
  %pair = call {i32, i32} asm sideeffect "text", "=r,=r,r,1"(i32 %address, i32 %old), !gpu.effects !0
  %second = extractvalue {i32, i32} %pair, 1
  call void asm sideeffect "not described", ""()
  call void asm sideeffect "", "~{memory}"()
  ret i32 %second
}

!0 = !{!"start queue=wgmma guarded from=$2+16 bytes=$9 data=$1 out=$1; misspelt"}
