// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -fsyntax-only -verify=all,gfx942 %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1201 -fsyntax-only -verify=all,gfx12 %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -emit-llvm-only -verify=off -Wno-gpu-unavailable -DNEW_ONLY %s

// off-no-diagnostics

typedef int i4 __attribute__((ext_vector_type(4)));
typedef float f8 __attribute__((ext_vector_type(8)));
typedef _Float16 h16 __attribute__((ext_vector_type(16)));

_Static_assert(!__has_builtin(__builtin_amdgcn_buffer_wbinvl1), "");

// Both GPUs have these, under different features.
int widened(int x, __attribute__((address_space(0))) float *p) {
  __builtin_amdgcn_flat_atomic_fadd_f32(p, 1);
  return __builtin_amdgcn_sdot4(x, x, x, 0);
}

float new_errors_can_be_switched_off(float x) {
  __builtin_amdgcn_buffer_wbinvl1();         // all-error {{'__builtin_amdgcn_buffer_wbinvl1' needs gfx6 to gfx90c; compiling for gfx}}
  return __builtin_amdgcn_trig_preopf(x, 0); // all-error {{'__builtin_amdgcn_trig_preopf' is not available on any AMDGCN target}}
}

#ifndef NEW_ONLY
f8 replaced(h16 a, f8 c) {
  // gfx942-error@+2 {{needs target feature wmma-256b-insts,wavefrontsize32}}
  // gfx12-error@+1 {{compiling for gfx1201; use '__builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12'}}
  return __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(a, a, c);
}

float once_refused_everywhere(__amdgpu_texture_t t, i4 s) {
  // gfx942-error@+1 {{needs target feature extended-image-insts}}
  return __builtin_amdgcn_image_sample_lz_2d_f32_f32(1, 0, 0, t, s, 0, 0, 0);
}
#endif
