// RUN: %clang_cc1 -triple nvptx64 -fcuda-is-device -w -emit-llvm -o - %s | FileCheck %s --implicit-check-not=call --implicit-check-not=guard

#include "Inputs/cuda.h"

struct Constant {
  int x = 1;
};
struct Dynamic {
  __device__ Dynamic() : x(1) {}
  __device__ ~Dynamic() { x = 2; }
  int x;
};

// CHECK-DAG: @constant = addrspace(3) global %struct.Constant undef
__shared__ Constant constant;

// CHECK-DAG: @{{.*}}dynamic = internal addrspace(3) global %struct.Dynamic undef
__global__ void kernel(int *p) {
  __shared__ Dynamic dynamic;
  *p = constant.x + dynamic.x;
}
