#!/usr/bin/env bash
# Takes math functions from a static libm under LTO, which is LLVM libc's, and from
# another file under -fgpu-rdc.

# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"
source "$ROOT/ci/lib/packages.sh"
source "$ROOT/ci/lib/vendors.sh"

lock
cd "$(scratch)"
bin=$BUILD_TREE/bin libc=$SOURCE_TREE/libc
cat >user.c <<'SOURCE'
[[clang::device_kernel]] void run(double *p) { p[0] = __builtin_exp2(p[0]) + __builtin_sin(p[1]); }
SOURCE

# Builds libm.a and user.o, as bitcode.
compile() {
  local name
  for name in exp2 sin cos; do
    "$bin/clang++" "$@" -nogpulib -O2 -flto -c -ffreestanding -fno-exceptions -nostdlibinc -w \
      -I"$libc" -idirafter "$libc/include" -DLIBC_NAMESPACE=__llvm_libc -DLIBC_FULL_BUILD \
      -DLIBC_COPT_PUBLIC_PACKAGING '-DLIBC_MATH=(LIBC_MATH_NO_ERRNO|LIBC_MATH_NO_EXCEPT|LIBC_MATH_SKIP_ACCURATE_PASS)' \
      "$libc/src/math/generic/$name.cpp"
  done
  rm -f libm.a
  "$bin/llvm-ar" rc libm.a exp2.o sin.o cos.o
  "$bin/clang" "$@" -nogpulib -std=c23 -O2 -flto -c user.c
}

compile --target=amdgcn-amd-amdhsa -mcpu=gfx942
"$bin/ld.lld" -shared --no-undefined -plugin-opt=mcpu=gfx942 --why-extract=why user.o libm.a -o amdgpu
# This backend expands exp2 itself.
[[ $(cut -f3 why | sed 1d) == sin ]] || die "lld extracted: $(<why)"

compile --target=nvptx64-nvidia-cuda -march=sm_80
"$bin/clang-nvlink-wrapper" -arch sm_80 --lto-emit-asm user.o libm.a -o nvptx
grep -q '\.entry run' nvptx
if grep -E '\.extern \.func|\bcos\b' nvptx; then die "the PTX has a missing or an unused function"; fi

# With separate compilation, another file's definition supplies the function.
find_cuda
cat >caller.cu <<'SOURCE'
__attribute__((global)) void run(double *p) { *p = __builtin_exp2(*p); }
SOURCE
cat >callee.cu <<'SOURCE'
extern "C" __attribute__((device)) double exp2(double x) { return x * 1234.5; }
SOURCE
for name in caller callee; do
  separate=(-fgpu-rdc --offload-device-only -nogpulib -nogpuinc -O2 -c "$name.cu")
  "$bin/clang" -xcuda "${CUDA_FLAGS[@]}" --offload-arch=sm_80 "${separate[@]}" -o "$name.cubin"
  "$bin/clang" -xhip --offload-arch=gfx942 --no-gpu-bundle-output "${separate[@]}" -o "$name.bc"
done
"$CUDA_PATH/bin/nvlink" -arch sm_80 caller.cubin callee.cubin -o linked.cubin
"$bin/ld.lld" -shared --no-undefined -plugin-opt=mcpu=gfx942 caller.bc callee.bc -o linked.so
