# shellcheck shell=bash disable=SC2034
# What every script shares: the pinned release, the paths, and the lock.

set -euo pipefail
shopt -s inherit_errexit

LLVM_VERSION=23.1.1
LLVM_DEBIAN_VERSION=1:$LLVM_VERSION-2
LLVM_SHA256=0a5838b993f406534db7e6dc7df66e295354a1e9a23bb21e5739cf5df5bc7689
HOST_LLVM=22

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
GPU_CLANG_HOME=$(realpath -m "${GPU_CLANG_HOME:-${XDG_CACHE_HOME:-$HOME/.cache}/gpu-clang}")
export GPU_CLANG_HOME
# Git rewrites timestamps, so the tree that is edited is not the one compiled.
EDIT_TREE=$GPU_CLANG_HOME/llvm-project
SOURCE_TREE=$GPU_CLANG_HOME/src
BUILD_TREE=$GPU_CLANG_HOME/build${GPU_CLANG_RELEASE:+-release}
SCRATCH=$GPU_CLANG_HOME/.gpu-clang-scratch

# What users get, and what the lit tests of LLVM and of Clang need besides.
TOOLCHAIN=(clang lld clang-{offload-bundler,linker-wrapper,nvlink-wrapper}
  offload-arch llvm-{offload-binary,ar,ranlib,objcopy,strip,as,dis,link,nm,objdump,readobj,readelf}
  llvm-{mc,size,symbolizer,cxxfilt})
LLVM_TEST_TOOLS=(FileCheck count not split-file llc opt yaml2obj
  llvm-{as,bcanalyzer,config,dis,link,lto2,nm,objdump,readelf,readobj})
CLANG_TEST_TOOLS=(clang-tblgen clang-sycl-linker)

say() { printf '==> %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }

# Prints the comment at the top of the calling script.
usage() {
  sed -n '2,/^$/s/^# \?//p' "$0"
  exit "$1"
}

# From here on, this script and the ones it calls use the compiler for daily use.
use_release() {
  export GPU_CLANG_RELEASE=1
  BUILD_TREE=$GPU_CLANG_HOME/build-release
}

is_release() { [[ ${GPU_CLANG_RELEASE:-} ]]; }

# Git in the LLVM repository, whatever the user's settings for diffs are.
llvm_git() {
  GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 \
    GIT_AUTHOR_NAME=gpu-clang GIT_AUTHOR_EMAIL=gpu-clang@invalid \
    GIT_COMMITTER_NAME=gpu-clang GIT_COMMITTER_EMAIL=gpu-clang@invalid \
    git -C "$EDIT_TREE" "$@"
}

# Holds the shared trees until this script and the ones it calls have ended.
lock() {
  [[ ${GPU_CLANG_LOCKED:-} != "$GPU_CLANG_HOME" ]] || return 0
  mkdir -p "$GPU_CLANG_HOME"
  exec 9>"$GPU_CLANG_HOME/lock"
  flock --nonblock 9 || { say "waiting for another run in $GPU_CLANG_HOME"; flock 9; }
  export GPU_CLANG_LOCKED=$GPU_CLANG_HOME
  # An interrupted run may have left these.
  rm -rf "$SCRATCH" "$SOURCE_TREE.index.lock"
  mkdir "$SCRATCH"
}

# The host compiler is much faster with this allocator, and more so on huge pages.
with_fast_allocator() { LD_PRELOAD=libjemalloc.so.2 MALLOC_CONF=thp:always "$@"; }

build_targets() { with_fast_allocator ninja -C "$BUILD_TREE" -j "$(nproc)" "$@"; }

scratch() { mktemp -d -p "$SCRATCH"; }

# install_tools PREFIX: puts this project's own programs beside the Clang in PREFIX/bin.
install_tools() {
  install -C -t "$1/bin" "$ROOT"/tools/{gpu-check,which-gpus}
  install -CD -m644 -t "$1/bin/gpu_check" "$ROOT"/tools/gpu_check/*.py
}
