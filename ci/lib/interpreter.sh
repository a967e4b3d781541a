# shellcheck shell=bash
# Builds the PTX interpreter, which takes the place of CUDA's runtime in tests.

INTERPRETER=$GPU_CLANG_HOME/interpreter/build

build_interpreter() {
  # The build tree outlives this clone, and a file that is the same keeps its time.
  install -CD -m644 -t "$GPU_CLANG_HOME/interpreter" "$ROOT"/ci/interpreter/*
  cmake -S "$GPU_CLANG_HOME/interpreter" -B "$INTERPRETER" -G Ninja --log-level=WARNING \
    "-DCMAKE_CXX_COMPILER=clang++-$HOST_LLVM" >/dev/null
  ninja --quiet -C "$INTERPRETER" >&2
}
