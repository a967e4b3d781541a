// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_90a -target-feature +ptx86 -O2 -S %s -o - | FileCheck %s --check-prefixes=CHECK,HOPPER --allow-unused-prefixes
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_100a -target-feature +ptx88 -O2 -S %s -o - | FileCheck %s --check-prefixes=CHECK,BLACKWELL --allow-unused-prefixes
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_90a -target-feature +ptx86 -S %s -o /dev/null
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_100a -target-feature +ptx88 -emit-llvm %s -o - | not grep -w asm
// REQUIRES: nvptx-registered-target

typedef unsigned long u64;
typedef struct {
  float x, y, z, w;
} float4;
typedef _Float16 half8 __attribute__((ext_vector_type(8)));

// CHECK-LABEL: matrices(
// CHECK: ldmatrix.sync.aligned.m8n8.x4.shared.b16 {[[A:.*]]},
// CHECK: ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {[[B:.*]]},
// CHECK: mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32
// CHECK-NEXT: {[[D:.*]]},
// CHECK-NEXT: {[[A]]},
// CHECK-NEXT: {[[B]]},
// CHECK: stmatrix.sync.aligned.m8n8.x4.shared.b16 [{{.*}}], {[[D]]};
void matrices(void *p) {
  half8 a;
  _Float16 b[4];
  float4 d = {0};
  __nvvm_ldmatrix(a, p);
  __nvvm_ldmatrix(b, p, __NVVM_TRANS);
  __nvvm_mma_sync(d, a, b, d, __NVVM_M16N8K16);
  __nvvm_stmatrix(p, d);
}

// CHECK-LABEL: mbarriers(
// CHECK: mbarrier.init.shared.b64
// CHECK: fence.mbarrier_init.release.cluster;
// CHECK: mbarrier.arrive.expect_tx.shared.b64
// CHECK: mbarrier.arrive_drop.relaxed.cluster.shared::cluster.b64 _,
// CHECK: mbarrier.try_wait.parity.acquire.cluster.shared.b64
_Bool mbarriers(u64 *barrier, u64 *remote) {
  __nvvm_mbarrier_init_count(barrier, 32);
  __nvvm_fence_mbarrier_init();
  __nvvm_mbarrier_arrive_expect_tx(barrier, 1024);
  __nvvm_mbarrier_arrive_count(remote, 2, __ATOMIC_RELAXED, __MEMORY_SCOPE_CLUSTR, __NVVM_SHARED_CLUSTER, __NVVM_DROP);
  return __nvvm_mbarrier_try_wait_parity(barrier, 1, __ATOMIC_ACQUIRE, __MEMORY_SCOPE_CLUSTR);
}

// CHECK-LABEL: copies(
// CHECK: cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster
// CHECK: cp.reduce.async.bulk.global.shared::cta.bulk_group.L2::cache_hint.add.noftz.f16
// CHECK-DAG: mov.b32 [[X:%r[0-9]+]], 7;
// CHECK-DAG: mov.b32 [[Y:%r[0-9]+]], 9;
// CHECK: cp.async.bulk.tensor.2d.shared::cta.global.tile.mbarrier::complete_tx::bytes [{{.*}}], [{{.*}}, {[[X]], [[Y]]}],
// CHECK: cp.reduce.async.bulk.tensor.1d.global.shared::cta.max.tile.bulk_group
// CHECK: cp.async.bulk.wait_group.read 1;
// CHECK: tensormap.replace.tile.box_dim.global.b1024.b32 [{{.*}}], 2,
void copies(void *tile, _Float16 *p, u64 *barrier, void *map, u64 policy) {
  __nvvm_cp_async_bulk_load(tile, p, 64, barrier, __NVVM_MULTICAST, 3);
  __nvvm_cp_async_bulk_store(p, tile, 64, __NVVM_L2_HINT, policy, __NVVM_ADD);
  __nvvm_cp_async_bulk_tensor_load(tile, map, (int[]){7, 9}, barrier);
  __nvvm_cp_async_bulk_tensor_store(map, 5, tile, __NVVM_MAX);
  __nvvm_cp_async_bulk_wait_group(1, __NVVM_READ);
  __nvvm_tensormap_replace(map, __NVVM_BOX_DIM, 2, 64);
}

// CHECK-LABEL: remote(
// CHECK: multimem.ld_reduce.acquire.sys.global.add.v4.f32 {[[V:.*]]},
// CHECK: multimem.st.weak.global.v4.f32 [{{.*}}], {[[V]]};
// CHECK: st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32 [{{.*}}], {[[V]]},
// CHECK: multimem.red.relaxed.sys.global.xor.b64
void remote(float4 *p, u64 *q) {
  float4 v = __nvvm_multimem_ld_reduce(p, __ATOMIC_ACQUIRE, __MEMORY_SCOPE_SYSTEM, __NVVM_ADD);
  __nvvm_multimem_st(p, v);
  __nvvm_st_async(p, v, q);
  __nvvm_multimem_red(q, 1, __NVVM_XOR);
}

#if __has_builtin(__nvvm_wgmma_mma_async)
// Nothing copies the accumulator while it is in flight.
// HOPPER-LABEL: warpgroup(
// HOPPER: wgmma.fence.sync.aligned;
// HOPPER: wgmma.mma_async.sync.aligned.m64n8k16.f32.bf16.bf16 {[[D:[^}]*]]}, %rd{{[0-9]+}}, %rd{{[0-9]+}}, %p{{[0-9]+}}, 1, -1, 1, 0;
// HOPPER-NEXT: wgmma.mma_async.sync.aligned.m64n8k16.f32.bf16.bf16 {[[D]]},
// HOPPER-NEXT: wgmma.commit_group.sync.aligned;
// HOPPER-NEXT: wgmma.wait_group.sync.aligned 0;
// HOPPER-NOT: mov
void warpgroup(float4 *p, u64 a, u64 b) {
  float4 d = *p;
  __nvvm_wgmma_fence(d);
  __nvvm_wgmma_mma_async(d, a, b, 1, __NVVM_A_BF16, __NVVM_NEGATE_B, __NVVM_TRANS_A);
  __nvvm_wgmma_mma_async(d, a, b, 1, __NVVM_A_BF16);
  __nvvm_wgmma_commit_group();
  __nvvm_wgmma_wait_group(0, d);
  *p = d;
}
#endif

#if __has_builtin(__nvvm_tcgen05_mma)
// BLACKWELL-LABEL: tensor_memory(
// BLACKWELL: tcgen05.mma.cta_group::2.kind::tf32.collector::a::fill [{{.*}}], %rd
// BLACKWELL: tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.block16{{.*}} [{{.*}}], [%r
// BLACKWELL: tcgen05.ld.sync.aligned.16x128b.x2.b32 {[[D:.*]]},
// BLACKWELL: tcgen05.wait::ld.sync.aligned;
// BLACKWELL: tcgen05.st.sync.aligned.16x32bx2.x4.b32 [{{.*}}], 8, {[[D]]};
void tensor_memory(unsigned address, u64 a, unsigned shape) {
  float4 d;
  __nvvm_tcgen05_mma(address, a, a, shape, 1, __NVVM_KIND_TF32, __NVVM_CTA_GROUP_2, __NVVM_COLLECTOR_FILL);
  __nvvm_tcgen05_mma(address, address, a, shape, 1, __NVVM_KIND_MXF4NVF4, __NVVM_BLOCK16, __NVVM_SCALE_TMEM, 1, 2);
  __nvvm_tcgen05_ld(d, address, __NVVM_16X128B);
  __nvvm_tcgen05_wait_ld(d);
  __nvvm_tcgen05_st(address, d, __NVVM_16X32BX2, 8);
}
#endif

// CHECK-LABEL: control(
// CHECK: griddepcontrol.wait;
// CHECK: setmaxnreg.dec.sync.aligned.u32 40;
// CHECK: elect.sync
_Bool control(void) {
  __nvvm_griddepcontrol_wait();
  __nvvm_setmaxnreg_dec(40);
  return __nvvm_elect_sync(~0u);
}
