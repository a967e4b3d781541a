// Pairs of blocks take turns to hand each other a message. A fence or a scope
// that is too weak lets one read the previous message from its L1 cache.

#include "../../../examples/portable-mailbox.cpp"
#include "harness.h"

// The interpreter has no cache, and gets fewer.
#ifndef TURNS
#define TURNS 20000
#endif

constexpr unsigned Pairs = 8;
constexpr unsigned Turns = TURNS;

/// The members have a cache line each.
struct Channel {
  alignas(128) Letter Message;
  alignas(128) unsigned Turn;
};

template <class Protocol>
__global__ void takeTurns(Channel *Channels, unsigned *Wrong) {
  Channel &Shared = Channels[blockIdx.x / 2];
  unsigned Count = 0;
  for (unsigned Turn = blockIdx.x % 2; Turn < Turns; Turn += 2) {
    Count += __builtin_reduce_or(Protocol::receive(Shared, Turn) != Turn) != 0;
    Protocol::send(Shared, Turn + 1);
  }
  atomicAdd(Wrong, Count);
}

template <class Protocol> unsigned countWrongMessages() {
  DeviceArray<Channel> Channels(Pairs);
  DeviceArray<unsigned> Wrong(1);
  launch(takeTurns<Protocol>, {2 * Pairs, 1, 2}, Channels.data(), Wrong.data());
  return Wrong.read()[0];
}

template <class Protocol> void check() {
  Checks.expect(countWrongMessages<Protocol>() == 0, __PRETTY_FUNCTION__);
}

/// An ordinary message, and a flag that orders it.
template <class Flag> struct Flagged {
  static __device__ void send(Channel &To, unsigned Turn) {
    To.Message = Turn;
    Flag::release(&To.Turn, Turn);
  }
  static __device__ Letter receive(Channel &From, unsigned Turn) {
    while (Flag::acquire(&From.Turn) != Turn)
      continue;
    return From.Message;
  }
};

/// A message that is its own flag, and must not arrive in parts.
template <int Scope> struct Whole {
  static __device__ void send(Channel &To, unsigned Turn) {
    __gpu_global_store_b128(&To.Message, Letter(Turn), Scope);
  }
  static __device__ Letter receive(Channel &From, unsigned Turn) {
    for (;;)
      if (Letter Message = __gpu_global_load_b128(&From.Message, Scope);
          __builtin_reduce_max(Message) == Turn)
        return Message;
  }
};

#define FLAG(Name, Release, Acquire)                                           \
  template <int Scope, int ReleaseOrder, int AcquireOrder> struct Name {       \
    static __device__ void release(unsigned *Flag, unsigned Value) {           \
      constexpr int Order = ReleaseOrder;                                      \
      Release;                                                                 \
    }                                                                          \
    static __device__ unsigned acquire(unsigned *Flag) {                       \
      constexpr int Order = AcquireOrder;                                      \
      unsigned Value;                                                          \
      Acquire;                                                                 \
      return Value;                                                            \
    }                                                                          \
  }
#define FENCED_FLAG(Name, Fence)                                               \
  FLAG(Name,                                                                   \
       (Fence(Order, Scope), __atomic_store_n(Flag, Value, __ATOMIC_RELAXED)), \
       (Value = __atomic_load_n(Flag, __ATOMIC_RELAXED), Fence(Order, Scope)))

FENCED_FLAG(Fence, __gpu_fence);
FENCED_FLAG(ScopedFence, __scoped_atomic_thread_fence);
FLAG(ScopedAccess, __scoped_atomic_store_n(Flag, Value, Order, Scope),
     Value = __scoped_atomic_load_n(Flag, Order, Scope));
FENCED_FLAG(NVFence, __nv_atomic_thread_fence);
FLAG(NVAccess, __nv_atomic_store_n(Flag, Value, Order, Scope),
     Value = __nv_atomic_load_n(Flag, Order, Scope));
FLAG(NVUpdate, __nv_atomic_max(Flag, Value, Order, Scope),
     Value = __nv_atomic_fetch_or(Flag, 0, Order, Scope));

template <template <int, int, int> class Flag, int... Scopes> void checkFlag() {
  (..., check<Flagged<Flag<Scopes, __ATOMIC_RELEASE, __ATOMIC_ACQUIRE>>>());
  (..., check<Flagged<Flag<Scopes, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST>>>());
}

static void checkMailboxExample() {
  DeviceArray<Mailbox> Box(1);
  DeviceArray<Letter> In(std::vector<Letter>{{1, 2, 3, 4}}), Out(1);
  launch(deliver, {2, 1}, Box.data(), In.data(), Out.data());
  Checks.expect(__builtin_reduce_and(Out.read()[0] == In.read()[0]),
                "the mailbox example");
}

#define SCOPES                                                                 \
  __MEMORY_SCOPE_CLUSTR, __MEMORY_SCOPE_DEVICE, __MEMORY_SCOPE_SYSTEM
#define NV_SCOPES                                                              \
  __NV_THREAD_SCOPE_CLUSTER, __NV_THREAD_SCOPE_DEVICE, __NV_THREAD_SCOPE_SYSTEM

int main() {
  checkFlag<Fence, SCOPES>();
  checkFlag<ScopedFence, SCOPES>();
  checkFlag<ScopedAccess, SCOPES>();
  checkFlag<NVFence, NV_SCOPES>();
  checkFlag<NVAccess, NV_SCOPES>();
  checkFlag<NVUpdate, NV_SCOPES>();
  check<Whole<__MEMORY_SCOPE_CLUSTR>>();
  check<Whole<__MEMORY_SCOPE_DEVICE>>();
  check<Whole<__MEMORY_SCOPE_SYSTEM>>();
  checkMailboxExample();

  // A GPU may be stronger than it promises, so this count is only reported.
  using TooNarrow =
      Fence<__MEMORY_SCOPE_WRKGRP, __ATOMIC_RELEASE, __ATOMIC_ACQUIRE>;
  std::printf("with block scope, which is too narrow, %u of %u messages are "
              "wrong\n",
              countWrongMessages<Flagged<TooNarrow>>(), Pairs * Turns);
  return Checks.finish();
}
