// DEFINE: %{nvcc} = %clang --driver-mode=nvcc --target=x86_64-linux-gnu --cuda-path=%S/Inputs/CUDA_111/usr/local/cuda -dryrun -arch=sm_80
// RUN: touch %t.o

// RUN: %{nvcc} -dc %s 2>&1 | FileCheck %s --check-prefix=COMPILE
// COMPILE: "-D" "__CUDACC_RDC__" {{.*}}"-fgpu-rdc"
// COMPILE: ptxas{{.*}} "-c"

// RUN: %{nvcc} -dlink %t.o -lparts 2>&1 | FileCheck %s --check-prefixes=DEVICE,ONLY --implicit-check-not=clang++
// RUN: %{nvcc} %t.o -lparts 2>&1 | FileCheck %s --check-prefixes=DEVICE,PROGRAM
// DEVICE: nvlink{{.*}} "--arch=sm_80" {{.*}}.o" "-lparts" "-lcudadevrt"
// DEVICE: fatbinary{{.*}} "-link"
// ONLY: crt/link.stub" "-o" "a_dlink.o"
// PROGRAM: crt/link.stub" "-o" "[[OBJECT:.*]]"
// PROGRAM: clang++
// PROGRAM-NOT: --cuda-device-link
// PROGRAM-SAME: "[[OBJECT]]" {{.*}}"-lcudart_static"

// RUN: %{nvcc} -nodlink -cudart shared %t.o 2>&1 | FileCheck %s --check-prefix=HOST --implicit-check-not=nvlink
// HOST: clang++{{.*}} "-lcudart"

// RUN: %{nvcc} -lib %t.o -o parts.a 2>&1 | FileCheck %s --check-prefix=LIBRARY --implicit-check-not=nvlink
// LIBRARY: ar" "rcsD" "parts.a"
