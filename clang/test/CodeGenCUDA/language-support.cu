// RUN: %clang_cc1 -std=c++17 -triple nvptx64 -fcuda-is-device -emit-llvm -o - %s | FileCheck %s --implicit-check-not=__cxa_pure_virtual --implicit-check-not='declare {{.*}}@_Z'

#include "Inputs/cuda.h"

struct Shape {
  __device__ virtual float area() const = 0;
  __device__ virtual ~Shape() {}
};
struct Square : Shape {
  __device__ float area() const override { return 1; }
};
struct alignas(64) Line {
  char bytes[64];
};

__global__ void kernel(Shape **shape, Line **line, int **many) {
  *shape = new Square;
  *line = new Line;
  *many = new int[4];
  delete *line;
  delete[] *many;
}

// CHECK: define linkonce {{.*}} @_Znwm(
// CHECK: call ptr @malloc(
// CHECK: define linkonce {{.*}} @_ZnwmSt11align_val_t(
// CHECK: call ptr @llvm.ptrmask
// CHECK: define linkonce {{.*}} @_Znam(
// CHECK-NEXT: call {{.*}}ptr @_Znwm(
