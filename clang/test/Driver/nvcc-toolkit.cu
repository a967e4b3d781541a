// UNSUPPORTED: system-windows
// RUN: rm -rf %t && mkdir -p %t/bin %t/include && touch %t/bin/ptxas
// DEFINE: %{nvcc} = %clang --driver-mode=nvcc --target=x86_64-linux-gnu -dryrun

// RUN: not %{nvcc} --cuda-path=%t -c %s 2>&1 | FileCheck %s --check-prefix=NONE
// RUN: not %{nvcc} --cuda-path=%t/nothing -arch=all %s 2>&1 | FileCheck %s --check-prefix=NONE
// NONE: error: cannot find CUDA installation; provide its path via '--cuda-path'

// RUN: %{nvcc} --cuda-path=%t/nothing --version | FileCheck %s --check-prefix=VERSION
// VERSION: a CUDA toolkit, of which none was found

// A prefix that only has the toolkit's programs is passed over.
// RUN: env CUDA_PATH=%t CUDA_HOME=%S/Inputs/CUDA_111/usr/local/cuda %{nvcc} -c %s 2>&1 | FileCheck %s --check-prefix=FOUND
// FOUND: "-mlink-builtin-bitcode" "{{.*}}/Inputs/CUDA_111/usr/local/cuda/nvvm/libdevice/libdevice.10.bc"
