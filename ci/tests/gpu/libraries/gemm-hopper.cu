// Runs the example of a CUTLASS GEMM with TMA and wgmma, for sm_90a.

#include "cutlass-collective.cu"
#include "product.h"

int main() {
  return checkProduct<Half>([](const Half *A, const Half *B, Half *C) {
    Gemm::GemmKernel::StrideA Stride = {Side, {}, 0};
    Gemm::Arguments Arguments = {cutlass::gemm::GemmUniversalMode::kGemm,
                                 {Side, Side, Side, 1},
                                 {A, Stride, B, Stride},
                                 {{1, 0}, C, Stride, C, Stride}};
    DeviceArray<char> Workspace(Gemm::get_workspace_size(Arguments));
    return multiply(Arguments, Workspace.data());
  });
}
