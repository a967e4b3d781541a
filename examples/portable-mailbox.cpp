// A mailbox between two blocks, from one source for CUDA and for HIP.

#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif
#include <gpuintrin.h>

using Letter = unsigned __attribute__((ext_vector_type(4)));

struct Mailbox {
  Letter Contents;
  int IsFull;
};

// Launch with two blocks of one thread, and a Mailbox that is zeroed.
__global__ void deliver(Mailbox *Box, const Letter *In, Letter *Out) {
  constexpr int Scope = __MEMORY_SCOPE_DEVICE;
  if (__gpu_block_id_x() == 0) {
    __gpu_global_store_b128(&Box->Contents, *In, Scope);
    __gpu_fence(__ATOMIC_RELEASE, Scope);
    __scoped_atomic_store_n(&Box->IsFull, 1, __ATOMIC_RELAXED, Scope);
    return;
  }
  while (!__scoped_atomic_load_n(&Box->IsFull, __ATOMIC_RELAXED, Scope))
    __gpu_thread_suspend();
  __gpu_fence(__ATOMIC_ACQUIRE, Scope);
  *Out = __gpu_global_load_b128(&Box->Contents, Scope);
}
