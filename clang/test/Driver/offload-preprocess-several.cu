// REQUIRES: nvptx-registered-target, amdgpu-registered-target
// RUN: %clang -E -nogpuinc -nogpulib --offload-arch=sm_80,sm_90 %s | FileCheck %s
// RUN: %clang -E -nogpuinc -nogpulib --offload-arch=gfx90a,gfx942 -x hip %s | FileCheck %s
// RUN: %clang -M -nogpuinc -nogpulib --offload-arch=sm_80,sm_90 %s | FileCheck %s --check-prefix=RULE

// CHECK: int line = [[#@LINE+1]];
int line = __LINE__;
// RULE: offload-preprocess-several.o:
