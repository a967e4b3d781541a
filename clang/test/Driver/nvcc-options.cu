// DEFINE: %{nvcc} = %clang --driver-mode=nvcc --target=x86_64-linux-gnu --cuda-path=%S/Inputs/CUDA_111/usr/local/cuda -dryrun

// Device code is optimized and its PTX embedded, whatever the host gets.
// RUN: %{nvcc} -arch=sm_80 -O1 -g -c %s 2>&1 | FileCheck %s --check-prefix=DEFAULTS
// DEFAULTS: "-triple" "nvptx64-nvidia-cuda" {{.*}}"-O3"
// DEFAULTS-NOT: -debug-info-kind
// DEFAULTS-SAME: "-D" "__NVCC__" {{.*}}"-D" "__CUDA_ARCH_LIST__=800"
// DEFAULTS: fatbinary{{.*}}kind=elf,sm=80{{.*}}kind=ptx,sm=80
// DEFAULTS: "-triple" "x86_64-unknown-linux-gnu" {{.*}}"-O1" {{.*}}-debug-info-kind

// One compilation gives the machine code of two GPUs, and no PTX is embedded.
// RUN: %{nvcc} -gencode 'arch=compute_80,code=[sm_80,sm_86]' -c %s 2>&1 | FileCheck %s --check-prefix=CODE --implicit-check-not=kind=ptx --implicit-check-not='"-target-cpu" "sm_86"'
// CODE: ptxas{{.*}} "--gpu-name" "sm_80"
// CODE: ptxas{{.*}} "--gpu-name" "sm_86"

// RUN: %{nvcc} -arch compute_80 -c %s 2>&1 | FileCheck %s --check-prefix=VIRTUAL --implicit-check-not=kind=elf
// VIRTUAL: kind=ptx,sm=80

// Lists, both spellings, files and the environment.
// RUN: echo '--define-macro=C "-I with space"' > %t.rsp
// RUN: env NVCC_APPEND_FLAGS=-DE %{nvcc} -DA,B=1 --options-file %t.rsp -c %s 2>&1 | FileCheck %s --check-prefix=LISTS
// LISTS: "-D" "A" "-D" "B=1" "-D" "C" "-I" " with space" "-D" "E"

// RUN: %{nvcc} -use_fast_math -lineinfo -maxrregcount 64 -Xptxas -v,-dlcm=cg -c %s 2>&1 | FileCheck %s --check-prefix=DEVICE
// DEVICE: "-triple" "nvptx64-nvidia-cuda" {{.*}}"-fapprox-func" {{.*}}"-debug-info-kind=line-directives-only"
// DEVICE: ptxas{{.*}} "--maxrregcount=64" "-v" "-dlcm=cg"

// RUN: %{nvcc} -Xcompiler -ffast-math,-fPIC -Xcompiler -fgcc-only -c %s 2>&1 | FileCheck %s --check-prefix=HOST
// HOST: warning: {{.*}}'-fgcc-only'
// HOST: "-triple" "nvptx64-nvidia-cuda"
// HOST-NOT: -ffast-math
// HOST: "-triple" "x86_64-unknown-linux-gnu" {{.*}}"-pic-level" "2" {{.*}}"-ffast-math"

// RUN: %{nvcc} -Xcompiler -Werror,-fgcc-only -c %s 2>&1 | FileCheck %s --check-prefix=WERROR --implicit-check-not=error:
// WERROR: "-triple" "x86_64-unknown-linux-gnu" {{.*}}"-Wno-error=c++98-compat-extra-semi" {{.*}}"-Wno-error=unused-private-field" {{.*}}"-Werror"

// A C++ file is host code, unless -x says otherwise.
// RUN: touch %t.cpp
// RUN: %{nvcc} -Xcompiler -fopenmp -c %t.cpp 2>&1 | FileCheck %s --check-prefix=CXX --implicit-check-not=nvptx
// RUN: %{nvcc} -x cu -c %t.cpp 2>&1 | FileCheck %s --check-prefix=CU
// CXX: "-isystem" "{{.*}}/cuda/include"
// CU: "-triple" "nvptx64-nvidia-cuda"

// RUN: %{nvcc} -ptx %s 2>&1 | FileCheck %s --check-prefix=PTX --implicit-check-not=ptxas
// RUN: %{nvcc} -cubin -odir out %s 2>&1 | FileCheck %s --check-prefix=CUBIN
// PTX: "-o" "nvcc-options.ptx"
// CUBIN: "--output-file" "out/nvcc-options.cubin"

// RUN: not %{nvcc} -optix-ir -arch=sm_7 --fmad=maybe --use_fast_maths -gencode arch=compute_80,code=sm_75 %s 2>&1 | FileCheck %s --check-prefix=ERRORS
// ERRORS-DAG: error: {{.*}}'--optix-ir'{{.*}}use '-ptx'
// ERRORS-DAG: error: {{.*}}'sm_7'{{.*}}a GPU such as 'sm_80'
// ERRORS-DAG: error: {{.*}}'maybe'{{.*}}one of true, false
// ERRORS-DAG: error: unknown argument '--use_fast_maths'; did you mean '--use_fast_math'?
// ERRORS-DAG: error: cannot make 'sm_75' from the PTX of 'compute_80'

// RUN: %{nvcc} --version | FileCheck %s --check-prefix=VERSION
// VERSION: clang-nvcc: Clang {{.*}}, which is not NVIDIA's compiler

// CMake reads these lines.
// RUN: %{nvcc} -v -arch=sm_80 %s 2>&1 | FileCheck %s --check-prefix=VERBOSE
// VERBOSE: #$ TOP={{.*}}/usr/local/cuda
// VERBOSE: #$ INCLUDES="-I{{.*}}/include"
// VERBOSE: #$ LIBRARIES=[[LIBRARIES:.*]]
// VERBOSE: #$ {{.*}}clang++ {{.*}}[[LIBRARIES]] {{.*}}-lcudadevrt -lcudart_static
