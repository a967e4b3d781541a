// RUN: rm -rf %t && split-file %s %t
// DEFINE: %{cc} = %clang_cc1 -triple nvptx64 -isystem %t -fsyntax-only %t/user.c
// RUN: %{cc} -target-cpu sm_90 -target-feature +ptx78 -verify=all,new,sm90
// RUN: %{cc} -target-cpu sm_103f -verify=all,new
// RUN: %{cc} -target-cpu sm_60 -target-feature +ptx87 -verify=all -DOLD

//--- vendor.h
static inline int shuffle(int x) { return __nvvm_shfl_idx_i32(x, 0, 31); }

//--- user.c
#include <vendor.h>

int through_a_system_header(int x) {
  // new-error@vendor.h:1 {{'__nvvm_shfl_idx_i32' was removed in PTX 6.4 for sm_70 and later; compiling for}}
  return shuffle(x); // new-note {{called by 'through_a_system_header'}}
}

int direct(int x) {
  return __nvvm_vote_ballot(x); // new-error {{; use '__nvvm_vote_ballot_sync'}}
}

int guarded(int x) {
  if (__nvvm_reflect("__CUDA_ARCH") >= 700)
    return __nvvm_shfl_sync_idx_i32(-1, x, 0, 31);
  return __nvvm_shfl_idx_i32(x, 0, 31);
}

int wrongly_guarded(int x) {
  if (__nvvm_reflect("__CUDA_ARCH") >= 700)
    return __nvvm_vote_any(x); // new-error {{was removed}}
  return x;
}

int nowhere(int x) {
  return __builtin_ptx_get_image_widthi_(x); // all-error {{is not available on any NVPTX target}}
}

#ifndef OLD
short conversions(float x) {
  // sm90-error@+2 {{needs sm_100f, sm_101f, sm_103f, sm_110f, sm_120f or sm_121f (or its 'a' form) and PTX 8.6}}
  // sm90-note@+1 {{to get PTX 8.6}}
  return __nvvm_ff_to_e4m3x2_rn(x, x) + __nvvm_ff_to_e2m3x2_rn_satfinite(x, x);
}
#endif
