// RUN: %clang -### --offload-arch=sm_80 --offload-device-only -nogpuinc -nogpulib -S %s 2>&1 | FileCheck %s

// A shuffle may be given a variable that only another lane has set.
// CHECK: "-fcuda-is-device"
// CHECK-SAME: "-no-enable-noundef-analysis"
