; RUN: opt -passes=check-gpu-sync -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=warning

target triple = "nvptx64-nvidia-cuda"

; CHECK: warning: goes_on, some: only some threads of the block reach this barrier
; CHECK-NEXT: note: goes_on, entry: thread 64 takes the other way here
define ptx_kernel void @goes_on() {
entry:
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %low = icmp ult i32 %tid, 64
  br i1 %low, label %some, label %all
some:
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br label %all
all:
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  ret void
}

define ptx_kernel void @leaves() {
entry:
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %low = icmp ult i32 %tid, 64
  br i1 %low, label %some, label %all
some:
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br label %all
all:
  ret void
}

define void @helper() noinline convergent {
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  ret void
}

; CHECK: warning: calls, some: only some threads of the block reach this barrier
; CHECK: warning: calls, lanes: the mask 0xffffffff names lanes that do not reach this operation
; CHECK-NEXT: note: calls, all: this condition depends on the thread's index
define ptx_kernel void @calls(ptr %p, i32 %n) {
entry:
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %low = icmp ult i32 %tid, 64
  br i1 %low, label %some, label %all
some:
  call void @helper()
  call void @llvm.nvvm.bar.warp.sync(i32 -1)
  br label %all
all:
  %within = icmp ult i32 %tid, %n
  br i1 %within, label %lanes, label %end
lanes:
  call void @llvm.nvvm.bar.warp.sync(i32 -1)
  br label %end
end:
  store i32 0, ptr %p
  ret void
}

; CHECK: warning: masks, entry: the mask is empty
; CHECK: warning: masks, entry: lane 0 reads lane 3, which is not in the mask 0x1
define ptx_kernel void @masks(i32 %v) "nvvm.maxntid"="1" {
entry:
  call void @llvm.nvvm.bar.warp.sync(i32 0)
  call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 1, i32 %v, i32 3, i32 31)
  call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 1, i32 %v, i32 0, i32 31)
  ret void
}
