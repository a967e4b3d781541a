// REQUIRES: nvptx-registered-target, system-linux
// DEFINE: %{clang} = %clang --target=x86_64-linux-gnu -nogpuinc -nogpulib \
// DEFINE:   --offload-arch=sm_80 --offload-arch=sm_90 -c %s

// RUN: %{clang} -### --offload-jobs=2 2>&1 | FileCheck %s --check-prefix=STAGES
// RUN: %{clang} -### --offload-jobs=2 --no-offload-new-driver 2>&1 | FileCheck %s --check-prefix=STAGES
// STAGES: "-cc1" {{.*}} "-target-cpu" "sm_80"
// STAGES-NEXT: "-cc1" {{.*}} "-target-cpu" "sm_90"
// STAGES-NEXT: ptxas" {{.*}} "sm_80"
// STAGES-NEXT: ptxas" {{.*}} "sm_90"
// STAGES-NEXT: fatbinary"
// STAGES-NEXT: "-cc1" "-triple" "x86_64

// RUN: %{clang} -### 2>&1 | FileCheck %s --check-prefix=SERIAL
// SERIAL: "-cc1" {{.*}} "-target-cpu" "sm_80"
// SERIAL-NEXT: ptxas" {{.*}} "sm_80"

// Each of these assemblers gets past the pipe only while the other runs too.
// RUN: rm -rf %t && mkdir %t && cd %t && mkfifo pipe
// RUN: printf '#!/bin/sh\ncase "$*" in *sm_80*) timeout 60 cat pipe;; *) timeout 60 sh -c "echo both run >pipe";; esac\n' > ptxas
// RUN: chmod +x ptxas
// RUN: %{clang} --offload-device-only --offload-jobs=2 --ptxas-path=%t/ptxas | FileCheck %s --check-prefix=BOTH
// BOTH: both run

// No assembler starts after an error, which is reported once for all GPUs.
// RUN: not %{clang} --offload-jobs=2 --ptxas-path=%t/missing -DWRONG 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ERROR --implicit-check-not=error:
// ERROR: error: wrong
// ERROR: 1 error generated when compiling for sm_80 and sm_90.
#ifdef WRONG
#error wrong
#endif
