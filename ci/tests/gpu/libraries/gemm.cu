// Runs the example of a CUTLASS GEMM for sm_80 and later.

#include "cutlass.cu"
#include "product.h"

int main() {
  return checkProduct<float>([](const Half *A, const Half *B, float *C) {
    return multiply(Side, A, B, C);
  });
}
