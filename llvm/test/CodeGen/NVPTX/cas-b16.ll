; RUN: llc < %s -mtriple=nvptx64 -mcpu=sm_70 -mattr=+ptx63 | FileCheck %s
; RUN: llc < %s -mtriple=nvptx64 -mcpu=sm_60 -mattr=+ptx63 | FileCheck %s --check-prefix=OLD

; CHECK-LABEL: asked(
; CHECK-NOT: fence
; CHECK: atom.acq_rel.gpu.cas.b16
; CHECK-NOT: bra
; CHECK-LABEL: plain(
; CHECK: cas.b32
; OLD-NOT: cas.b16
define i16 @asked(ptr %p, i16 %expected, i16 %desired) {
  %pair = cmpxchg ptr %p, i16 %expected, i16 %desired syncscope("device") acq_rel acquire, !nvvm.cas.b16 !{}
  %old = extractvalue { i16, i1 } %pair, 0
  ret i16 %old
}

define i16 @plain(ptr %p, i16 %expected, i16 %desired) {
  %pair = cmpxchg ptr %p, i16 %expected, i16 %desired monotonic monotonic
  %old = extractvalue { i16, i1 } %pair, 0
  ret i16 %old
}
