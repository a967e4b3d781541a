# shellcheck shell=bash
# Converts between the series as files and the series as commits.
#
# A file that the series adds is kept in its final form. Its earlier forms come
# from undoing the hunks that later patches have in it.

CODE_FOLDERS=(clang clang-tools-extra llvm)
SERIES_FOLDERS=("${CODE_FOLDERS[@]}" patches)

# Stores the series of FOLDER (this checkout) in git, and prints its tree.
series_tree() (
  local folder=${1:-$ROOT}
  GIT_INDEX_FILE=$(scratch)/index
  export GIT_INDEX_FILE
  llvm_git --git-dir="$EDIT_TREE/.git" --work-tree="$folder" -C "$folder" \
    add --force "${SERIES_FOLDERS[@]}"
  llvm_git write-tree
)

# patch_part message|adds|hunks PATCH. The message ends at the last '---' before
# the hunks, since it may have such a line itself.
patch_part() {
  awk -v part="$1" '
    /^diff --git / { hunks = 1 }
    hunks { if (part == "hunks") print; next }
    { line[++count] = $0; if ($0 == "---") end = count }
    END {
      for (adds = end; adds > 1 && line[adds - 1] ~ /^Adds: /; adds--);
      if (part == "message") for (i = 1; i < adds; i++) print line[i]
      if (part == "adds") for (i = adds; i < end; i++) print substr(line[i], 7)
    }' "$2"
}

# Prints the files that the patches in FOLDER add.
added_files() {
  local name
  grep . "$1/patches/series" | while read -r name; do
    [[ -f $1/patches/$name ]] || die "patches/series names $name, which does not exist"
    patch_part adds "$1/patches/$name"
  done || [[ ! -s $1/patches/series ]]
}

# added_trees FOLDER TREE: prints for each patch, from the last to the first, a
# tree of the added files as they are after it.
added_trees() (
  local folder=$1 name file own
  mapfile -t own < <(added_files "$folder")
  GIT_INDEX_FILE=$(scratch)/index
  export GIT_INDEX_FILE
  for file in "${own[@]}"; do
    llvm_git ls-tree -z "$2" -- "$file" | grep -z . || die "a patch adds $file, which does not exist"
  done | llvm_git update-index -z --index-info
  while read -r name; do
    llvm_git write-tree
    ((${#own[@]} == 0)) || patch_part hunks "$folder/patches/$name" |
      llvm_git apply --cached --reverse -C1 --allow-empty --whitespace=nowarn \
        "${own[@]/#/--include=}" 2>/dev/null ||
      die "an edit overlaps what patches/$name changes; make it in the commits (docs/series.md)"
    patch_part adds "$folder/patches/$name" | llvm_git update-index --force-remove --stdin
  done < <(grep . "$folder/patches/series" | tac)
)

# Prints the last commit of the series of FOLDER (this checkout). It touches no
# working tree.
series_commit() (
  local folder=${1:-$ROOT} commit tree ref name added previous own trees
  commit=$(llvm_git rev-parse upstream)
  tree=$(series_tree "$folder")
  ref=refs/series/$commit-$tree
  llvm_git rev-parse --quiet --verify "$ref" && exit
  added=$(added_files "$folder")
  mapfile -t own < <(grep . <<<"$added")
  trees=$(added_trees "$folder" "$tree" | tac)
  previous=$(llvm_git mktree </dev/null)
  GIT_INDEX_FILE=$(scratch)/index
  export GIT_INDEX_FILE
  llvm_git read-tree "$commit"
  while read -r name && read -r tree <&3; do
    patch_part hunks "$folder/patches/$name" |
      llvm_git apply --cached --allow-empty --whitespace=nowarn "${own[@]/#/--exclude=}" ||
      die "patches/$name does not apply to this LLVM; see 'Another release' in docs/series.md"
    llvm_git diff-tree --patch --binary --no-renames "$previous" "$tree" |
      llvm_git apply --cached --allow-empty --whitespace=nowarn
    previous=$tree
    commit=$(llvm_git commit-tree -p "$commit" -m "$(patch_part message "$folder/patches/$name")" \
      -m "Patch: ${name%.patch}" "$(llvm_git write-tree)")
  done < <(grep . "$folder/patches/series") 3<<<"$trees"
  llvm_git update-ref "$ref" "$commit"
  echo "$commit"
)

# Prints a tree of the LLVM tree as it is edited, new files included.
edited_tree() (
  GIT_INDEX_FILE=$(scratch)/index
  cp --preserve=timestamps "$EDIT_TREE/.git/index" "$GIT_INDEX_FILE"
  export GIT_INDEX_FILE
  llvm_git add --all
  llvm_git write-tree
)

# Makes the compiled tree that of COMMIT. It writes only the files that differ, so
# an unchanged series compiles nothing.
update_source_tree() {
  mkdir -p "$SOURCE_TREE"
  GIT_INDEX_FILE=$SOURCE_TREE.index llvm_git --work-tree="$SOURCE_TREE" read-tree -u --reset "$1"
}

# write_patch COMMIT OWN: writes COMMIT as a patch under the current folder. The
# file OWN lists the files that are kept in their final form.
write_patch() {
  local commit=$1 name message added
  message=$(llvm_git log -1 --format=%B "$commit")
  name=$(sed -n 's/^Patch: //p' <<<"$message" | tail -1)
  name=${name:-$(llvm_git log -1 --format=%f "$commit")}.patch
  [[ /$name != */../* ]] || die "the patch $name would lie outside patches/"
  [[ ! -e patches/$name ]] || die "two commits are both named $name"
  ! grep -q '^diff --git ' <<<"$message" || die "indent the diff in the message of $name"
  echo "$name" >>patches/series
  mkdir -p "$(dirname "patches/$name")"

  local diff=(llvm_git diff-tree -r --no-renames "$commit^" "$commit")
  mapfile -t added < <("${diff[@]}" --name-only --diff-filter=A | grep -xFf "$2")
  {
    printf '%s\n\n' "$(sed '/^Patch: /d' <<<"$message")"
    printf '%s\n' "${added[@]/#/Adds: }" ---
    # Only a binary patch needs its index line, which changes with every edit.
    "${diff[@]}" --patch --binary -- . "${added[@]/#/:(exclude,literal)}" |
      sed '/^index [0-9a-f]*\.\./{N;/\nGIT binary patch$/!D}'
  } >"patches/$name"
}

# Writes the commits from upstream to LAST into a new folder, and prints it.
write_series() (
  local commit own
  [[ ! $(llvm_git rev-list --merges "upstream..$1") ]] ||
    die "a series cannot hold a merge commit; run 'git rebase upstream' in $EDIT_TREE"
  own=$(scratch)/own
  cd "$(scratch)" || exit
  mkdir "${SERIES_FOLDERS[@]}"
  touch patches/series
  llvm_git diff-tree -r --no-renames --name-only --diff-filter=A upstream "$1" -- "${CODE_FOLDERS[@]}" >"$own"
  mapfile -t files <"$own"
  ((${#files[@]} == 0)) || llvm_git -c tar.umask=022 archive "$1" -- "${files[@]}" | tar -x --touch
  for commit in $(llvm_git rev-list --reverse "upstream..$1"); do
    write_patch "$commit" "$own"
  done
  pwd
)
