#!/usr/bin/env bash
# Tests how ci/tune goes on after an interruption, on a build of two files.

# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"
source "$ROOT/ci/lib/relink.sh"
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR

lock
BUILD_TREE="$(scratch)/a build" SOURCE_TREE=$(scratch)
mkdir "$BUILD_TREE"
cd "$BUILD_TREE"
printf '%s\n' first.c second.c >list
cat >build.ninja <<EOF
rule compile
  command = echo \$out >>log && clang-$HOST_LLVM -MD -c \$in
build first: compile ${SOURCE_TREE// /$ }/first.c
build second: compile ${SOURCE_TREE// /$ }/second.c
EOF
echo 'int first;' >"$SOURCE_TREE/first.c"
touch -d yesterday input

start() { echo start >>../log; }
compile() { compile_again ../list objects -O1; }
finish() { echo finish >>../log; }

# Makes a run in a shell of its own, and compares what it did, in any order.
expect() {
  : >log
  resume "$BUILD_TREE/work" "$BUILD_TREE/input" start compile finish 2>messages &
  wait $! || echo failed >>log
  [[ $(sort log | xargs) == "$*" ]]
}

expect failed first second start
echo 'int second;' >"$SOURCE_TREE/second.c"
expect finish second
[[ -s work/objects/first.c.o && -s work/objects/second.c.o ]]
expect
touch input
expect finish first second start
