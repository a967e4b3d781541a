// DEFINE: %{cc} = %clang_cc1 -triple nvptx64 -Wno-atomic-alignment %s
// RUN: %{cc} -target-cpu sm_52 -target-feature +ptx84 -fsyntax-only -verify=all,wide,order,scope
// RUN: %{cc} -target-cpu sm_60 -target-feature +ptx84 -emit-llvm-only -verify=all,wide,order
// RUN: %{cc} -target-cpu sm_90 -target-feature +ptx84 -fsyntax-only -verify=all

struct Big {
  long L[4];
};

void f(int *p, char *c, __int128 *wide, struct Big *big, _Atomic int *a, int order) {
  __atomic_load_n(p, __ATOMIC_RELAXED);
  __atomic_load_n(p, order);
  __atomic_load_n(p, __ATOMIC_ACQUIRE);       // order-error {{atomic operation with acquire order needs sm_70 or later; compiling for sm_}}
  __atomic_fetch_add(p, 1, __ATOMIC_RELEASE); // order-error {{with release order}}
  *a = 1;                                     // order-error {{with seq_cst order}}
  if (0)
    ++*a;
  // A loop between fences has any order.
  __atomic_fetch_add(c, 1, __ATOMIC_RELEASE);

  __scoped_atomic_fetch_add(p, 1, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
  __scoped_atomic_fetch_add(p, 1, __ATOMIC_RELAXED, __MEMORY_SCOPE_SYSTEM); // scope-error {{atomic operation with system scope needs sm_60 or later; compiling for sm_52}}

  __atomic_exchange_n(wide, 1, __ATOMIC_RELAXED); // wide-error {{atomic operation on 16 bytes needs sm_90 or later}}
  __atomic_load(big, big + 1, __ATOMIC_RELAXED);  // all-error {{atomic operation on 32 bytes is not available on any NVPTX target}}
}
