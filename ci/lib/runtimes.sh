# shellcheck shell=bash
# Builds the libraries that host code needs: compiler-rt's builtins, and OpenMP's.

# The host compiler builds them, so that a change to the series does not.
build_runtimes() {
  local tree=$BUILD_TREE/host-runtimes triple
  triple=$("$BUILD_TREE/bin/clang" -print-target-triple)
  # A static OpenMP library lets a program run without the toolchain.
  # The probe for __bf16 would fail, since it links without the library that it is for.
  cmake -S "$SOURCE_TREE/runtimes" -B "$tree" -G Ninja --log-level=ERROR -Wno-dev \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_POSITION_INDEPENDENT_CODE=ON \
    -DCMAKE_{C,ASM}_COMPILER="clang-$HOST_LLVM" -DCMAKE_CXX_COMPILER="clang++-$HOST_LLVM" \
    -DCMAKE_{C,CXX,ASM}_COMPILER_TARGET="$triple" -DLLVM_DEFAULT_TARGET_TRIPLE="$triple" \
    -DPython3_EXECUTABLE=/usr/bin/python3 -DLLVM_INCLUDE_TESTS=OFF \
    '-DLLVM_ENABLE_RUNTIMES=compiler-rt;openmp' -DLLVM_ENABLE_PER_TARGET_RUNTIME_DIR=ON \
    -DCOMPILER_RT_DEFAULT_TARGET_ONLY=ON "-DCOMPILER_RT_HAS_${triple%%-*}_BFLOAT16=ON" \
    -DCOMPILER_RT_BUILD_{SANITIZERS,XRAY,LIBFUZZER,PROFILE,CTX_PROFILE,MEMPROF,ORC,GWP_ASAN}=OFF \
    -DLIBOMP_{ENABLE_SHARED,OMPT_SUPPORT,OMPD_SUPPORT,INSTALL_ALIASES}=OFF -DOPENMP_ENABLE_OMPT_TOOLS=OFF >/dev/null
  ninja --quiet -C "$tree" builtins omp
  # As one object it replaces all of libgomp in a program that names both, never a part.
  "$BUILD_TREE/bin/ld.lld" -r --whole-archive "$tree/openmp/runtime/src/libomp.a" -o "$tree/omp.o"
  "$BUILD_TREE/bin/llvm-ar" rcs "$tree/libomp.a" "$tree/omp.o"
}

# install_runtimes PREFIX: puts them where the Clang in PREFIX/bin looks.
install_runtimes() {
  local tree=$BUILD_TREE/host-runtimes triple resources=$1/lib/clang/${LLVM_VERSION%%.*}
  triple=$("$BUILD_TREE/bin/clang" -print-target-triple)
  install -CD -m644 -t "$resources/lib/$triple" \
    "$tree/compiler-rt/lib/$triple/libclang_rt.builtins.a" "$tree/libomp.a"
  install -CD -m644 -t "$resources/include" "$tree/openmp/runtime/src/omp.h"
}
