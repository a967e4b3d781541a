// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -target-feature +ptx70 -fcuda-is-device -fnvcc-extensions -emit-llvm -o - %s | FileCheck %s

#include "Inputs/cuda.h"

extern "C" {
// CHECK: define {{(dso_local )?}}i32 @bits(float %x)
__device__ int bits(float x) { return __builtin_bit_cast(int, x); }

// CHECK: define {{(dso_local )?}}i32 @broadcast(i32 %x)
__device__ int broadcast(int x) { return __nvvm_shfl_sync_idx_i32(-1, x, 0, 31); }

// CHECK: define {{.*}} @share(ptr noundef %out)
// CHECK: call i32 @bits(float %
// CHECK: call i32 @broadcast(i32 %
__global__ void share(int *out) {
  float value;
  if (__nvvm_read_ptx_sreg_laneid() == 0)
    value = *out;
  *out = broadcast(bits(value));
}

// CHECK: define {{.*}} @unrelated(i32 noundef %x)
__device__ int unrelated(int x) { return x + 1; }
}
