#!/usr/bin/env bash
# Tests ci/source and ci/series on a stand-in for LLVM that has three files.

set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset GPU_CLANG_LOCKED
export GPU_CLANG_HOME="$work/shared trees"
export GIT_AUTHOR_NAME=test GIT_AUTHOR_EMAIL=test@invalid
export GIT_COMMITTER_NAME=test GIT_COMMITTER_EMAIL=test@invalid
project="$work/a checkout" upstream="$work/llvm source" tree="$GPU_CLANG_HOME/llvm-project"
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR

refuses() {
  local pattern=$1 output
  shift
  if output=$("$@" 2>&1) || [[ $output != *$pattern* ]]; then
    printf '%s\nshould fail with "%s", but gave:\n%s\n' "$*" "$pattern" "$output" >&2
    exit 1
  fi
}

set_version() {
  printf '  set(LLVM_VERSION_%s %s)\n' MAJOR "$1" MINOR "$2" PATCH "$3" \
    >"$upstream/cmake/Modules/LLVMVersion.cmake"
}

mkdir -p "$project"/{clang,llvm,patches} "$upstream"/{cmake/Modules,clang,llvm}
cp -r "$(dirname "$0")/.." "$project/ci"
touch "$project/patches/series"
version=$(sed -n 's/^LLVM_VERSION=//p' "$project/ci/lib/common.sh")
IFS=. read -r major minor patch <<<"$version"
set_version "$major" "$minor" "$patch"
seq 20 | tee "$upstream/clang/old.txt" >"$upstream/llvm/old.txt"
git -C "$upstream" init -q
git -C "$upstream" add .
git -C "$upstream" commit -qm release
git -C "$upstream" tag "llvmorg-$version"
cd "$project"

# Getting the source.
mkdir -p "$GPU_CLANG_HOME/downloads"
echo damaged >"$GPU_CLANG_HOME/downloads/llvm-toolchain-${major}_$version.orig.tar.xz"
refuses "wrong checksum" ci/source
refuses "not a checkout" ci/source --llvm "$work"
refuses "cannot fetch" ci/source --llvm-git "file://$work/nowhere"
ci/source --llvm-git "file://$upstream" 2>/dev/null

# Commits become patches and added files.
ci/series apply >/dev/null
sed -i 's/^5$/five/' "$tree/clang/old.txt"
echo new >"$tree/clang/new.txt"
refuses "uncommitted" ci/series apply
refuses "uncommitted" ci/series save
git -C "$tree" add .
git -C "$tree" commit -qm '[Clang] Spell a number' -m 'Because.' -m 'Patch: topic/spell'
refuses "unsaved commits" ci/series apply
ci/series save
[[ $(<patches/series) == topic/spell.patch && $(<clang/new.txt) == new ]]
grep -qx 'Adds: clang/new.txt' patches/topic/spell.patch
ci/series check

# An edit in the checkout survives, and reaches the tree.
echo edited >clang/new.txt
refuses "have changed" ci/series save
ci/series apply >/dev/null
[[ $(<"$tree/clang/new.txt") == edited ]]

# The check finds what a round trip would lose.
touch clang/stray.txt
refuses "clang/stray.txt" ci/series check
rm clang/stray.txt
sed -i 's/^@@ -2,7 +2,7 @@/@@ -3,7 +3,7 @@/' patches/topic/spell.patch
refuses "round trip" ci/series check
ci/series apply >/dev/null
ci/series save

# A later patch may not change an added file.
echo again >>"$tree/clang/new.txt"
git -C "$tree" commit -qam 'Fix up'
refuses "fix that patch instead" ci/series save
git -C "$tree" reset -q --hard HEAD^

# The exported patches give the same tree.
ci/series export "$work/out" >/dev/null
refuses "not empty" ci/series export "$work/out"
git clone -q "$upstream" "$work/clone"
git -C "$work/clone" am -q "$work"/out/*.patch
[[ $(git -C "$work/clone" rev-parse 'HEAD^{tree}') == $(git -C "$tree" rev-parse 'HEAD^{tree}') ]]

# Another release of the same branch works while the context matches.
set_version "$major" "$minor" 99
sed -i '1i moved' "$upstream/clang/old.txt"
ci/source --llvm "$upstream" 2>/dev/null
ci/series check
sed -i 's/^4$/four/' "$upstream/clang/old.txt"
ci/source --llvm "$upstream" 2>/dev/null
refuses "patches/topic/spell.patch does not apply" ci/series check
set_version 19 1 0
refuses "is LLVM 19.1.0" ci/source --llvm "$upstream"
