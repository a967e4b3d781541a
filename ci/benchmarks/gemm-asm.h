// The builtins that examples/gemm uses, written as libraries write them for
// nvcc. With this, nvcc compiles the very same kernels.

#include <cstdint>
#include <cuda_fp16.h>

#define WRAPPER __device__ __forceinline__

enum { __NVVM_M16N8K16, __NVVM_A_F16, __NVVM_KIND_F16, __NVVM_32X32B };

WRAPPER unsigned inShared(const void *Pointer) {
  return __cvta_generic_to_shared(Pointer);
}

WRAPPER void __nvvm_cp_async_cg_shared_global_16(void *To, const void *From) {
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(inShared(To)),
               "l"(From)
               : "memory");
}

#define PLAIN(Text) asm volatile(Text ";" ::: "memory")
#define __nvvm_cp_async_commit_group() PLAIN("cp.async.commit_group")
#define __nvvm_cp_async_wait_group(N)                                          \
  asm volatile("cp.async.wait_group %0;" ::"n"(N) : "memory")
#define __nvvm_fence_proxy_async() PLAIN("fence.proxy.async")
#define __nvvm_wgmma_commit_group() PLAIN("wgmma.commit_group.sync.aligned")
#define __nvvm_tcgen05_fence_before_thread_sync()                              \
  PLAIN("tcgen05.fence::before_thread_sync")
#define __nvvm_tcgen05_fence_after_thread_sync()                               \
  PLAIN("tcgen05.fence::after_thread_sync")

template <class Fragment>
WRAPPER void __nvvm_ldmatrix(Fragment &To, const void *Row) {
  auto *R = reinterpret_cast<unsigned *>(&To);
  asm volatile(
      "ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
      : "=r"(R[0]), "=r"(R[1]), "=r"(R[2]), "=r"(R[3])
      : "r"(inShared(Row)));
}

WRAPPER void __nvvm_mma_sync(float *D, const half2 *OfA, const half2 *OfB,
                             const float *, int) {
  auto *A = reinterpret_cast<const unsigned *>(OfA),
       *B = reinterpret_cast<const unsigned *>(OfB);
  asm volatile(
      "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, "
      "{%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+f"(D[0]), "+f"(D[1]), "+f"(D[2]), "+f"(D[3])
      : "r"(A[0]), "r"(A[1]), "r"(A[2]), "r"(A[3]), "r"(B[0]), "r"(B[1]));
}

WRAPPER void __nvvm_mbarrier_init_count(uint64_t *Barrier, unsigned Count) {
  asm volatile(
      "mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(inShared(Barrier)),
      "r"(Count)
      : "memory");
}

WRAPPER void __nvvm_mbarrier_arrive_count(uint64_t *Barrier, unsigned) {
  asm volatile(
      "mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(inShared(Barrier))
      : "memory");
}

WRAPPER void __nvvm_mbarrier_arrive_expect_tx(uint64_t *Barrier,
                                              unsigned Bytes) {
  asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(
                   inShared(Barrier)),
               "r"(Bytes)
               : "memory");
}

WRAPPER bool __nvvm_mbarrier_try_wait_parity(uint64_t *Barrier,
                                             unsigned Parity) {
  unsigned Ended;
  asm volatile(
      "{ .reg .pred p; mbarrier.try_wait.parity.shared::cta.b64 p, [%1], %2; "
      "selp.b32 %0, 1, 0, p; }"
      : "=r"(Ended)
      : "r"(inShared(Barrier)), "r"(Parity)
      : "memory");
  return Ended;
}

WRAPPER void __nvvm_cp_async_bulk_tensor_load(void *To, const void *Map,
                                              uint2 At, uint64_t *Barrier) {
  asm volatile(
      "cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes "
      "[%0], [%1, {%2, %3}], [%4];" ::"r"(inShared(To)),
      "l"(Map), "r"(At.x), "r"(At.y), "r"(inShared(Barrier))
      : "memory");
}

#define FOUR(C, I) C(D[I]), C(D[I + 1]), C(D[I + 2]), C(D[I + 3])
#define SIXTEEN(C, I)                                                          \
  FOUR(C, I), FOUR(C, I + 4), FOUR(C, I + 8), FOUR(C, I + 12)
#define FIRST_32                                                               \
  "%0,%1,%2,%3,%4,%5,%6,%7,%8,%9,%10,%11,%12,%13,%14,%15,"                     \
  "%16,%17,%18,%19,%20,%21,%22,%23,%24,%25,%26,%27,%28,%29,%30,%31"

WRAPPER void pin(float *D, int Count) {
#pragma unroll
  for (int I = 0; I != Count; ++I)
    asm volatile("" : "+f"(D[I])::"memory");
}

WRAPPER void __nvvm_wgmma_fence(float *D) {
  pin(D, 64);
  PLAIN("wgmma.fence.sync.aligned");
}

WRAPPER void __nvvm_wgmma_wait_group(int) {
  PLAIN("wgmma.wait_group.sync.aligned 1");
}

WRAPPER void __nvvm_wgmma_wait_group(int, float *D) {
  PLAIN("wgmma.wait_group.sync.aligned 0");
  pin(D, 64);
}

WRAPPER void __nvvm_wgmma_mma_async(float *D, uint64_t A, uint64_t B, bool,
                                    int) {
  asm volatile(
      "wgmma.mma_async.sync.aligned.m64n128k16.f32.f16.f16 {" FIRST_32
      ",%32,%33,%34,%35,%36,%37,%38,%39,%40,%41,%42,%43,%44,%45,%46,%47,"
      "%48,%49,%50,%51,%52,%53,%54,%55,%56,%57,%58,%59,%60,%61,%62,%63}, "
      "%64, %65, 1, 1, 1, 0, 0;"
      : SIXTEEN("+f", 0), SIXTEEN("+f", 16), SIXTEEN("+f", 32),
        SIXTEEN("+f", 48)
      : "l"(A), "l"(B));
}

WRAPPER void __nvvm_tcgen05_alloc(unsigned *Result, unsigned Columns) {
  asm volatile(
      "tcgen05.alloc.cta_group::1.sync.aligned.shared::cta.b32 [%0], %1;" ::"r"(
          inShared(Result)),
      "r"(Columns)
      : "memory");
}

WRAPPER void __nvvm_tcgen05_dealloc(unsigned Address, unsigned Columns) {
  asm volatile(
      "tcgen05.dealloc.cta_group::1.sync.aligned.b32 %0, %1;" ::"r"(Address),
      "r"(Columns)
      : "memory");
}

WRAPPER void __nvvm_tcgen05_commit(uint64_t *Barrier) {
  asm volatile("tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::"
               "cluster.b64 [%0];" ::"r"(inShared(Barrier))
               : "memory");
}

WRAPPER void __nvvm_tcgen05_mma(unsigned D, uint64_t A, uint64_t B,
                                unsigned Shape, unsigned Adds, int) {
  asm volatile(
      "{ .reg .pred p; setp.ne.b32 p, %4, 0; "
      "tcgen05.mma.cta_group::1.kind::f16 [%0], %1, %2, %3, p; }" ::"r"(D),
      "l"(A), "l"(B), "r"(Shape), "r"(Adds)
      : "memory");
}

WRAPPER void __nvvm_tcgen05_ld(float4 *To, unsigned Address, int) {
  float *D = &To->x;
  asm volatile("tcgen05.ld.sync.aligned.32x32b.x32.b32 {" FIRST_32 "}, [%32];"
               : SIXTEEN("=f", 0), SIXTEEN("=f", 16)
               : "r"(Address));
}

WRAPPER void __nvvm_tcgen05_wait_ld(float4 *To) {
  PLAIN("tcgen05.wait::ld.sync.aligned");
  pin(&To->x, 32);
}
