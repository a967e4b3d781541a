# shellcheck shell=bash disable=SC2034
# Finds or installs the vendors' headers and libraries. Each function sets the
# flags that use them, or fails after saying why.

find_cuda() {
  local nvcc
  if [[ ! ${CUDA_PATH:-} ]]; then
    CUDA_PATH=/usr/local/cuda
    if [[ ! -d $CUDA_PATH ]] && nvcc=$(command -v nvcc); then
      CUDA_PATH=$(dirname "$(dirname "$(realpath "$nvcc")")")
    fi
  fi
  if [[ ! -x $CUDA_PATH/bin/ptxas ]]; then
    say "no CUDA toolkit in $CUDA_PATH"
    conda_environment cuda cuda-version=13.2 cuda-nvcc-tools cuda-nvvm-tools \
      cuda-crt cuda-cudart-dev cuda-cudart-static cuda-cccl libcurand-dev || return 1
    # conda-forge keeps the toolkit's own layout one level down.
    CUDA_PATH=$(echo "$GPU_CLANG_HOME"/cuda/targets/*)
    ln -sfT ../../bin "$CUDA_PATH/bin"
    ln -sfT ../../nvvm "$CUDA_PATH/nvvm"
  fi
  export CUDA_PATH
  CUDA_FLAGS=("--cuda-path=$CUDA_PATH")
  CUDA_LIBS=("-L$CUDA_PATH/lib64" "-L$CUDA_PATH/lib" -lcudart_static -ldl -lrt -pthread)
}

find_hip() {
  local headers=$GPU_CLANG_HOME/hip folder package
  if [[ ! ${ROCM_DEVICE_LIBS:-} ]]; then
    conda_environment rocm-device-libs --no-deps rocm-device-libs=6.4.3 || return 1
    ROCM_DEVICE_LIBS=$GPU_CLANG_HOME/rocm-device-libs/lib/amdgcn/bitcode
  fi
  if [[ ! -d $headers ]]; then
    say "unpacking Debian's HIP and rocPRIM headers"
    folder=$(scratch)
    # CMake's package for HIP wants the runtime library to exist.
    (cd "$folder" &&
      debian_download deb trixie download libamdhip64-{dev,5} librocprim-dev) || return 1
    for package in "$folder"/*.deb; do dpkg -x "$package" "$folder/root" || return 1; done
    sed -i "s|\"/usr|\"$headers|" "$folder"/root/usr/lib/*/cmake/hip-lang/*targets*.cmake
    mv "$folder/root/usr" "$headers"
  fi
  export ROCM_DEVICE_LIBS
  HIP_FLAGS=("--rocm-path=$headers" "--rocm-device-lib-path=$ROCM_DEVICE_LIBS")
  # These let Clang 23, patched or not, read the headers of HIP 5.7. The old version
  # keeps out Clang's wrapper header, which lacks declarations that they need.
  HIP_FLAGS+=(-D__AMDGCN_WAVEFRONT_SIZE=64 -Wno-missing-template-arg-list-after-template-kw
    --hip-version=3.5.0)
}
