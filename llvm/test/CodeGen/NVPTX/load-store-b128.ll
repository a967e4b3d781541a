; RUN: llc < %s -mtriple=nvptx64 -mcpu=sm_70 -mattr=+ptx84 | FileCheck %s --implicit-check-not=atom.
; RUN: %if ptxas-sm_90 && ptxas-isa-8.4 %{ llc < %s -mtriple=nvptx64 -mcpu=sm_90 -mattr=+ptx84 | %ptxas-verify -arch=sm_90 %}

; CHECK-LABEL: copy(
; CHECK: ld.acquire.gpu.global.b128 dst, [%rd{{[0-9]+}}+16];
; CHECK: mov.b128 {[[LOW:%rd[0-9]+]], [[HIGH:%rd[0-9]+]]}, dst;
; CHECK: mov.b128 src, {[[LOW]], [[HIGH]]};
; CHECK: st.relaxed.cta.b128 [%rd{{[0-9]+}}], src;
define void @copy(ptr addrspace(1) %from, ptr %to) {
  %next = getelementptr i128, ptr addrspace(1) %from, i64 1
  %value = load atomic i128, ptr addrspace(1) %next syncscope("device") acquire, align 16
  store atomic i128 %value, ptr %to syncscope("block") monotonic, align 16
  ret void
}

; CHECK-LABEL: sequential(
; CHECK: fence.sc.sys;
; CHECK: st.release.sys.b128
define void @sequential(ptr %to) {
  store atomic i128 1, ptr %to seq_cst, align 16
  ret void
}
