// RUN: rm -rf %t && mkdir -p %t/cuda/bin %t/cuda/include %t/cuda/nvvm/libdevice %t/rocm/lib/llvm
// RUN: touch %t/cuda/nvvm/libdevice/libdevice.10.bc
// RUN: echo "#define CUDA_VERSION 13000" > %t/cuda/include/cuda.h
// RUN: %clang -### -c --cuda-path=%t/cuda %s 2>&1 | FileCheck %s --check-prefix=CUDA13
// CUDA13: "-target-cpu" "sm_75"

// RUN: cp -r %S/Inputs/rocm/amdgcn %t/rocm/lib/llvm
// RUN: %clang -### -c -x hip -nogpuinc --offload-arch=gfx900 --rocm-path=%t/rocm %s 2>&1 | FileCheck %s --check-prefix=ROCM
// ROCM: "{{.*}}rocm{{/|\\\\}}lib/llvm{{/|\\\\}}amdgcn{{/|\\\\}}bitcode{{/|\\\\}}ocml.bc"

// RUN: rm -rf %t.conda && cp -r %S/Inputs/CUDA_111/usr/local/cuda %t.conda
// RUN: mkdir -p %t.conda/targets/x86_64-linux && mv %t.conda/include %t.conda/targets/x86_64-linux
// RUN: %clang -### --target=x86_64-linux-gnu --cuda-path=%t.conda -c %s 2>&1 | FileCheck %s --check-prefix=CONDA
// CONDA: "-internal-isystem" "{{.*}}.conda/targets/x86_64-linux/include"

// RUN: rm -rf %t.rocm && cp -r %S/Inputs/rocm %t.rocm && touch %t.o
// RUN: mkdir -p %t.rocm/lib/x86_64-linux-gnu && touch %t.rocm/lib/x86_64-linux-gnu/libamdhip64.so
// RUN: %clang -### --target=x86_64-linux-gnu --rocm-path=%t.rocm --hip-link %t.o 2>&1 | FileCheck %s --check-prefix=DEBIAN
// DEBIAN: "{{.*}}.rocm/lib/x86_64-linux-gnu/libamdhip64.so"
