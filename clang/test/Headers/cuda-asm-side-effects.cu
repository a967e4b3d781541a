// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_90 -target-feature +ptx81 -fcuda-is-device -internal-isystem %S/Inputs/include -O1 -emit-llvm -o - %s | FileCheck %s

#include <cuda.h>
#include <stddef.h>

#undef CUDA_VERSION
#define CUDA_VERSION 13000
#define memcpy __builtin_memcpy
#define warpSize 32
typedef unsigned cuuint32_t;
__device__ unsigned __isShared(const void *);
__device__ size_t __cvta_generic_to_shared(const void *);
__device__ uint2 make_uint2(unsigned, unsigned);

#include <__clang_cuda_intrinsics.h>

// CHECK-LABEL: @unused_results(
// CHECK: asm sideeffect "atom.add.v2.f32 {{.*}}~{memory}
// CHECK: asm sideeffect "atom.cta.add.v2.f32 {{.*}}~{memory}
// CHECK: asm sideeffect "atom.sys.add.v2.f32 {{.*}}~{memory}
// CHECK: asm sideeffect "atom.add.v4.f32 {{.*}}~{memory}
// CHECK: asm sideeffect "atom.cta.add.v4.f32 {{.*}}~{memory}
// CHECK: asm sideeffect "atom.sys.add.v4.f32 {{.*}}~{memory}
extern "C" __device__ void unused_results(float2 *two, float4 *four) {
  atomicAdd(two, two[1]);
  atomicAdd_block(two, two[1]);
  atomicAdd_system(two, two[1]);
  atomicAdd(four, four[1]);
  atomicAdd_block(four, four[1]);
  atomicAdd_system(four, four[1]);
}

// CHECK-LABEL: @load_between_stores(
// CHECK: store i32 1
// CHECK: asm sideeffect "ld.global.cg{{.*}}~{memory}
// CHECK: store i32 2
extern "C" __device__ int load_between_stores(int *p) {
  *p = 1;
  int seen = __ldcg(p);
  *p = 2;
  return seen;
}

// CHECK-LABEL: @volatile_loads(
// CHECK-COUNT-2: asm sideeffect "ld.global.cv
extern "C" __device__ int volatile_loads(int *p) {
  __ldcv(p);
  return __ldcv(p);
}
