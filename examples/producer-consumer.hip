// One workgroup passes 128-bit messages to another through global memory.

#include <hip/hip_runtime.h>

#include <cstdio>

using Message = unsigned __attribute__((ext_vector_type(4)));
constexpr int Lanes = 64;

struct Channel {
  Message Slots[Lanes];
  unsigned Ready;
  float Norms[Lanes];
};

template <int Scope> __device__ void produce(Channel *C) {
  unsigned Lane = threadIdx.x;
  __builtin_amdgcn_global_store_b128(&C->Slots[Lane],
                                     Message{3 * Lane, 4 * Lane, 0, 0}, Scope);
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, Scope);
  __scoped_atomic_fetch_add(&C->Ready, 1, __ATOMIC_RELAXED, Scope);
}

template <int Scope> __device__ void consume(Channel *C) {
  while (__scoped_atomic_load_n(&C->Ready, __ATOMIC_RELAXED, Scope) != Lanes)
    __builtin_amdgcn_s_sleep(1);
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, Scope);
  Message M = __builtin_amdgcn_global_load_b128(&C->Slots[threadIdx.x], Scope);
  C->Norms[threadIdx.x] = hypotf(M.x, M.y);
}

__global__ void exchange(Channel *C) {
  if (blockIdx.x == 0)
    produce<__MEMORY_SCOPE_DEVICE>(C);
  else
    consume<__MEMORY_SCOPE_DEVICE>(C);
}

static bool failed(hipError_t Status) {
  if (Status != hipSuccess)
    std::fprintf(stderr, "HIP: %s\n", hipGetErrorString(Status));
  return Status != hipSuccess;
}

int main() {
  Channel *C;
  Channel Received;
  if (failed(hipMalloc(&C, sizeof *C)) || failed(hipMemset(C, 0, sizeof *C)))
    return 1;
  exchange<<<2, Lanes>>>(C);
  if (failed(hipGetLastError()) ||
      failed(hipMemcpy(&Received, C, sizeof *C, hipMemcpyDeviceToHost)))
    return 1;

  int Wrong = 0;
  for (int Lane = 0; Lane != Lanes; ++Lane)
    Wrong += std::fabs(Received.Norms[Lane] - 5.0f * Lane) > 0.01f;
  std::printf("%d of %d messages were wrong\n", Wrong, Lanes);
  return Wrong != 0;
}
