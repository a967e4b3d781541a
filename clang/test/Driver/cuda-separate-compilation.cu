// DEFINE: %{clang} = %clang -### --target=x86_64-linux-gnu --cuda-path=%S/Inputs/CUDA_111/usr/local/cuda --no-offload-new-driver -fgpu-rdc

// RUN: %{clang} -c --offload-arch=sm_70,sm_80 --cuda-machine-code=sm_70,sm_72,sm_75 --cuda-machine-code=sm_80 %s 2>&1 | FileCheck %s --check-prefix=CODE --implicit-check-not=--gpu-name
// CODE: "-target-cpu" "sm_70" {{.*}} "-o" "[[PTX:[^"]*]]"
// CODE: "--gpu-name" "sm_72" {{.*}} "[[PTX]]"
// CODE: "--gpu-name" "sm_75" {{.*}} "[[PTX]]"
// CODE: "-target-cpu" "sm_80"
// CODE: fatbinary{{.*}}kind=elf,sm=72{{.*}}kind=elf,sm=75{{.*}}kind=ptx,sm=70{{.*}}kind=ptx,sm=80

// RUN: touch %t.o
// RUN: %{clang} --offload-arch=sm_80 --cuda-device-link -Xcuda-nvlink -v %t.o -lkernels 2>&1 | FileCheck %s --check-prefixes=LINK,PROGRAM
// RUN: %{clang} --offload-arch=sm_80 --cuda-device-link-only -Xcuda-nvlink -v %t.o -lkernels -o linked.o 2>&1 | FileCheck %s --check-prefixes=LINK,ONLY
// LINK: nvlink" "-m64" "--arch=sm_80" {{.*}}.o" "-lkernels" "-v"
// LINK-NEXT: fatbinary" "-64" "-link"
// PROGRAM-NEXT: link.stub" "-o" "[[OBJECT:[^"]*]]"
// PROGRAM-NEXT: "-lkernels" "[[OBJECT]]"
// ONLY-NEXT: link.stub" "-o" "linked.o"
// ONLY-NOT: {{.}}
