// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_120a -target-feature +ptx88 -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_120a -target-feature +ptx88 -x c++ -fsyntax-only -verify %s

typedef _Float16 half8 __attribute__((ext_vector_type(8)));
typedef _Float16 half4 __attribute__((ext_vector_type(4)));

void constants(half8 a, half4 b, int shape) {
  float d[4];
  __nvvm_mma_sync(d, a, b, d, __NVVM_M16N8K16);
  __nvvm_mma_sync(d, a, b, d, __NVVM_B_COL, 0, __NVVM_M16N8K16, __NVVM_A_F16);
  __nvvm_mma_sync(d, a, b, d);                                    // expected-error {{'__nvvm_mma_sync' needs a shape here; use __NVVM_M8N8K4, __NVVM_M16N8K8 or __NVVM_M16N8K16}}
  __nvvm_mma_sync(d, a, b, d, __NVVM_M16N8K32);                   // expected-error {{'__nvvm_mma_sync' has no form with '__NVVM_M16N8K32' and these arguments; use __NVVM_M8N8K4, __NVVM_M16N8K8 or __NVVM_M16N8K16}} expected-note {{or add __NVVM_SPARSE or __NVVM_SPARSE_ORDERED}}
  __nvvm_mma_sync(d, a, b, d, shape);                             // expected-error {{this argument of '__nvvm_mma_sync' must be one of its named constants}} expected-note {{it takes (d, a, b, c, constants...)}}
  __nvvm_mma_sync(d, a, b, d, 16);                                // expected-error {{this argument of '__nvvm_mma_sync' must be one of its named constants}} expected-note {{it takes (d, a, b, c, constants...)}}
  __nvvm_mma_sync(d, a, b, d, __NVVM_M8N8);                       // expected-error {{'__nvvm_mma_sync' does not take the tile '__NVVM_M8N8'}} expected-note {{it takes constants such as __NVVM_M8N8K4, __NVVM_A_F16, __NVVM_B_F16, __NVVM_D_F16, __NVVM_A_ROW, __NVVM_B_ROW, __NVVM_SATFINITE, __NVVM_AND_POPC, __NVVM_KIND_F16, __NVVM_SPARSE, __NVVM_BLOCK_SCALE, __NVVM_SCALE_VEC_1X or __NVVM_SCALE_UE8M0}}
  __nvvm_mma_sync(d, a, b, d, __NVVM_M16N8K16, __NVVM_M16N8K8);   // expected-error {{'__NVVM_M16N8K8' conflicts with '__NVVM_M16N8K16'; a call has one shape}}
  __nvvm_mma_sync(d, a, b, d, __NVVM_M16N8K16, __NVVM_SATFINITE); // expected-error {{'__nvvm_mma_sync' has no form with '__NVVM_SATFINITE' and these arguments; leave it out}}
  __nvvm_mma_sync(d, a, b, d, __NVVM_M16N8K16, __NVVM_A_BF16);    // expected-error {{'__nvvm_mma_sync' has no form with '__NVVM_A_BF16' and these arguments; leave it out, or use __NVVM_A_F16}}
  __nvvm_mma_sync(d, a, b, __NVVM_M16N8K16);                      // expected-error {{too few arguments to '__nvvm_mma_sync'; 'c' is missing}} expected-note {{it takes (d, a, b, c, constants...)}}
}

void fragments(half8 a, half4 b, const unsigned *p, unsigned metadata) {
  float d[4];
  const float fixed[4] = {0};
  double wide[4];
  unsigned words[4], three[3];
  __nvvm_mma_sync(d, words, b, fixed, __NVVM_M16N8K16, __NVVM_A_F16);
  __nvvm_mma_sync(d, a, a, d, __NVVM_M16N8K32, __NVVM_SPARSE_ORDERED, metadata, 1);
  __nvvm_mma_sync(d, a, a, d, __NVVM_M16N8K32, __NVVM_SPARSE_ORDERED, metadata, 2); // expected-error {{'selector' of '__nvvm_mma_sync' must be 0 to 1 in this form}}
  __nvvm_mma_sync(d, a, a, d, __NVVM_M16N8K32, __NVVM_SPARSE_ORDERED, metadata);    // expected-error {{too few arguments to '__nvvm_mma_sync'; 'selector' is missing}} expected-note {{it takes (d, a, b, c, constants...)}}
  __nvvm_mma_sync(d, a, a, d, __NVVM_M16N8K16);                                     // expected-error {{'b' of '__nvvm_mma_sync' must have 8 bytes in this form, but has 16}}
  __nvvm_mma_sync(d, words, b, d, __NVVM_M16N8K16);                                 // expected-error {{'__nvvm_mma_sync' needs a type of A here; use __NVVM_A_F16}}
  __nvvm_mma_sync(wide, a, b, d, __NVVM_M16N8K16);                                  // expected-error {{'__nvvm_mma_sync' has no form with these arguments; 'd' must hold f32}}
  __nvvm_mma_sync(fixed, a, b, d, __NVVM_M16N8K16);                                 // expected-error {{'d' of '__nvvm_mma_sync' must be a variable that can be written}}
  __nvvm_mma_sync(d, p, b, d, __NVVM_M16N8K16);                                     // expected-error {{'a' of '__nvvm_mma_sync' must be a vector, an array, a plain struct or a number}}
  __nvvm_ldmatrix(words, p);
  __nvvm_ldmatrix(three, p);                // expected-error {{'fragment' of '__nvvm_ldmatrix' must have 4, 8 or 16 bytes in this form, but has 12}}
  __nvvm_ldmatrix(words, p, __NVVM_M16N16); // expected-error {{'__nvvm_ldmatrix' has no form with '__NVVM_M16N16' and these arguments; use __NVVM_M8N8}} expected-note {{or add __NVVM_TRANS}}
  __nvvm_ldmatrix(words, metadata);         // expected-error {{'row' of '__nvvm_ldmatrix' must be a pointer}}
}

void pointers(unsigned long *barrier, const char *in, char *out, __attribute__((address_space(1))) char *global) {
  unsigned long local;
  __nvvm_cp_async_bulk_load(out, global, 64, barrier);
  __nvvm_cp_async_bulk_load(global, in, 64, barrier);        // expected-error {{'to' of '__nvvm_cp_async_bulk_load' must point to shared memory, but this is global memory; declare it '__shared__'}}
  __nvvm_cp_async_bulk_load(in, in, 64, barrier);            // expected-error {{'to' of '__nvvm_cp_async_bulk_load' must be a pointer to memory that is not 'const'}}
  __nvvm_cp_async_bulk_load(out, in, 60, barrier);           // expected-error {{invalid size 60 for '__nvvm_cp_async_bulk_load'; it must be 0 to 2147483632 in steps of 16}}
  __nvvm_cp_async_bulk_load(out, in, 64, &local);            // expected-error {{'mbarrier' of '__nvvm_cp_async_bulk_load' must point to shared memory, but this is local memory; declare it '__shared__'}}
  __nvvm_cp_async_bulk_load(out, in, 64, out);               // expected-error {{'mbarrier' of '__nvvm_cp_async_bulk_load' must be a pointer to an object of 8 bytes}}
  __nvvm_cp_async_bulk_tensor_load(out, &local, 0, barrier); // expected-error {{'map' of '__nvvm_cp_async_bulk_tensor_load' must point to global or constant memory, but this is local memory; pass it as a 'const __grid_constant__' parameter}}
}

void orders(unsigned long *barrier, int order, float *f, short *s) {
  __nvvm_mbarrier_arrive_expect_tx(barrier, 16, __ATOMIC_RELAXED, __MEMORY_SCOPE_CLUSTR);
  __nvvm_mbarrier_arrive_expect_tx(barrier, 16, __ATOMIC_ACQUIRE);                        // expected-error {{'__nvvm_mbarrier_arrive_expect_tx' has no form with '__ATOMIC_ACQUIRE' and these arguments; use __ATOMIC_RELAXED or __ATOMIC_RELEASE}}
  __nvvm_mbarrier_arrive_expect_tx(barrier, 16, __ATOMIC_RELEASE, __MEMORY_SCOPE_DEVICE); // expected-error {{'__nvvm_mbarrier_arrive_expect_tx' has no form with '__MEMORY_SCOPE_DEVICE' and these arguments; use __MEMORY_SCOPE_WRKGRP or __MEMORY_SCOPE_CLUSTR}}
  __nvvm_mbarrier_arrive_expect_tx(barrier, 16, order);                                   // expected-error {{'order' of '__nvvm_mbarrier_arrive_expect_tx' must be __ATOMIC_RELAXED, __ATOMIC_ACQUIRE, __ATOMIC_RELEASE, __ATOMIC_ACQ_REL or __ATOMIC_SEQ_CST}}
  __nvvm_mbarrier_try_wait_parity(barrier, 2);                                            // expected-error {{invalid parity 2 for '__nvvm_mbarrier_try_wait_parity'; it must be 0 to 1}}
  __nvvm_multimem_red(f, 1, __NVVM_ADD);
  __nvvm_multimem_red(f, 1, __NVVM_MAX);      // expected-error {{'__nvvm_multimem_red' has no form with '__NVVM_MAX' and these arguments; use __NVVM_ADD}}
  __nvvm_multimem_red(s, 1, __NVVM_ADD);      // expected-error {{'__nvvm_multimem_red' has no form with these arguments; 'to' must point to f16, bf16, f32, f64, s32, u32, s64 or u64}}
  __nvvm_multimem_st(f, 1, __ATOMIC_RELEASE); // expected-error {{'__nvvm_multimem_st' has no form with '__ATOMIC_RELEASE' and these arguments; leave it out}} expected-note {{or add __MEMORY_SCOPE_WRKGRP, __MEMORY_SCOPE_CLUSTR, __MEMORY_SCOPE_DEVICE or __MEMORY_SCOPE_SYSTEM}}
}

void immediates(int n) {
  __nvvm_setmaxnreg_inc(232);
  __nvvm_setmaxnreg_inc(230);         // expected-error {{invalid register count 230 for '__nvvm_setmaxnreg_inc'; it must be 24 to 256 in steps of 8}}
  __nvvm_cp_async_bulk_wait_group(n); // expected-error {{'pending' of '__nvvm_cp_async_bulk_wait_group' must be a constant integer}}
  __nvvm_griddepcontrol_wait(1);      // expected-error {{too many arguments to '__nvvm_griddepcontrol_wait'}} expected-note {{it takes ()}}
}
