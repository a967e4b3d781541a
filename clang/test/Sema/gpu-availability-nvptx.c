// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_75 -target-feature +ptx63 -fsyntax-only -verify=both,old %s
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_90 -fsyntax-only -verify=both,implied %s
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_90 -emit-llvm-only -verify=both,implied %s
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_100a -target-feature +ptx93 -fsyntax-only -verify=new %s

// new-no-diagnostics

// Without a PTX feature, the SM implies one.
_Static_assert(__has_builtin(__nvvm_bar_warp_sync), "");

int every_call_is_reported(int x) {
  // old-error@+2 {{'__nvvm_redux_sync_add' needs sm_80 or later and PTX 7.0 or later; compiling for sm_75 with PTX 6.3}}
  // old-note@+1 {{to get PTX 7.0, use CUDA 11.0 or later, or pass '--cuda-feature=+ptx70'}}
  x = __nvvm_redux_sync_add(x, -1);

  // old-error@+3 {{needs sm_90 or later and PTX 8.0 or later}}
  // implied-error@+2 {{'__nvvm_barrier_cluster_arrive_relaxed' needs PTX 8.0 or later; compiling for PTX 7.8}}
  // both-note@+1 {{use CUDA 12.0 or later}}
  __nvvm_barrier_cluster_arrive_relaxed();

  // both-error@+2 {{'__nvvm_ff2f16x2_rs' needs sm_100a or sm_103a and PTX 8.7 or later}}
  // both-note@+1 {{use CUDA 12.8 or later}}
  __nvvm_ff2f16x2_rs(1, 2, 3);
  return x;
}

__attribute__((target("sm_80,ptx70"))) int own_target(int x) {
  return __nvvm_redux_sync_add(x, -1);
}
