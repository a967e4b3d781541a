// Holds the matrix builtins and the GEMM for sm_80 against plain loops.

#include "harness.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#if SM >= 80
#include "../../../examples/gemm/sm_80.cu"

// ldmatrix gives every type its layout, since a register is four bytes of a
// row.
template <class Factor, class Sum, int K, int Shape>
__global__ void multiply(const int *A, const int *B, int *C) {
  __shared__ alignas(16) Factor OfA[16][K], OfB[8][K];
  unsigned Lane = threadIdx.x;
  for (unsigned I = Lane; I < 16 * K; I += 32) {
    OfA[I / K][I % K] = Factor(float(A[I]));
    if (I < 8 * K)
      OfB[I / K][I % K] = Factor(float(B[I]));
  }
  __syncwarp();
  constexpr int Chunk = 16 / sizeof(Factor), Chunks = K / Chunk;
  Factor PartOfA[K / 2], PartOfB[K / 4];
  __nvvm_ldmatrix(PartOfA, &OfA[Lane % 16][Lane / 16 % Chunks * Chunk]);
  __nvvm_ldmatrix(PartOfB, &OfB[Lane % 8][Lane / 8 % Chunks * Chunk]);
  Sum Sums[4] = {Sum(1.f), Sum(1.f), Sum(1.f), Sum(1.f)};
  __nvvm_mma_sync(Sums, PartOfA, PartOfB, Sums, Shape);
  for (unsigned I = 0; I != 4; ++I)
    C[(Lane / 4 + I / 2 * 8) * 8 + Lane % 4 * 2 + I % 2] = float(Sums[I]);
}

template <class Sum, class Factor>
static std::vector<Sum> multiplyInLoops(const Factor *A, const Factor *B, int M,
                                        int N, int K, Sum Start) {
  std::vector<Sum> C(M * N, Start);
  for (int Place = 0; Place != M * N; ++Place)
    for (int I = 0; I != K; ++I)
      C[Place] += Sum(A[Place / N * K + I]) * Sum(B[Place % N * K + I]);
  return C;
}

template <class Factor, class Sum, int K, int Shape>
static void checkProduct(const std::string &Name) {
  std::vector<int> Values = randomIntegers<int>(24 * K, -5, 5);
  DeviceArray<int> Factors(Values), C(16 * 8);
  launch(multiply<Factor, Sum, K, Shape>, {1, 32}, Factors.data(),
         Factors.data() + 16 * K, C.data());
  Checks.expect(C.read() ==
                    multiplyInLoops(&Values[0], &Values[16 * K], 16, 8, K, 1),
                "mma of " + Name);
}

template <int Way> __global__ void transpose(const short *From, short *To) {
  __shared__ alignas(16) short Rows[8][8];
  unsigned Lane = threadIdx.x;
  short *Own = &Rows[Lane / 4][Lane % 4 * 2], Pair[2];
  Own[0] = From[2 * Lane], Own[1] = From[2 * Lane + 1];
  __syncwarp();
  __nvvm_ldmatrix(Pair, Rows[Lane % 8], Way == 0 ? __NVVM_TRANS : 0);
  if constexpr (Way == 1)
    __nvvm_movmatrix(Pair, Pair);
  if constexpr (Way == 2) {
    __nvvm_stmatrix(Rows[Lane % 8], Pair, __NVVM_TRANS);
    __syncwarp();
    Pair[0] = Own[0], Pair[1] = Own[1];
  }
  To[2 * Lane] = Pair[0], To[2 * Lane + 1] = Pair[1];
}

template <int Way> static void checkTransposition(const std::string &Name) {
  std::vector<short> Values = randomIntegers<short>(64, 0, 30000), Turned(64);
  for (int I = 0; I != 64; ++I)
    Turned[I] = Values[I % 8 * 8 + I / 8];
  DeviceArray<short> From(Values), To(64);
  launch(transpose<Way>, {1, 32}, From.data(), To.data());
  Checks.expect(To.read() == Turned, Name);
}

static void checkGEMM() {
  constexpr unsigned M = 128, N = 256, K = 160;
  std::vector<float> Values = randomIntegers<float>((M + N) * K, -4, 4);
  DeviceArray<half> Factors(std::vector<half>(Values.begin(), Values.end()));
  DeviceArray<float> C(M * N);
  launch(gemm, {N / 128, 256}, Factors.data(), Factors.data() + M * K, C.data(),
         N, K);
  Checks.expect(C.read() ==
                    multiplyInLoops(&Values[0], &Values[M * K], M, N, K, 0.f),
                "the GEMM");
}
#endif

int main() {
#if SM >= 80
  checkProduct<half, float, 16, __NVVM_M16N8K16>("half into float");
  checkProduct<half, float, 8, __NVVM_M16N8K8>("half into float, with K = 8");
  checkProduct<half, half, 16, __NVVM_M16N8K16>("half into half");
  checkProduct<__nv_bfloat16, float, 16, __NVVM_M16N8K16>("bfloat16");
  checkProduct<float, float, 8, __NVVM_M16N8K8>("tf32");
  checkProduct<signed char, int, 16, __NVVM_M16N8K16>("bytes");
  checkProduct<signed char, int, 32, __NVVM_M16N8K32>("bytes, with K = 32");
  checkTransposition<0>("ldmatrix");
  checkTransposition<1>("movmatrix");
  checkGEMM();
#endif
#if SM >= 90
  checkTransposition<2>("stmatrix");
#endif
  return Checks.finish();
}
