// Counts byte values, and lets the last block to finish find the commonest.
// Only the hand-over between blocks needs device scope.

#include <cstdio>
#include <vector>

constexpr int Bins = 256;

struct Result {
  unsigned Counts[Bins];
  unsigned BlocksDone;
  unsigned Commonest;
};

__global__ void histogram(const unsigned char *Data, int Size, Result *Out) {
  __shared__ unsigned Local[Bins];
  Local[threadIdx.x] = 0;
  __syncthreads();

  for (int I = blockIdx.x * Bins + threadIdx.x; I < Size; I += gridDim.x * Bins)
    __nv_atomic_add(&Local[Data[I]], 1, __NV_ATOMIC_RELAXED,
                    __NV_THREAD_SCOPE_BLOCK);
  __syncthreads();

  atomicAdd(&Out->Counts[threadIdx.x], Local[threadIdx.x]);
  __nvvm_fence(__ATOMIC_RELEASE, __MEMORY_SCOPE_DEVICE);
  __syncthreads();
  if (threadIdx.x != 0)
    return;

  unsigned Done = __nv_atomic_fetch_add(
      &Out->BlocksDone, 1, __NV_ATOMIC_ACQ_REL, __NV_THREAD_SCOPE_DEVICE);
  if (Done + 1 != gridDim.x)
    return;
  for (int Bin = 0; Bin != Bins; ++Bin)
    if (Out->Counts[Bin] > Out->Counts[Out->Commonest])
      Out->Commonest = Bin;
}

static bool failed(cudaError_t Status) {
  if (Status != cudaSuccess)
    std::fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(Status));
  return Status != cudaSuccess;
}

int main() {
  constexpr int Size = 1 << 20;
  constexpr unsigned char Planted = 42;
  std::vector<unsigned char> Input(Size);
  for (int I = 0; I != Size; ++I)
    Input[I] = I % 3 ? I : Planted;

  unsigned char *Data;
  Result *Out;
  Result Found;
  if (failed(cudaMalloc(&Data, Size)) ||
      failed(cudaMalloc(&Out, sizeof *Out)) ||
      failed(cudaMemset(Out, 0, sizeof *Out)) ||
      failed(cudaMemcpy(Data, Input.data(), Size, cudaMemcpyHostToDevice)))
    return 1;
  histogram<<<64, Bins>>>(Data, Size, Out);
  if (failed(cudaGetLastError()) ||
      failed(cudaMemcpy(&Found, Out, sizeof Found, cudaMemcpyDeviceToHost)))
    return 1;

  std::printf("the commonest byte is %u\n", Found.Commonest);
  return Found.Commonest != Planted;
}
