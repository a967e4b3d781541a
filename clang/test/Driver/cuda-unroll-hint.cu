// REQUIRES: nvptx-registered-target
// DEFINE: %{compile} = %clang -x cuda --cuda-device-only --offload-arch=sm_80 -nogpuinc -nogpulib -O2 -gline-tables-only -S -o /dev/null %s
// RUN: %{compile} -Xclang -verify
// RUN: %{compile} -Wpass-failed -Xclang -verify=expected,asked

__attribute__((device)) bool more();

__attribute__((device)) void hint() {
#pragma unroll
  while (more()) // asked-warning {{loop not unrolled}}
    ;
}

__attribute__((device)) void demand() {
#pragma clang loop unroll(full)
  while (more()) // expected-warning {{loop not unrolled}}
    ;
}
