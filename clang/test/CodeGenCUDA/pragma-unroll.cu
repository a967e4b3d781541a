// RUN: %clang_cc1 -triple nvptx64 -fcuda-is-device -verify -emit-llvm -o - %s | FileCheck %s

#include "Inputs/cuda.h"

// clang-format off
__global__ void kernel(int *p) {
#pragma unroll (4 + 2) / 2
  for (int i = 0; i < *p; ++i)
    p[i] = 0;
  // expected-warning@+1 {{'#pragma unroll' is ignored; move it directly before a loop}}
#pragma unroll
  if (*p)
    p[1] = 77;
}
// clang-format on

// CHECK: store i32 77
// CHECK: !"llvm.loop.unroll.count", i32 3}
