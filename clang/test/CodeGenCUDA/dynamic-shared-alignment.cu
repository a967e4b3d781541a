// RUN: %clang_cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -emit-llvm %s -o - \
// RUN:   | FileCheck %s --check-prefixes=CHECK,WHOLE
// RUN: %clang_cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -fgpu-rdc -emit-llvm %s -o - \
// RUN:   | FileCheck %s --check-prefixes=CHECK,SEPARATE

#include "Inputs/cuda.h"

// Another file may define it, with the alignment of its type.
// WHOLE-DAG: @bytes = external addrspace(3) global [0 x i8], align 16
// SEPARATE-DAG: @bytes = external addrspace(3) global [0 x i8], align 1{{$}}
extern __shared__ char bytes[];

// CHECK-DAG: @tiles = external addrspace(3) global [0 x i8], align 128
extern __shared__ char tiles[] __attribute__((aligned(128)));

// CHECK-DAG: @fixed = addrspace(3) global [3 x i8] undef, align 1{{$}}
__shared__ char fixed[3];

__global__ void kernel(int i) {
  // WHOLE-DAG: @local = external addrspace(3) global [0 x float], align 16
  extern __shared__ float local[];
  local[i] = bytes[i] + tiles[i] + fixed[i];
}
