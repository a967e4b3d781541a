// REQUIRES: amdgpu-registered-target
// DEFINE: %{both} = %clang -nogpuinc -nogpulib --offload-arch=gfx906,gfx942 %s
// RUN: %{both} -fsyntax-only -fmessage-length=40 2>&1 | FileCheck %s --implicit-check-not=warning: --implicit-check-not=note:
// RUN: %{both} -fsyntax-only --diagnostic-records=%t.json 2>&1 | count 0
// RUN: FileCheck %s --check-prefix=JSON < %t.json
// RUN: %{both} -w -E | FileCheck %s --check-prefix=TEXT
// RUN: %{both} -w -M | FileCheck %s --check-prefix=RULE

// The name of a target in the user's own words is not one to merge.
// CHECK: warning:
// CHECK: 1 warning generated when compiling for {{.*}}host
// JSON: {"column":2,"file":"{{.*}}.hip","group":"#warnings","level":"warning","line":[[#@LINE+1]],{{.*}}"targets":[{{.*}}"gfx942"
#warning this is slow on the host and on gfx942

// TEXT: int preprocessed;
// RULE: offload-merged-messages.o:
int preprocessed;
