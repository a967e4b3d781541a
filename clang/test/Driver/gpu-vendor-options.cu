// RUN: not %clang -### -c -nogpuinc -nogpulib -use_fast_math -lineinfo %s 2>&1 | FileCheck %s
// CHECK: error: '-use_fast_math' is an option of nvcc; use '-fapprox-func -fgpu-approx-transcendentals -fgpu-flush-denormals-to-zero', or compile with 'clang-nvcc'
// CHECK: error: '-lineinfo' is an option of nvcc; use '-gline-directives-only'

// RUN: %clang -### -Werror -x hip -nogpuinc -nogpulib --offload-arch=gfx942 -fgpu-rdc -parallel-jobs=3 %s 2>&1 | FileCheck %s --check-prefix=JOBS
// JOBS: --wrapper-jobs=3
