// RUN: %clang_cc1 -triple nvptx64 -fcuda-is-device -emit-llvm -o - %s | FileCheck %s --implicit-check-not=memcpy --implicit-check-not='constant {{.*}}@'
// RUN: %clang_cc1 -x hip -triple amdgcn-amd-amdhsa -fcuda-is-device -fmerge-all-constants -emit-llvm -o - %s | FileCheck %s --implicit-check-not=memcpy --implicit-check-not='constant {{.*}}@'

#include "Inputs/cuda.h"

__shared__ float front[64], back[64];
struct View {
  float *data;
  int size;
};
__device__ void use(const void *);

// CHECK-LABEL: define {{.*}}array
// CHECK: store ptr addrspacecast (ptr addrspace(3) @front to ptr)
// CHECK: store ptr {{.*}}@back
__device__ void array() {
  float *const buffers[] = {front, back + 1, front, back};
  use(buffers);
}

// CHECK-LABEL: define {{.*}}record
// CHECK: store ptr addrspacecast (ptr addrspace(3) @front to ptr)
__device__ void record() {
  View view = {front, 64};
  use(&view);
}

// CHECK-LABEL: define {{.*}}temporary
// CHECK: store ptr addrspacecast (ptr addrspace(3) @back to ptr)
__device__ void temporary() {
  const View &view = {back, 64};
  use(&view);
}
