#!/usr/bin/env bash
# Builds projects that are written for nvcc, with only the compiler's name changed.

# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"
source "$ROOT/ci/lib/packages.sh"
source "$ROOT/ci/lib/vendors.sh"

lock
install_missing make=make
find_cuda
cd "$(scratch)"
cp "$ROOT"/ci/tests/projects/* .
ours=$BUILD_TREE/bin/clang-nvcc
[[ ! -e $BUILD_TREE/bin/nvcc ]] || die "build/bin hides the user's nvcc"

# has_linked PROGRAM: it runs, and nvlink has joined the kernels of both files.
has_linked() {
  "./$1" && [[ $("$BUILD_TREE/bin/llvm-nm" "$1" | grep -c ' T __cudaRegisterLinkedBinary') -ge 2 ]]
}

make --silent "NVCC=$ours"
has_linked program
has_linked linked-in-two-steps
grep -q scale.h main.d

# A project can move one file at a time.
rm scale.o
make --silent "NVCC=$ours" "LIBRARY_NVCC=$CUDA_PATH/bin/nvcc"
has_linked program
rm program
make --silent "NVCC=$CUDA_PATH/bin/nvcc" program
has_linked program

mkdir link
ln -s "$ours" link/nvcc
cmake -S . -B out -G Ninja --log-level=WARNING "-DCMAKE_CUDA_COMPILER=$PWD/link/nvcc" -DCMAKE_CUDA_ARCHITECTURES=80
cmake --build out
has_linked out/program

# These are the options with which PyTorch compiles the kernels of an extension.
"$ours" --generate-dependencies-with-compile --dependency-output kernels.o.d -DFACTOR=2 \
  -D__CUDA_NO_HALF_OPERATORS__ -D__CUDA_NO_HALF_CONVERSIONS__ --expt-relaxed-constexpr \
  --compiler-options "'-fPIC'" '-DPYBIND11_COMPILER_TYPE="_gcc"' -ccbin g++ \
  -gencode=arch=compute_80,code=compute_80 -gencode=arch=compute_80,code=sm_80 -std=c++17 \
  -c "$ROOT/examples/histogram.cu" -o kernels.o
g++ -shared kernels.o -Wl,--no-undefined "${CUDA_LIBS[@]}" -o extension.so

# Each option of the real nvcc is in our table.
mapfile -t options < <("$CUDA_PATH/bin/nvcc" --help | grep -oE '^--[A-Za-z0-9_-]+')
((${#options[@]} > 100))
for option in "${options[@]}"; do
  [[ $("$ours" -dryrun "$option" 1 main.cu 2>&1) != *"unknown argument"* ]] || die "clang-nvcc lacks $option"
done
