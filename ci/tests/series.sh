#!/usr/bin/env bash
# Tests ci/source and ci/series on a stand-in for LLVM that has four files.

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

mkdir -p "$project"/{clang,clang-tools-extra,llvm,patches} "$upstream"/{cmake/Modules,clang,llvm}
cp -r "$(dirname "$0")/.." "$project/ci"
touch "$project/patches/series"
version=$(sed -n 's/^LLVM_VERSION=//p' "$project/ci/lib/common.sh")
IFS=. read -r major minor patch <<<"$version"
set_version "$major" "$minor" "$patch"
seq 20 | tee "$upstream/clang/old.txt" >"$upstream/llvm/old.txt"
printf '\0' >"$upstream/llvm/old.bin"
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

# Saves the commits, and checks that they come back from the checkout.
round_trip() {
  local before
  before=$(git -C "$tree" log --format='%T %s %b' upstream.. | grep -v '^Patch: \|^$')
  ci/series save
  ci/series check
  git -C "$tree" for-each-ref --format='delete %(refname)' refs/series | git -C "$tree" update-ref --stdin
  ci/series apply >/dev/null
  [[ $(git -C "$tree" log --format='%T %s %b' upstream.. | grep -v '^Patch: \|^$') == "$before" ]]
}

# A later patch may extend an added file, which is kept in its final form.
seq 10 >>"$tree/clang/new.txt"
git -C "$tree" commit -qam 'Count' -m 'Patch: topic/count'
round_trip
[[ $(tail -1 clang/new.txt) == 10 && $(git -C "$tree" show HEAD^:clang/new.txt) == edited ]]
sed -i 's/^5$/V/' clang/new.txt
refuses "overlaps what patches/topic/count.patch" ci/series apply
sed -i 's/^V$/5/' clang/new.txt

# Nothing of a commit is lost: a rule in its message, a binary, a run bit, a link.
printf '\0\1' >>"$tree/llvm/old.bin"
install -m 755 /dev/null "$tree/llvm/tool"
ln -s tool "$tree/llvm/link"
git -C "$tree" add .
git -C "$tree" commit -qm 'Add a tool' -m --- -m 'Under a rule.' -m 'Patch: topic/tool'
round_trip
[[ -x llvm/tool && $(readlink llvm/link) == tool ]]

# Nor is the last patch of a list without a final newline.
truncate -s -1 patches/series
ci/series apply >/dev/null
[[ -x $tree/llvm/tool ]]

# An interrupted save leaves the patches, and can be run again.
git -C "$tree" commit -q --amend -m 'Add a tool' -m 'Patch: topic/renamed'
mkdir "$work/bin"
printf '#!/bin/sh\necho interrupted; exit 1\n' >"$work/bin/rm"
chmod +x "$work/bin/rm"
GPU_CLANG_LOCKED=$GPU_CLANG_HOME PATH="$work/bin:$PATH" refuses interrupted ci/series save
[[ -f patches/topic/spell.patch && -f patches/topic/renamed.patch ]]
ci/series save 2>/dev/null
[[ ! -e patches/topic/tool.patch ]]

# A merge is refused, and the checkout stays as it was.
git -C "$tree" reset -q --hard "$(git -C "$tree" commit-tree -p HEAD -p HEAD^ -m Merge 'HEAD^{tree}')"
refuses "merge commit" ci/series save
git -C "$tree" reset -q --hard HEAD^
ci/series check

# The scripts leave a user's files in the shared folder alone, and build new ones.
mkdir "$GPU_CLANG_HOME/tmp"
touch "$GPU_CLANG_HOME/tmp/notes" "$tree/clang/untracked.txt"
bash -c 'source ci/lib/common.sh; source ci/lib/patches.sh; lock; update_source_tree "$(edited_tree)"'
[[ -f $GPU_CLANG_HOME/tmp/notes && -f $GPU_CLANG_HOME/src/clang/untracked.txt ]]
rm "$tree/clang/untracked.txt"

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
