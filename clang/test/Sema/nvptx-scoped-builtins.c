// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_60 -target-feature +ptx83 -fsyntax-only -verify=all,sm60 %s
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_70 -target-feature +ptx83 -fsyntax-only -verify=all %s

typedef unsigned u4 __attribute__((ext_vector_type(4)));

void f(u4 *p, __attribute__((address_space(3))) u4 *shared, long *wrong, int scope) {
  __nvvm_fence(__ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE); // all-error {{invalid memory order __ATOMIC_RELAXED}}
  __nvvm_fence(__ATOMIC_ACQUIRE, scope);                 // all-error {{must be a constant integer}}

  *p = __nvvm_global_load_b128(p, __MEMORY_SCOPE_SINGLE);
  *p = __nvvm_global_load_b128(p, __MEMORY_SCOPE_DEVICE);      // sm60-error {{memory scope __MEMORY_SCOPE_DEVICE for '__nvvm_global_load_b128' needs sm_70 or later; compiling for sm_60}}
  __nvvm_global_store_b128(p, *p, __MEMORY_SCOPE_SYSTEM);      // all-error {{PTX 8.4 or later}} all-note {{CUDA 12.4}}
  *p = __nvvm_global_load_b128(shared, __MEMORY_SCOPE_SINGLE); // all-error {{requires a global or generic pointer}}
  __nvvm_global_load_b128(wrong, __MEMORY_SCOPE_SINGLE);       // all-error {{invalid type 'long' for '__nvvm_global_load_b128'; it must be a vector of four 32-bit elements}}
}
