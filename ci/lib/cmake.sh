# shellcheck shell=bash
# Configures LLVM's build.

# configure FLAGS [OPTION...]: sets up $BUILD_TREE to compile with FLAGS. The
# options are CMake's, and replace the usual ones.
configure() {
  local options=(
    -DCMAKE_BUILD_TYPE=Release -DLLVM_ENABLE_ASSERTIONS=ON
    "-DCMAKE_C_FLAGS_RELEASE=$1" "-DCMAKE_CXX_FLAGS_RELEASE=$1"
    "-DCMAKE_C_COMPILER=clang-$HOST_LLVM" "-DCMAKE_CXX_COMPILER=clang++-$HOST_LLVM"
    "-DLLVM_USE_LINKER=lld-$HOST_LLVM" -DPython3_EXECUTABLE=/usr/bin/python3
    "-DLLVM_ENABLE_PROJECTS=clang;clang-tools-extra;lld" "-DLLVM_TARGETS_TO_BUILD=host;NVPTX;AMDGPU"
    -DCLANG_DEFAULT_LINKER=lld -DCLANG_DEFAULT_RTLIB=compiler-rt -DCLANG_DEFAULT_UNWINDLIB=libgcc
    -DCLANGD_TIDY_CHECKS=OFF -DCLANGD_DECISION_FOREST=OFF -DCLANG_TIDY_ENABLE_STATIC_ANALYZER=OFF
    -DCLANG_ENABLE_STATIC_ANALYZER=OFF -DCLANG_PLUGIN_SUPPORT=OFF -DLLVM_ENABLE_PIC=OFF
    -DLLVM_APPEND_VC_REV=OFF -DLLVM_ENABLE_WARNINGS=OFF -DLLVM_ENABLE_BINDINGS=OFF
    -DLLVM_INCLUDE_BENCHMARKS=OFF -DLLVM_INCLUDE_EXAMPLES=OFF
    -DLLVM_ENABLE_ZLIB=FORCE_ON -DLLVM_ENABLE_ZSTD=FORCE_ON -DLLVM_USE_STATIC_ZSTD=ON -DLLVM_ENABLE_LIBXML2=OFF
    -DLLVM_ENABLE_LIBEDIT=OFF -DLLVM_ENABLE_LIBPFM=OFF
    "${@:2}"
  )
  local stamp=$BUILD_TREE/configured-with
  [[ ! -f $stamp || $(<"$stamp") != "${options[*]}" ]] || return 0
  say "configuring $BUILD_TREE"
  cmake -S "$SOURCE_TREE/llvm" -B "$BUILD_TREE" -G Ninja --log-level=WARNING "${options[@]}"
  echo "${options[*]}" >"$stamp"
}

# configure_in_batches COMMIT FLAGS [OPTION...]: the same, but upstream's files
# are compiled several at a time. COMMIT tells which files are the series' own.
configure_in_batches() {
  local added
  added=$(llvm_git diff --name-only --diff-filter=A upstream "$1" -- '*.cpp' | paste -sd';')
  # The build tree outlives this clone.
  install -CD -m644 "$ROOT/ci/lib/batches.cmake" "$BUILD_TREE/batches.cmake"
  configure "${@:2}" "-DCMAKE_PROJECT_LLVM_INCLUDE=$BUILD_TREE/batches.cmake" "-DGPU_CLANG_ADDED=$added"
}
