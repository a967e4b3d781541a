#!/usr/bin/env bash
# Compiles each example of the manual: a code block that opens with the line
# "// clang FLAGS FILE". Its diagnostics must be those of the text block after it.

# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"
source "$ROOT/ci/lib/packages.sh"
source "$ROOT/ci/lib/vendors.sh"

lock
find_cuda
cd "$(scratch)"
awk '
  /^```/ && output { output = ""; next }
  /^```text/ && example { output = example ".expected"; example = ""; next }
  /^```./ { example = "" }
  /^\/\/ clang / { example = ++count; output = example ".source"; printf "" >example ".expected" }
  output { print >output }
' "$ROOT/README.md" "$ROOT"/docs/*.md "$ROOT"/clang/docs/*.md

for example in *.source; do
  read -ra command < <(sed -n '1s,^// clang ,,p' "$example")
  cp "$example" "${command[-1]}"
  { "$ROOT/build/bin/clang" "${CUDA_FLAGS[@]}" -Qunused-arguments -fno-caret-diagnostics \
    -fno-diagnostics-fixit-info "${command[@]}" 2>&1 || true; } | sed '/^<built-in>/d' |
    diff -u "${example%.source}.expected" - || die "the manual is wrong about ${command[-1]}"
done
