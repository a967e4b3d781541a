// DEFINE: %{cc} = %clang_cc1 -include __clang_cuda_atomic_constants.h -fsyntax-only %s
// RUN: %{cc} -triple nvptx64 -target-cpu sm_80 -target-feature +ptx87 -fcuda-is-device -verify=both,device
// RUN: %{cc} -triple x86_64 -aux-triple nvptx64 -verify=both

struct Three {
  char C[3];
};

__attribute__((device)) void f(int *i, long long *l, float *x, Three *t, __int128 *wide, int order, const volatile int *qualified) {
  __nv_atomic_load(qualified, i, __NV_ATOMIC_RELAXED);
  __nv_atomic_load_n(qualified, __NV_ATOMIC_RELAXED); // both-error {{cannot initialize a parameter}}

  __nv_atomic_fetch_add(l, 1, __NV_ATOMIC_RELAXED); // both-error {{invalid type 'long long' for '__nv_atomic_fetch_add'; it must be int, an unsigned integer of 4 or 8 bytes, float, double or a pointer}}
  __nv_atomic_min(x, 1, __NV_ATOMIC_RELAXED);       // both-error {{invalid type 'float'}}
  __nv_atomic_load_n(x, __NV_ATOMIC_RELAXED);       // both-error {{it must be an integer of 1 to 16 bytes}}
  __nv_atomic_load(t, t, __NV_ATOMIC_RELAXED);      // both-error {{invalid type 'Three'}}

  __nv_atomic_exchange_n(wide, 1, __NV_ATOMIC_RELAXED); // device-error {{type '__int128' for '__nv_atomic_exchange_n' needs sm_90 or later; compiling for sm_80}}

  __nv_atomic_load_n(i, __NV_ATOMIC_RELEASE);                        // both-error {{invalid memory order __NV_ATOMIC_RELEASE}}
  __nv_atomic_store_n(i, 1, order);                                  // both-error {{must be a constant integer}}
  __nv_atomic_thread_fence(__NV_ATOMIC_SEQ_CST, 0, 0);               // both-error {{too many arguments}}
  __nv_atomic_load_n(i, __NV_ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE); // both-warning {{use '__NV_THREAD_SCOPE_DEVICE'}}
  __nvvm_fence(__ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_BLOCK);           // both-warning {{use '__MEMORY_SCOPE_WRKGRP'}}
}
