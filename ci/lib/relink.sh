# shellcheck shell=bash
# Runs single steps of the build again, with other arguments and outputs.

# link_clang OUTPUT [ARGUMENT...]: an object among the arguments replaces a
# library's, since it comes first.
link_clang() {
  local command program
  program=bin/$(basename "$(realpath "$BUILD_TREE/bin/clang")")
  command=$(ninja -C "$BUILD_TREE" -t commands -s "$program")
  env -C "$BUILD_TREE" bash -c "${command/" -o $program "/' "$@" '}" link -o "$PWD/$1" "${@:2}"
}

# compile_again LIST FOLDER FLAG...: compiles the sources in LIST that have no
# object in FOLDER yet. Clang gives an object its name only once it is whole.
compile_again() {
  local list=$1 folder=$PWD/$2 source object
  shift 2
  mkdir -p "$folder"
  while read -r source; do
    object=$folder/${source//\//-}.o
    # To ninja, FILE^ is what is made from FILE.
    [[ -e $object ]] ||
      echo "$(ninja -C "$BUILD_TREE" -t commands -s "$SOURCE_TREE/$source^") ${*@Q} -MF /dev/null -o ${object@Q}"
  done <"$list" |
    with_fast_allocator env -C "$BUILD_TREE" xargs --no-run-if-empty -d '\n' -n 1 -P "$(nproc)" bash -c
}

# resume FOLDER INPUT STEP...: calls each function STEP in FOLDER, but not those
# that an earlier run has finished since the file INPUT last changed.
resume() {
  local folder=$1 input=$2 step
  shift 2
  if [[ $input -nt $folder/started ]]; then
    rm -rf "$folder"
    mkdir "$folder"
    touch "$folder/started"
  fi
  cd "$folder" || return
  for step; do
    [[ -e $step.done ]] || "$step"
    touch "$step.done"
  done
}
