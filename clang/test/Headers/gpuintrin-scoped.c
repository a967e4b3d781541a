// DEFINE: %{cc} = %clang_cc1 -ffreestanding -emit-llvm -o - %s
// RUN: %{cc} -triple nvptx64 -target-cpu sm_70 -target-feature +ptx84 | FileCheck %s -DSCOPE=device --check-prefixes=CHECK,NVPTX
// RUN: %{cc} -triple amdgcn -target-cpu gfx942 | FileCheck %s -DSCOPE=agent
// RUN: %{cc} -triple spirv64 | FileCheck %s -DSCOPE=device

#include <gpuintrin.h>

// CHECK: fence syncscope("[[SCOPE]]") release
void publish(void) { __gpu_fence(__ATOMIC_RELEASE, __MEMORY_SCOPE_DEVICE); }

#ifdef __NVPTX__
// NVPTX: load atomic i128, {{.*}} monotonic
// NVPTX: store atomic i128 {{.*}} syncscope("device") monotonic
void copy(unsigned __attribute__((ext_vector_type(4))) * p) {
  __gpu_global_store_b128(p, __gpu_global_load_b128(p, __MEMORY_SCOPE_SYSTEM), __MEMORY_SCOPE_DEVICE);
}
#endif
