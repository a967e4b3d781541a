; RUN: opt -passes=check-gpu-sync -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=warning

target triple = "nvptx64-nvidia-cuda"

@tile = addrspace(3) global [256 x i32] poison, align 16

; CHECK: warning: pending, entry: this reads shared memory before the asynchronous copy into it is complete; put 'cp.async.wait_group 0' between them
define ptx_kernel void @pending(ptr addrspace(1) %p) {
entry:
  call void @llvm.nvvm.cp.async.cg.shared.global.16(ptr addrspace(3) @tile, ptr addrspace(1) %p)
  call void @llvm.nvvm.cp.async.commit.group()
  call void @llvm.nvvm.cp.async.wait.group(i32 1)
  %v = load i32, ptr addrspace(3) @tile
  ret void
}

; An empty group counts.
define ptx_kernel void @complete(ptr addrspace(1) %p) {
  call void @llvm.nvvm.cp.async.cg.shared.global.16(ptr addrspace(3) @tile, ptr addrspace(1) %p)
  call void @llvm.nvvm.cp.async.commit.group()
  call void @llvm.nvvm.cp.async.commit.group()
  call void @llvm.nvvm.cp.async.wait.group(i32 1)
  %v = load i32, ptr addrspace(3) @tile
  ret void
}

; The caller may have waited for an earlier copy.
define void @not_a_kernel(ptr addrspace(1) %p) {
  call void @llvm.nvvm.cp.async.cg.shared.global.16(ptr addrspace(3) @tile, ptr addrspace(1) %p)
  %v = load i32, ptr addrspace(3) @tile
  ret void
}

; CHECK: warning: unfenced, entry: this bulk copy may not see the ordinary stores before it
define ptx_kernel void @unfenced(ptr addrspace(1) %p) {
entry:
  store i32 1, ptr addrspace(3) @tile
  call void @llvm.nvvm.cp.async.bulk.shared.cta.to.global(ptr addrspace(1) %p, ptr addrspace(3) @tile, i32 16, i64 0, i1 false)
  ret void
}

; CHECK: warning: race, entry: this reads shared memory that another warp writes
define ptx_kernel void @race() {
entry:
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %own = getelementptr i32, ptr addrspace(3) @tile, i32 %tid
  store i32 1, ptr addrspace(3) %own
  %first = load i32, ptr addrspace(3) @tile
  ret void
}

; CHECK: warning: narrow, entry: other blocks use this address too
define ptx_kernel void @narrow(ptr %p) {
entry:
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  atomicrmw add ptr %p, i32 %block syncscope("block") monotonic
  ret void
}

; CHECK: warning: addresses, entry: an mbarrier must be in shared memory, but is in local memory
; CHECK: warning: addresses, entry: this access needs an address that is a multiple of 8, but thread 0 is at byte 4
define ptx_kernel void @addresses() {
entry:
  %barrier = alloca i64
  call void @llvm.nvvm.mbarrier.init(ptr %barrier, i32 1)
  %v = load i64, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @tile, i32 4), align 8
  ret void
}
