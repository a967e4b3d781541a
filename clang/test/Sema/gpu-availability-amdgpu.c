// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx906 -fsyntax-only -verify=gfx906 %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1100 -fsyntax-only -verify=gfx1100 %s

int feature(int a) {
  // gfx906-error@+1 {{'__builtin_amdgcn_sudot4' needs target feature dot8-insts (gfx11 and later); compiling for gfx906}}
  return __builtin_amdgcn_sudot4(1, a, 0, a, 0, 0);
}

void list_of_gpus(long *p) {
  // gfx1100-error@+1 {{'__builtin_amdgcn_s_memrealtime' needs target feature s-memrealtime (gfx8 to gfx10); compiling for gfx1100}}
  *p = __builtin_amdgcn_s_memrealtime();
}

int wave_size(long mask) {
  // gfx906-error@+1 {{needs target feature wavefrontsize32 (gfx10 and later); compiling for gfx906}}
  int low = __builtin_amdgcn_inverse_ballot_w32(mask);
  // gfx1100-error@+1 {{needs target feature wavefrontsize64 (-mwavefrontsize64); compiling for gfx1100}}
  return low + __builtin_amdgcn_inverse_ballot_w64(mask);
}

__attribute__((target("gfx12-insts"))) int invocable_sees_the_attribute(void) {
  if (__builtin_amdgcn_is_invocable(__builtin_amdgcn_s_sleep_var))
    // gfx906-error@+2 {{needs target feature gfx1250-insts}}
    // gfx1100-error@+1 {{needs target feature gfx1250-insts}}
    return __builtin_amdgcn_cluster_id_x();
  return 0;
}

typedef __typeof__(__builtin_amdgcn_cluster_id_x()) outside_any_function;
