// Builtins that Clang 23.1 refused on GPUs which have their instructions.

// REQUIRES: amdgpu-registered-target
// DEFINE: %{asm} = %clang_cc1 -triple amdgcn-amd-amdhsa -O2 -S -o - %s -target-cpu
// RUN: %{asm} gfx600 -DGLOBAL | FileCheck %s --check-prefix=GFX6
// RUN: %{asm} gfx700 -DFLAT | FileCheck %s --check-prefix=GFX7
// RUN: %{asm} gfx700 -DGLOBAL | FileCheck %s --check-prefix=AS-FLAT
// RUN: %{asm} gfx1030 -DGLOBAL -DFLAT | FileCheck %s --check-prefix=GFX10
// RUN: %{asm} gfx1201 -DTRANSPOSE | FileCheck %s --check-prefix=GFX12

#define SPACE(N) __attribute__((address_space(N)))
typedef int i2 __attribute__((ext_vector_type(2)));
typedef short s8 __attribute__((ext_vector_type(8)));

#ifdef GLOBAL
// GFX6: buffer_atomic_fmin_x2
// AS-FLAT: flat_atomic_fmin_x2
// GFX10: global_atomic_fmin_x2
double global_min(SPACE(1) double *p, double x) {
  return __builtin_amdgcn_global_atomic_fmin_f64(p, x);
}
#endif

#ifdef FLAT
// GFX7: flat_atomic_fmax_x2
// GFX10: flat_atomic_fmax_x2
double flat_max(SPACE(0) double *p, double x) {
  return __builtin_amdgcn_flat_atomic_fmax_f64(p, x);
}
#endif

#ifdef TRANSPOSE
// GFX12: global_load_tr_b64
i2 bytes(SPACE(1) i2 *p) { return __builtin_amdgcn_global_load_tr8_b64_v2i32(p); }

// GFX12: global_load_tr_b128
s8 halves(SPACE(1) s8 *p) { return __builtin_amdgcn_global_load_tr16_b128_v8i16(p); }
#endif
