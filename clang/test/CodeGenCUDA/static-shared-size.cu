// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -fcuda-is-device -O1 -S -o /dev/null -verify %s
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_90a -target-feature +ptx80 -fcuda-is-device -O1 -S -o /dev/null -verify=quiet %s
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -fcuda-is-device -O1 -S -o /dev/null -Wno-gpu-shared-size -verify=quiet %s
// REQUIRES: nvptx-registered-target
// quiet-no-diagnostics

#include "Inputs/cuda.h"

__device__ __attribute__((noinline)) void helper(int i) {
  __shared__ volatile char table[32768];
  table[i] = 1;
}

__global__ void one_byte_more(int i) { // expected-error {{this kernel has 49153 bytes of static shared memory, and sm_80 allows 49152; make 'table' smaller, or make it 'extern __shared__' and give its size at the launch}}
  __shared__ volatile char rest[16385];
  rest[i] = 1;
  helper(i);
}

__global__ void just_fits(int i) {
  __shared__ volatile char rest[16384], unused[65536];
  extern __shared__ volatile char dynamic[];
  rest[i] = dynamic[i];
  helper(i);
}
