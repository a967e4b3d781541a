#!/usr/bin/env bash
# Fails if a GEMM of the examples draws a warning, has its wgmma serialized, or takes
# more registers or instructions than it does with inline PTX under nvcc.

# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"
source "$ROOT/ci/lib/packages.sh"
source "$ROOT/ci/lib/vendors.sh"

lock
find_cuda
PYTHONPATH=$ROOT/ci exec /usr/bin/python3 -B -m benchmarks.gemm "$BUILD_TREE/bin/clang" "$CUDA_PATH"
