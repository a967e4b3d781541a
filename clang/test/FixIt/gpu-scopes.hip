// DEFINE: %{cc} = %clang_cc1 -triple amdgcn -target-cpu gfx942 -fcuda-is-device -x hip
// RUN: cp %s %t.hip
// RUN: not %{cc} -Wgpu-scope-string -fixit -fix-what-you-can %t.hip
// RUN: %{cc} -emit-llvm -o - %t.hip | FileCheck %s

// The code is that of the file after its fix-its are applied.

#define KERNEL extern "C" __attribute__((global))

// CHECK-LABEL: @in_place(
// CHECK: store atomic {{.*}} syncscope("agent") release
// CHECK: store atomic {{.*}} syncscope("agent") release
// CHECK: fence syncscope("workgroup") acquire
// CHECK: fence syncscope("agent") acquire
// CHECK: fence syncscope("wavefront") acquire
KERNEL void in_place(int *p) {
  __scoped_atomic_store_n(p, 1, __ATOMIC_RELEASE, __HIP_MEMORY_SCOPE_AGENT);
  __scoped_atomic_store_n(p, 1, __MEMORY_SCOPE_DEVICE, __ATOMIC_RELEASE);
  __builtin_amdgcn_fence(__MEMORY_SCOPE_WRKGRP, __ATOMIC_ACQUIRE);
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "device");
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

struct Local {
  static constexpr int scope = __HIP_MEMORY_SCOPE_WORKGROUP;
};
struct Peer {
  static constexpr int scope = __MEMORY_SCOPE_SYSTEM;
};
template <class Policy>
__attribute__((device)) void signal(int *p) {
  __scoped_atomic_store_n(p, 1, __ATOMIC_RELEASE, Policy::scope);
}

// What has other users stays as it is.
// CHECK-LABEL: define {{.*}}signal{{.*}}Peer
// CHECK: store atomic i32 %{{[^,]+}}, ptr %{{[^ ]+}} release
KERNEL void shared_by_others(int *p) {
  signal<Local>(p);
  signal<Peer>(p);
}
