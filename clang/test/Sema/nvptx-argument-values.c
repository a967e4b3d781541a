// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -fsyntax-only -verify %s

typedef __attribute__((address_space(3))) void *shared;
typedef __attribute__((address_space(1))) void *global;

void f(int *m, shared to, global from, int id, const char *name) {
  __nvvm_bar_sync(id);
  __nvvm_bar_sync(16);            // expected-error {{invalid barrier id 16 for '__nvvm_bar_sync'; it must be 0 to 15}}
  __nvvm_barrier_sync_cnt(1, 33); // expected-error {{it must be 0 to 1024 in steps of 32}}
  if (0)
    __nvvm_bar_sync(16);

  __hmma_m16n16k16_mma_f16f16(m, m, m, m, 4, 0); // expected-error {{invalid layout 4 for '__hmma_m16n16k16_mma_f16f16'; it must be 0 (row, row), 1 (row, col), 2 (col, row) or 3 (col, col)}}
  __hmma_m16n16k16_mma_f16f16(m, m, m, m, 0, 1); // expected-error {{saturation flag 1 for '__hmma_m16n16k16_mma_f16f16' was removed in PTX 6.5; compiling for PTX 7.0}}
  __imma_m8n8k32_ld_a_s4(m, m, 8, 1);            // expected-error {{it must be 0 (row-major)}}

  __nvvm_cp_async_ca_shared_global_4(to, from, 5);  // expected-error {{invalid source size 5}}
  __nvvm_cp_async_ca_shared_global_4(to, from, to); // expected-error {{incompatible pointer to integer conversion}}
  __nvvm_reflect(name);                             // expected-error {{must be a constant string}}
  __nvvm_shfl_sync_idx_i32(-1, 1.5f * id, 0, 31);   // expected-warning {{converts 'float' to 'int'}}
}
