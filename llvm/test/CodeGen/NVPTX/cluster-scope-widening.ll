; RUN: llc -mtriple=nvptx64 -mcpu=sm_80 < %s | FileCheck %s -DSCOPE=gpu
; RUN: llc -mtriple=nvptx64 -mcpu=sm_90 < %s | FileCheck %s -DSCOPE=cluster

; CHECK: ld.acquire.[[SCOPE]].b32
; CHECK: fence.acq_rel.[[SCOPE]];
; CHECK: atom.relaxed.[[SCOPE]].add.u32
define i32 @f(ptr %p) {
  %v = load atomic i32, ptr %p syncscope("cluster") acquire, align 4
  fence syncscope("cluster") acq_rel
  %r = atomicrmw add ptr %p, i32 %v syncscope("cluster") monotonic
  ret i32 %r
}
