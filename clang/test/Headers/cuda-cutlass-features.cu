// RUN: rm -rf %t && mkdir -p %t/cutlass %t/cute/arch
// RUN: touch %t/cutlass/device_kernel.h %t/cute/arch/mma_sm100.hpp
// DEFINE: %{cc} = %clang_cc1 -triple nvptx64 -fcuda-is-device -DCUDA_VERSION=13000 -include __clang_cuda_cutlass.h -E -dM %s
// RUN: %{cc} -target-cpu sm_100a -I%t | FileCheck %s --implicit-check-not=_ENABLED
// RUN: %{cc} -target-cpu sm_100a | not grep "define CUTLASS"

// CHECK: #define CUTLASS_ARCH_MMA_SM100A_ENABLED 1
// CHECK: #define CUTLASS_ARCH_MMA_SM100F_ENABLED 1
// CHECK: #define CUTLASS_ARCH_MMA_SM100_ENABLED 1
// CHECK: #define CUTLASS_GRID_CONSTANT_SUPPORTED
