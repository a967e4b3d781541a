// RUN: %clang_cc1 -triple nvptx64 -fcuda-is-device -fnvcc-extensions -D__NVCC__ -emit-llvm -o - %s | FileCheck %s --implicit-check-not=onHost
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fnvcc-extensions -D__NVCC__ -emit-llvm -o - %s | FileCheck %s --check-prefix=HOST --implicit-check-not=deviceFirst
// RUN: %clang_cc1 -triple nvptx64 -fcuda-is-device -fnvcc-extensions -D__NVCC__ -fsyntax-only -verify -DUSE %s

#include "Inputs/cuda.h"

// CHECK-DAG: define {{.*}} @_Z11deviceFirstv(
__device__ int deviceFirst();
int deviceFirst() { return 1; }

// CHECK-DAG: define {{.*}} @_ZN4Cell9hostFirstEv(
// HOST: define {{.*}} @_ZN4Cell9hostFirstEv(
struct Cell {
  __device__ Cell() = default;
  int hostFirst();
};
__device__ int Cell::hostFirst() { return 2; }

// HOST: define {{.*}} @_Z7wrapperv(
int onHost();                                          // expected-note {{'onHost' declared here}}
__host__ __device__ int wrapper() { return onHost(); } // expected-error {{reference to __host__ function 'onHost'}}
int host() { return Cell().hostFirst(); }

__global__ void kernel(int *p) {
  *p = deviceFirst() + Cell().hostFirst();
#ifdef USE
  wrapper(); // expected-note {{called by 'kernel'}}
#endif
}
