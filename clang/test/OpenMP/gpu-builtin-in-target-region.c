// RUN: %clang_cc1 -fopenmp -fopenmp-is-target-device -triple amdgcn-amd-amdhsa -target-cpu gfx906 -fsyntax-only -verify %s

void offloaded(int *p) {
#pragma omp target map(p[0 : 1])
  *p = __builtin_amdgcn_permlane64(*p); // expected-error {{needs target feature gfx11-insts}}
}

void on_the_host(int *p) { *p = __builtin_amdgcn_permlane64(*p); }
