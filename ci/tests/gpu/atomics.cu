// Lets many threads contend for one object with each __nv_atomic builtin.

#include "harness.h"
#include <algorithm>
#include <numeric>
#include <random>
#include <type_traits>

template <int OrderValue, int ScopeValue> struct Mode {
  static constexpr int Order = OrderValue, Scope = ScopeValue;
};

/// As many threads as \p Scope makes atomic with one another.
static Grid getGrid(int Scope) {
  switch (Scope) {
  case __NV_THREAD_SCOPE_THREAD:
    return {1, 1};
  case __NV_THREAD_SCOPE_BLOCK:
    return {1, 256};
  case __NV_THREAD_SCOPE_CLUSTER:
    return {4, 64, 4};
  default:
    return {16, 64};
  }
}

template <class Op, class T, class M>
__global__ void contend(T *Object, const T *Operands, T *Found) {
  unsigned I = blockIdx.x * blockDim.x + threadIdx.x;
  if constexpr (M::Scope == __NV_THREAD_SCOPE_BLOCK) {
    __shared__ T Shared;
    if (I == 0)
      Shared = *Object;
    __syncthreads();
    Op::template perform<M>(&Shared, Operands[I], Found[I]);
    __syncthreads();
    if (I == 0)
      *Object = Shared;
  } else {
    Op::template perform<M>(Object, Operands[I], Found[I]);
  }
}

/// Floating-point values are small integers, so that their sum has one value.
template <class T> std::vector<T> makeValues(size_t Count) {
  std::mt19937_64 Random;
  std::vector<T> Values(Count);
  for (T &Value : Values) {
    unsigned __int128 Bits = Random();
    Bits = Bits << 64 | Random();
    Value = std::is_floating_point_v<T> ? T(int(Bits % 200) - 100) : T(Bits);
  }
  return Values;
}

template <class Op, class T, class M> void check() {
  Grid Shape = getGrid(M::Scope);
  size_t Count = Shape.Blocks * Shape.Threads;
  // The second object is a neighbour that must not change.
  std::vector<T> Operands = makeValues<T>(Count + 2);
  std::vector<T> Before(Operands.begin() + Count, Operands.end());
  Operands.resize(Count);

  DeviceArray<T> Objects(Before), In(Operands), Out(Count);
  launch(contend<Op, T, M>, Shape, Objects.data(), In.data(), Out.data());
  std::vector<T> After = Objects.read(), Found = Out.read();

  bool IsRight;
  if constexpr (Op::HasResult) {
    // Each value that was written was found exactly once.
    std::vector<T> Written = {Before[0]};
    for (size_t I = 0; I != Count; ++I)
      Written.push_back(Op::combine(Found[I], Operands[I]));
    Found.push_back(After[0]);
    IsRight = std::is_permutation(Found.begin(), Found.end(), Written.begin());
  } else {
    IsRight = After[0] == std::accumulate(Operands.begin(), Operands.end(),
                                          Before[0], Op::template combine<T>);
  }
  Checks.expect(IsRight && After[1] == Before[1], __PRETTY_FUNCTION__);
}

/// Every order and every scope occurs.
template <class Op, class... Types> void checkModes() {
  (...,
   (check<Op, Types, Mode<__NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_BLOCK>>(),
    check<Op, Types, Mode<__NV_ATOMIC_CONSUME, __NV_THREAD_SCOPE_THREAD>>(),
    check<Op, Types, Mode<__NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_DEVICE>>(),
    check<Op, Types, Mode<__NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_SYSTEM>>(),
    check<Op, Types, Mode<__NV_ATOMIC_ACQ_REL, __NV_THREAD_SCOPE_CLUSTER>>(),
    check<Op, Types, Mode<__NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_DEVICE>>()));
}

#define OPERATION(Name, Fetches, Combined, ...)                                \
  struct Name {                                                                \
    static constexpr bool HasResult = Fetches;                                 \
    template <class T> static T combine(T Old, T Operand) { return Combined; } \
    template <class M, class T>                                                \
    static __device__ void perform(T *Object, T Operand, T &Old) {             \
      __VA_ARGS__;                                                             \
    }                                                                          \
  }

#define ARITHMETIC(Name, Op, Combined)                                         \
  OPERATION(Name, false, Combined,                                             \
            __nv_atomic_##Op(Object, Operand, M::Order, M::Scope));            \
  OPERATION(Fetch##Name, true, Combined,                                       \
            Old = __nv_atomic_fetch_##Op(Object, Operand, M::Order, M::Scope))

/// Atomic arithmetic wraps around.
template <class T>
using Wrapping = std::conditional_t<std::is_same_v<T, int>, unsigned, T>;

ARITHMETIC(Add, add, Wrapping<T>(Old) + Operand);
ARITHMETIC(Sub, sub, Wrapping<T>(Old) - Operand);
ARITHMETIC(And, and, Old &Operand);
ARITHMETIC(Or, or, Old | Operand);
ARITHMETIC(Xor, xor, Old ^ Operand);
ARITHMETIC(Min, min, std::min(Old, Operand));
ARITHMETIC(Max, max, std::max(Old, Operand));
OPERATION(Exchange, true, Operand,
          __nv_atomic_exchange(Object, &Operand, &Old, M::Order, M::Scope));
OPERATION(ExchangeN, true, Operand,
          Old = __nv_atomic_exchange_n(Object, Operand, M::Order, M::Scope));
OPERATION(CompareExchange, true, Operand,
          while (!__nv_atomic_compare_exchange(Object, &Old, &Operand, true,
                                               M::Order, __NV_ATOMIC_RELAXED,
                                               M::Scope)));
OPERATION(CompareExchangeN, true, Old ^ Operand,
          while (!__nv_atomic_compare_exchange_n(Object, &Old, T(Old ^ Operand),
                                                 false, M::Order,
                                                 __NV_ATOMIC_RELAXED,
                                                 M::Scope)));

// These two are not atomic as a whole, so they run on one thread.
OPERATION(LoadThenStore, true, Operand,
          __nv_atomic_load(Object, &Old, M::Order, M::Scope),
          __nv_atomic_store(Object, &Operand, M::Order, M::Scope));
OPERATION(LoadThenStoreN, true, Operand,
          Old = __nv_atomic_load_n(Object, M::Order, M::Scope),
          __nv_atomic_store_n(Object, Operand, M::Order, M::Scope));

using Long = long long;
using ULong = unsigned long long;

template <class... Ops> void checkAdditive() {
  (..., checkModes<Ops, int, unsigned, ULong, float, double>());
}

template <class... Ops> void checkIntegral() {
  (..., checkModes<Ops, int, unsigned, Long, ULong>());
}

template <class... Types> void checkAccesses() {
  using Alone = Mode<__NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_THREAD>;
  (..., check<LoadThenStore, Types, Alone>());
  (..., check<LoadThenStoreN, Types, Alone>());
}

int main() {
  checkAdditive<Add, FetchAdd, Sub, FetchSub, Exchange, CompareExchange>();
  checkIntegral<And, FetchAnd, Or, FetchOr, Xor, FetchXor, Min, FetchMin, Max,
                FetchMax, ExchangeN, CompareExchangeN>();
  checkModes<CompareExchange, short>();
  checkModes<CompareExchangeN, short>();
  checkAccesses<signed char, short, int, Long, __int128>();
#if SM >= 90
  checkModes<Exchange, __int128>();
  checkModes<ExchangeN, __int128>();
  checkModes<CompareExchange, __int128>();
  checkModes<CompareExchangeN, __int128>();
#endif
  return Checks.finish();
}
