#!/usr/bin/env bash
# Asks which-gpus about a file whose lines need different GPUs.

# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"
source "$ROOT/ci/lib/packages.sh"
source "$ROOT/ci/lib/vendors.sh"

lock
find_cuda
cd "$(scratch)"
cat >'a file.cu' <<'SOURCE'
inline __device__ int sum(int x) { return __nvvm_redux_sync_add(x, -1); }
__global__ void run(int *p) {
  *p = sum(*p);
  asm volatile("barrier.cluster.arrive;");
}
SOURCE
ask() { "$BUILD_TREE/bin/which-gpus" "${CUDA_FLAGS[@]}" 'a file.cu' "$@"; }

[[ $(ask --offload-arch=sm_90) == 'sm_90  yes' ]]
if ask --offload-arch=sm_75,sm_80 --offload-arch=sm_90 >table; then die "the status is 0"; fi
diff - table <<'TABLE'
sm_75  no   a file.cu:1 from a file.cu:3: '__nvvm_redux_sync_add' needs sm_80 or later
sm_75  no   a file.cu:4: 'barrier.cluster.arrive' needs sm_90 or later
sm_80  no   a file.cu:4: 'barrier.cluster.arrive' needs sm_90 or later
sm_90  yes
TABLE
{ ask --sarif --offload-arch=sm_80,sm_86,sm_90 || true; } | /usr/bin/python3 -c '
import json, sys
(run,) = json.load(sys.stdin)["runs"]
(result,) = run["results"]
assert run["properties"]["compilesFor"] == ["sm_90"]
assert result["properties"]["architectures"] == ["sm_80", "sm_86"]
assert result["locations"][0]["physicalLocation"]["region"]["startLine"] == 4'

# A warning is shown, and rules a GPU out only under -Werror.
echo '__global__ void run(int *p) { *p == 1; }' >'a file.cu'
[[ $(ask --offload-arch=sm_80) == 'sm_80  yes  a file.cu:1: warning: equality comparison result unused' ]]
if ask --offload-arch=sm_80 -Werror >table; then die "-Werror has no effect"; fi
grep -q '^sm_80  no' table

# Only the optimizer can tell that this call stays.
echo '__global__ void run(int *p) { if (*p) *p = __nvvm_redux_sync_add(1, -1); }' >'a file.cu'
if ask --offload-arch=sm_75 -O2 -fgpu-rdc -foffload-lto >table; then die "the fault waits for the link"; fi
grep -q '^sm_75  no   a file.cu:1: .* needs sm_80' table
