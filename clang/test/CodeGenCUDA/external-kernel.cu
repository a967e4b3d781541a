// REQUIRES: nvptx-registered-target
// RUN: %clang_cc1 -triple nvptx64 -fcuda-is-device -fgpu-rdc -S -o - %s | FileCheck %s

#include "Inputs/cuda.h"

// CHECK: .extern .entry _Z5clearPi
__global__ void clear(int *p);
void start(int *p) { clear<<<1, 32>>>(p); }
