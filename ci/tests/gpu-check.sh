#!/usr/bin/env bash
# Runs gpu-check on the commands of a project that nvcc and hipcc build.

# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"
source "$ROOT/ci/lib/packages.sh"
source "$ROOT/ci/lib/vendors.sh"

lock
find_cuda
find_hip
cd "$(scratch)"
mkdir 'a project' 'a project/out'
cd 'a project'
cat >shared.h <<'SOURCE'
inline __device__ void wait() { /* é */ asm volatile("griddepcontrol.wait;"); }
SOURCE
printf '#include "shared.h"\n__global__ void first() { wait(); }\n' >first.cu
printf '#include <shared.h>\n__global__ void second() { wait(); }\n' >second.cpp
echo '__global__ void warned(int *p) { *p == 1; }' >warned.cu
echo 'this is no GPU code' >host.cpp
cat >late.cpp <<'SOURCE'
#include <hip/hip_runtime.h>
__global__ void late(int *p) { if (*p) *p = __builtin_amdgcn_permlane64(*p); }
SOURCE
echo -I.. >out/includes.rsp
cat >out/compile_commands.json <<JSON
[{"directory": "$PWD/out", "file": "../first.cu",
  "command": "ccache nvcc -arch=sm_80 -MD -MF first.d --keep -Xcompiler -fPIC -c ../first.cu -o first.o"},
 {"directory": "$PWD/out", "file": "../second.cpp",
  "command": "nvcc --options-file includes.rsp -arch=sm_80 -x cu -dc ../second.cpp"},
 {"directory": "$PWD", "file": "warned.cu", "arguments": ["nvcc", "-c", "warned.cu"]},
 {"directory": "$PWD", "file": "host.cpp", "command": "nvcc -c host.cpp"},
 {"directory": "$PWD", "file": "late.cpp",
  "command": "hipcc ${HIP_FLAGS[*]} --amdgpu-target=gfx942 -fgpu-rdc -c late.cpp"}]
JSON
before=$(find . | sort)

# ends_with STATUS ARGUMENT...
ends_with() {
  local status=0
  "$BUILD_TREE/bin/gpu-check" "${@:2}" >../output 2>../progress || status=$?
  ((status == $1)) || die "gpu-check ${*:2} ended with $status: $(cat ../output ../progress)"
}

ends_with 1 -p out
[[ $(grep -c "shared.h:1:.*error: 'griddepcontrol.wait' needs sm_90" ../output) == 1 ]]
grep -q 'warned.cu:1:.*warning: equality comparison result unused' ../output
grep -q "late.cpp:2:.*error: '__builtin_amdgcn_permlane64' needs" ../output
diff - ../progress <<'TEXT'
[1/4] first.cu
[2/4] second.cpp
[3/4] warned.cu
[4/4] late.cpp
2 errors and 1 warning in 4 files
TEXT
[[ $(find . | sort) == "$before" ]] || die "gpu-check wrote into the project"

# A folder of scripts that call the toolkit's programs is not the toolkit.
mkdir -p ../prefix/{bin,include}
install -m755 /dev/null ../prefix/bin/nvcc
cp ../prefix/bin/{nvcc,ptxas}
PATH=$(realpath ../prefix/bin):$PATH ends_with 0 -p out warned.cu
echo '__global__ void warned(int *p) { if (threadIdx.x < 64) __syncthreads(); *p = 1; }' >warned.cu
ends_with 0 -p out warned.cu
grep -q 'warned.cu:1:.*warning: only some threads of the block reach' ../output
ends_with 1 -p out warned.cu --fail-on-warning
ends_with 2 -p out host.cpp
ends_with 2 -p nowhere
echo '[{"file": 1}]' >../broken.json
ends_with 2 -p ../broken.json

ends_with 1 -p out --sarif first.cu second.cpp
/usr/bin/python3 - <<'PYTHON'
import json
(run,) = json.load(open("../output"))["runs"]
(result,) = run["results"]
place = result["locations"][0]["physicalLocation"]
assert run["columnKind"] == "unicodeCodePoints"
assert place["artifactLocation"]["uri"].endswith("/a%20project/shared.h")
assert place["region"]["startColumn"] == open("shared.h", encoding="utf-8").read().index("griddep") + 1
PYTHON
