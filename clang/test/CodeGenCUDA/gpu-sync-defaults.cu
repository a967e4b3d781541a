// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -target-feature +ptx70 -fcuda-is-device -O2 -emit-llvm %s -o %t.default -verify
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -target-feature +ptx70 -fcuda-is-device -O2 -emit-llvm %s -o %t.all -Wgpu-sync -verify=expected,all
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -target-feature +ptx70 -fcuda-is-device -O2 -emit-llvm %s -o %t.none -w
// RUN: diff %t.default %t.none
// RUN: diff %t.all %t.none
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -target-feature +ptx70 -fcuda-is-device -emit-llvm %s -o %t.all -Wgpu-sync -verify=expected,all
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -target-feature +ptx70 -fcuda-is-device -emit-llvm %s -o %t.none -w
// RUN: diff %t.all %t.none

// Only what is wrong for every launch is reported by default, and the checks leave
// no trace in the code.

#include "Inputs/gpu-sync.h"

__global__ void kernel(int *p, int n) {
  for (int i = 0; i < n; ++i)
    asm volatile("bar.sync 0;" ::: "memory");
  p[0] = shfl(0, p[1], 0); // expected-warning {{the mask is empty}}
  if (tid() < 128)         // all-note {{thread 128 takes the other way here}}
    sync();                // all-warning {{only some threads of the block reach this barrier}}
  p[tid()] += 1;
}
