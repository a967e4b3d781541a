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

# unpack_debian FOLDER SUITE PACKAGE...: unpacks what SUITE serves today, once.
unpack_debian() {
  local root=$1 suite=$2 folder package
  shift 2
  [[ ! -d $root ]] || return 0
  folder=$(scratch)
  (cd "$folder" && debian_download deb "$suite" download "$@") || return 1
  for package in "$folder"/*.deb; do
    say "unpacking ${package##*/}"
    dpkg -x "$package" "$folder/root" || return 1
  done
  find "$folder/root" -name '*targets*.cmake' -exec sed -i "s|\"/usr|\"$root|" {} +
  mv "$folder/root/usr" "$root"
}

# find_hip [6 | 7]: the headers and the runtime of that release of HIP, by default 7.
find_hip() {
  local release=${1:-7} suites=([6]=sid [7]=experimental)
  if [[ ! ${ROCM_DEVICE_LIBS:-} ]]; then
    conda_environment rocm-device-libs --no-deps rocm-device-libs=6.4.3 || return 1
    ROCM_DEVICE_LIBS=$GPU_CLANG_HOME/rocm-device-libs/lib/amdgcn/bitcode
  fi
  export ROCM_DEVICE_LIBS
  HIP_FOLDER=$GPU_CLANG_HOME/hip-$release
  unpack_debian "$HIP_FOLDER" "${suites[release]}" libamdhip64-{dev,"$release"} \
    lib{rocprim,hipcub,hipblas,hipblas-common}-dev || return 1
  HIP_FLAGS=("--rocm-path=$HIP_FOLDER" "--rocm-device-lib-path=$ROCM_DEVICE_LIBS")
  # The libraries that the runtime itself needs are not unpacked.
  HIP_LIBS=(-no-hip-rt "-L$(echo "$HIP_FOLDER"/lib/*-linux-gnu)" -lamdhip64 '-Wl,--allow-shlib-undefined')
}

# Sets ROCM_FOLDER to enough of an installed ROCm for hipcc and for CMake to link.
find_rocm() {
  find_hip 7 || return 1
  ROCM_FOLDER=$GPU_CLANG_HOME/rocm
  unpack_debian "$ROCM_FOLDER" experimental hipcc libamdhip64-{7,dev} libamd-comgr{3,-dev} \
    libhsa-runtime{64-1,-dev} libhiprtc{7,-builtins7} || return 1
  mkdir -p "$ROCM_FOLDER/lib/llvm/amdgcn"
  ln -sfT "$ROCM_DEVICE_LIBS" "$ROCM_FOLDER/lib/llvm/amdgcn/bitcode"
}

find_cutlass() {
  conda_environment cutlass --no-deps cutlass=4.3.5 || return 1
  CUTLASS_FOLDER=$GPU_CLANG_HOME/cutlass
}

find_composable_kernel() {
  CK_FOLDER=$GPU_CLANG_HOME/composable-kernel
  unpack_debian "$CK_FOLDER" experimental libcomposable-kernel-dev
}

# debian_source NAME SUITE: unpacks the project as its authors released it, without
# Debian's patches, into $GPU_CLANG_HOME/NAME, once.
debian_source() {
  local folder
  [[ ! -d $GPU_CLANG_HOME/$1 ]] || return 0
  folder=$(scratch)
  (cd "$folder" && debian_download deb-src "$2" source --download-only --tar-only "$1") || return 1
  say "unpacking $(basename "$folder"/*.orig.tar.*)"
  mkdir "$folder/source"
  tar -xf "$folder"/*.orig.tar.* -C "$folder/source" --strip-components=1 &&
    mv "$folder/source" "$GPU_CLANG_HOME/$1"
}

find_ggml() {
  GGML_FOLDER=$GPU_CLANG_HOME/ggml
  debian_source ggml sid
}

find_samples() {
  SAMPLES_FOLDER=$GPU_CLANG_HOME/nvidia-cuda-samples
  debian_source nvidia-cuda-samples 'trixie contrib'
}

# Debian has FlashAttention only as a part of ONNX Runtime.
find_flash_attention() {
  FLASH_ATTENTION_FOLDER=$GPU_CLANG_HOME/onnxruntime/onnxruntime
  debian_source onnxruntime trixie
}
