# shellcheck shell=bash
# Converts between the series as files and the series as commits.

SERIES_FOLDERS=(clang llvm patches)

# Identifies the contents of the series in this checkout.
series_fingerprint() {
  (cd "$ROOT" && find "${SERIES_FOLDERS[@]}" -type f -print0 | LC_ALL=C sort -z |
    xargs -0 sha256sum | sha256sum | cut -c1-32)
}

# Adds the patch NAME to the index, and prints its commit on top of PARENT.
commit_patch() {
  local name=$1 parent=$2 patch=$ROOT/patches/$1 message file
  [[ -f $patch ]] || die "patches/series names $name, which does not exist"
  message=$(sed '/^---$/,$d' "$patch")
  llvm_git apply --cached --allow-empty --whitespace=nowarn "$patch" ||
    die "patches/$name does not apply to this LLVM; see 'Another release' in docs/series.md"
  while read -r file; do
    [[ -f $ROOT/$file ]] || die "patches/$name adds $file, which does not exist"
    printf '100644 %s\t%s\n' "$(llvm_git hash-object -w --stdin <"$ROOT/$file")" "$file"
  done < <(sed -n 's/^Adds: //p' <<<"$message") | llvm_git update-index --add --index-info
  llvm_git commit-tree -p "$parent" -m "$(sed '/^Adds: /d' <<<"$message")" \
    -m "Patch: ${name%.patch}" "$(llvm_git write-tree)"
}

# Prints the last commit of this checkout's series. It touches no working tree.
series_commit() (
  local commit ref name
  commit=$(llvm_git rev-parse upstream)
  ref=refs/series/$commit-$(series_fingerprint)
  llvm_git rev-parse --quiet --verify "$ref" && exit
  GIT_INDEX_FILE=$(scratch)/index
  export GIT_INDEX_FILE
  llvm_git read-tree "$commit"
  while read -r name; do
    commit=$(commit_patch "$name" "$commit")
  done <"$ROOT/patches/series"
  llvm_git update-ref "$ref" "$commit"
  echo "$commit"
)

# Makes the compiled tree that of COMMIT. It writes only the files that differ, so
# an unchanged series compiles nothing.
update_source_tree() {
  mkdir -p "$SOURCE_TREE"
  GIT_INDEX_FILE=$GPU_CLANG_HOME/src.index \
    llvm_git --work-tree="$SOURCE_TREE" read-tree -u --reset "$1"
}

# Writes COMMIT as a patch and its added files under the current folder.
write_patch() {
  local commit=$1 name file
  name=$(llvm_git log -1 --format='%(trailers:key=Patch,valueonly)' "$commit")
  name=${name:-$(llvm_git log -1 --format=%f "$commit")}.patch
  [[ ! -e patches/$name ]] || die "two commits are both named $name"
  echo "$name" >>patches/series
  mkdir -p "$(dirname "patches/$name")"

  local diff=(llvm_git diff-tree -r --no-renames "$commit^" "$commit") added=()
  while read -r file; do
    [[ ! -e $file ]] || die "$name changes $file, which an earlier patch adds; fix that patch instead"
  done < <("${diff[@]}" --name-only)
  while read -r file; do
    [[ " ${SERIES_FOLDERS[*]} " == *" ${file%%/*} "* ]] ||
      die "$name adds $file; list its folder in SERIES_FOLDERS in ci/lib/patches.sh"
    mkdir -p "$(dirname "$file")"
    llvm_git cat-file blob "$commit:$file" >"$file"
    added+=("Adds: $file")
  done < <("${diff[@]}" --name-only --diff-filter=A)

  {
    printf '%s\n\n' "$(llvm_git log -1 --format=%B "$commit" | sed '/^Patch: /d')"
    printf '%s\n' "${added[@]}" ---
    "${diff[@]}" --patch --diff-filter=a | sed '/^index [0-9a-f]*\.\./d'
  } >"patches/$name"
}

# Writes the commits from upstream to LAST into a new folder, and prints it.
write_series() (
  local commit
  cd "$(scratch)" || exit
  mkdir "${SERIES_FOLDERS[@]}"
  touch patches/series
  for commit in $(llvm_git rev-list --reverse "upstream..$1"); do
    write_patch "$commit"
  done
  pwd
)
