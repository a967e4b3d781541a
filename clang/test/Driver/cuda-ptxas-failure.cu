// REQUIRES: nvptx-registered-target, system-linux
// RUN: printf '#!/bin/sh\nexit 255\n' > %t.sh && chmod +x %t.sh
// RUN: not %clang --offload-arch=sm_80 --offload-device-only -nogpuinc -nogpulib --ptxas-path=%t.sh -c -o %t.o %s 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not="clang version"

// CHECK: error: ptxas command failed with exit code 255
