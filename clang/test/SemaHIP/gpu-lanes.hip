// DEFINE: %{cc} = %clang_cc1 -triple amdgcn -fcuda-is-device -fsyntax-only %s
// RUN: %{cc} -target-cpu gfx942 -verify=expected,wave64
// RUN: %{cc} -target-cpu gfx1100 -verify=expected,wave32

#define DEVICE __attribute__((device))
DEVICE int __shfl(int, int, int = 0);
DEVICE int __shfl_down(int, unsigned, int = 0);
DEVICE unsigned long long __ballot(int);

__attribute__((global)) void f(int *p, unsigned *mask, float x, double d) {
  *p = __builtin_amdgcn_readlane(*p, 31);
  *p = __builtin_amdgcn_readlane(*p, 32); // wave32-warning {{lane 32 of '__builtin_amdgcn_readlane' is beyond the wave of 32 lanes on gfx1100}}
  *p = __shfl(*p, 64);                    // expected-warning {{lane 64 of '__shfl' is beyond the wave}}
  *p = __shfl(*p, -1);
  *p = __shfl_down(*p, 1, 64); // wave32-warning {{it must be at most 32}}

  *mask = __ballot(*p); // wave64-warning {{'__ballot' gives a mask of 64 lanes on gfx942, and 'unsigned int' keeps only lanes 0 to 31}}
  *mask = (unsigned)__ballot(*p);

  *p = __builtin_amdgcn_wave_reduce_max_i32(x, 0); // expected-warning {{use a reduction for that type}}
  *p = __builtin_amdgcn_ds_bpermute(0, d);         // expected-warning {{move each 32-bit half on its own}}
}
