#!/usr/bin/env bash
# Builds the examples as CMake projects with this Clang as the GPU compiler. With
# the argument --clangd, it also opens each project in clangd.

# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"
source "$ROOT/ci/lib/packages.sh"
source "$ROOT/ci/lib/vendors.sh"

option=${1:-}
lock
find_cuda
find_rocm
# Debian's CMake probes the compiler with sm_52, which CUDA 13 refuses.
conda_environment cmake cmake

build() {
  local cmake=$GPU_CLANG_HOME/cmake/bin/cmake out
  out=$(scratch)
  "$cmake" -S "$ROOT/examples" -B "$out" -G Ninja --log-level=WARNING \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "$@"
  "$cmake" --build "$out"
  [[ $option != --clangd ]] || /usr/bin/python3 "$ROOT/ci/tests/editor.py" "$BUILD_TREE/bin/clangd" "$out"
}

clang=$ROOT/build/bin/clang++
build "-DCMAKE_CUDA_COMPILER=$clang" "-DCUDAToolkit_ROOT=$CUDA_PATH" -DCMAKE_CUDA_ARCHITECTURES=80
# The libraries that HIP's runtime itself needs are not unpacked.
build "-DCMAKE_HIP_COMPILER=$clang" -DCMAKE_HIP_ARCHITECTURES=gfx942 \
  "-DCMAKE_HIP_COMPILER_ROCM_ROOT=$ROCM_FOLDER" "-DCMAKE_HIP_FLAGS=--rocm-path='$ROCM_FOLDER'" \
  "-DCMAKE_HIP_COMPILER_ROCM_LIB=$(echo "$ROCM_FOLDER"/lib/*-linux-gnu)" \
  -DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined
