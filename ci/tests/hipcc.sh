#!/usr/bin/env bash
# Builds a program through ROCm's hipcc, with this Clang behind it.

# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"
source "$ROOT/ci/lib/packages.sh"
source "$ROOT/ci/lib/vendors.sh"

lock
find_rocm
# This hipcc needs newer system libraries than a stable Debian has.
unpack_debian "$GPU_CLANG_HOME/libc" sid libc6 libstdc++6 libgcc-s1
system=$(echo "$GPU_CLANG_HOME"/libc/lib/*-linux-gnu)
loader=("$system"/ld-linux-*.so.?)
hipcc() {
  HIP_CLANG_PATH=$BUILD_TREE/bin HIP_PLATFORM=amd HIP_PATH=$ROCM_FOLDER ROCM_PATH=$ROCM_FOLDER \
    "${loader[0]}" --library-path "$system" "$ROCM_FOLDER/bin/hipcc" --offload-arch=gfx942 "$@"
}

cd "$(scratch)"
# A conversion to __bf16 on the host needs compiler-rt.
echo '__bf16 narrow(float X) { return X; }' >narrow.cpp
hipcc -fgpu-rdc -parallel-jobs=2 -c narrow.cpp "$ROOT/examples/producer-consumer.hip"
hipcc -fgpu-rdc --offload-compress narrow.o producer-consumer.o -o program \
  "-L$(echo "$ROCM_FOLDER"/lib/*-linux-gnu)" -Wl,--allow-shlib-undefined
"$BUILD_TREE/bin/llvm-objcopy" --dump-section .hip_fatbin=bundle program
# A compressed bundle of version 3 starts so, and its method 1 is zstd.
cmp --bytes=8 bundle <(printf 'CCOB\3\0\1\0')
