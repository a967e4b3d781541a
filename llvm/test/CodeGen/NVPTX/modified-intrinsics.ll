; RUN: llc < %s -mtriple=nvptx64 -mcpu=sm_90a -mattr=+ptx84 -verify-machineinstrs | FileCheck %s --check-prefixes=CHECK,OPT
; RUN: llc < %s -mtriple=nvptx64 -mcpu=sm_90a -mattr=+ptx84 -verify-machineinstrs -O0 | FileCheck %s
; RUN: %if ptxas-sm_90a && ptxas-isa-8.4 %{ llc < %s -mtriple=nvptx64 -mcpu=sm_90a -mattr=+ptx84 | %ptxas-verify -arch=sm_90a %}

; The numbers are those of NVVMModifiers.h, which bitcode relies on.

; CHECK-LABEL: multimem(
; CHECK: multimem.ld_reduce.acquire.sys.global.add.acc::f32.v2.bf16x2 {[[X:%r[0-9]+]], [[Y:%r[0-9]+]]}, [%rd{{[0-9]+}}+16];
; CHECK: multimem.st.weak.global.v2.f32 [%rd{{[0-9]+}}], {[[Y]], [[X]]};
; CHECK: multimem.red.release.gpu.global.xor.b64 [%rd{{[0-9]+}}], %rd{{[0-9]+}};
define void @multimem(ptr addrspace(1) %p, i64 %wide) {
  %next = getelementptr i8, ptr addrspace(1) %p, i64 16
  %v = call [2 x i32] @llvm.nvvm.multimem.ld_reduce(i32 3, i32 8, i32 10, i32 19, i32 31, ptr addrspace(1) %next)
  %x = extractvalue [2 x i32] %v, 0
  %y = extractvalue [2 x i32] %v, 1
  call void (i32, i32, i32, ptr addrspace(1), ...) @llvm.nvvm.multimem.st(i32 1, i32 0, i32 28, ptr addrspace(1) %p, i32 %y, i32 %x)
  call void (i32, i32, i32, i32, ptr addrspace(1), ...) @llvm.nvvm.multimem.red(i32 4, i32 7, i32 17, i32 21, ptr addrspace(1) %p, i64 %wide)
  ret void
}

; CHECK-LABEL: copies(
; CHECK: st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v2.b32 [[[TO:%rd[0-9]+]]], {%r{{[0-9]+}}, %r{{[0-9]+}}}, [[[BAR:%rd[0-9]+]]];
; CHECK: red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.inc.u32 [[[TO]]], %r{{[0-9]+}}, [[[BAR]]];
; CHECK: cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.min.s32 [[[TO]]], [[[FROM:%rd[0-9]+]]], %r{{[0-9]+}}, [[[BAR]]];
; CHECK: cp.reduce.async.bulk.global.shared::cta.bulk_group.L2::cache_hint.add.noftz.f16 [%rd{{[0-9]+}}], [[[FROM]]], %r{{[0-9]+}}, %rd{{[0-9]+}};
; CHECK: tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.cluster.sync.aligned [%rd{{[0-9]+}}], [[[FROM]]], 128;
define void @copies(ptr addrspace(7) %to, ptr addrspace(7) %bar, ptr addrspace(3) %from, ptr addrspace(1) %global, i32 %v, i64 %policy) {
  call void (i32, ptr addrspace(7), ptr addrspace(7), ...) @llvm.nvvm.st.async.vector(i32 20, ptr addrspace(7) %to, ptr addrspace(7) %bar, i32 %v, i32 %v)
  call void @llvm.nvvm.red.async(i32 13, i32 22, ptr addrspace(7) %to, ptr addrspace(7) %bar, i32 %v)
  call void @llvm.nvvm.cp.reduce.async.bulk.cluster(i32 11, i32 23, ptr addrspace(7) %to, ptr addrspace(3) %from, ptr addrspace(7) %bar, i32 %v)
  call void (i32, i32, i32, ptr addrspace(1), ptr addrspace(3), i32, ...) @llvm.nvvm.cp.reduce.async.bulk.global(i32 10, i32 9, i32 26, ptr addrspace(1) %global, ptr addrspace(3) %from, i32 %v, i64 %policy)
  call void @llvm.nvvm.tensormap.cp_fenceproxy(i32 6, ptr addrspace(1) %global, ptr addrspace(3) %from)
  ret void
}

; Both registers of the accumulator start as one value, so one is a copy.
; CHECK-LABEL: wgmma(
; CHECK: wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {[[X:%r[0-9]+]], [[Y:%r[0-9]+]]}, [[D:%rd[0-9]+]], [[D]], %p{{[0-9]+}}, -1, 1, 0, 1;
; OPT-NEXT: wgmma.mma_async.sp.sync.aligned.m64n8k64.f16.e4m3.e5m2 {[[X]], [[Y]]}, {[[V:%r[0-9]+]], [[V]], [[V]], [[V]]}, [[D]], [[V]], 0, %p{{[0-9]+}}, 1, 1;
; OPT-NEXT: wgmma.wait_group.sync.aligned 0;
; OPT-NEXT: st.param.b32 [func_retval0], [[Y]];
define i32 @wgmma(i64 %d, i32 %v, i1 %add) {
  %first = call [2 x i32] (i32, i32, i32, i32, i32, i32, i32, i32, i64, i1, ...) @llvm.nvvm.wgmma.mma_async(i32 0, i32 26, i32 26, i32 26, i32 1, i32 0, i32 0, i32 1, i64 %d, i1 %add, i32 %v, i32 %v, i64 %d)
  %x = extractvalue [2 x i32] %first, 0
  %y = extractvalue [2 x i32] %first, 1
  %second = call [2 x i32] (i32, i32, i32, i32, i32, i32, i32, i32, i32, i64, i1, i32, ...) @llvm.nvvm.wgmma.mma_async.sp(i32 0, i32 26, i32 35, i32 36, i32 0, i32 0, i32 0, i32 0, i32 0, i64 %d, i1 %add, i32 %v, i32 %x, i32 %y, i32 %v, i32 %v, i32 %v, i32 %v)
  call void @llvm.nvvm.wgmma.wait_group.sync.aligned(i64 0)
  %result = extractvalue [2 x i32] %second, 1
  %pinned = call i32 @llvm.nvvm.pin(i32 %result)
  ret i32 %pinned
}
