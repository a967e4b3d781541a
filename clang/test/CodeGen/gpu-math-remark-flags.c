// REQUIRES: amdgpu-registered-target
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -O1 -Rpass=lower-gpu-math -S -verify -o /dev/null %s

float root(float x) {
  return __builtin_sqrtf(x); // expected-remark-re {{became an inline expansion; -f{{approx-func|gpu-flush-denormals-to-zero}}}}
}
