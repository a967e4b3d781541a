// RUN: rm -rf %t && cp -r %S/Inputs/CUDA_111/usr/local/cuda %t
// DEFINE: %{clang} = %clang -### --target=x86_64-linux-gnu --offload-arch=sm_80 --cuda-path=%t -c %s
// RUN: %{clang} 2>&1 | FileCheck %s --check-prefix=ABSENT
// RUN: mkdir %t/include/cccl
// RUN: %{clang} 2>&1 | FileCheck %s
// RUN: %{clang} -nogpuinc 2>&1 | FileCheck %s --check-prefix=ABSENT

// CHECK: "-triple" "nvptx64{{.*}} "-internal-isystem" "{{[^"]*}}include{{/|\\\\}}cccl"
// CHECK: "-triple" "x86_64{{.*}} "-internal-isystem" "{{[^"]*}}include{{/|\\\\}}cccl"
// ABSENT: "-cc1"
// ABSENT-NOT: cccl"
