// RUN: %clang_cc1 -std=c++20 -triple amdgcn -target-cpu gfx1250 -fcuda-is-device -emit-llvm -o - %s | FileCheck %s

#define DEVICE __attribute__((device))

constexpr const char *name() { return "agent"; }
constexpr int order() { return __ATOMIC_ACQUIRE; }
struct Wrapped {
  constexpr operator int() const { return __MEMORY_SCOPE_CLUSTR; }
};

// CHECK-LABEL: @fences(
// CHECK: fence seq_cst{{$}}
// CHECK: fence syncscope("agent") release
// CHECK: fence syncscope("workgroup") release
// CHECK: fence syncscope("wavefront") release
// CHECK: fence syncscope("singlethread") release
// CHECK: fence syncscope("cluster") release
// CHECK: fence syncscope("agent") acquire
// CHECK: fence syncscope("agent-one-as") release, !mmra
extern "C" DEVICE void fences() {
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, __MEMORY_SCOPE_SYSTEM);
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, __MEMORY_SCOPE_DEVICE);
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, __MEMORY_SCOPE_WRKGRP);
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, __MEMORY_SCOPE_WVFRNT);
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, __MEMORY_SCOPE_SINGLE);
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, Wrapped{});
  __builtin_amdgcn_fence(order(), name());
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "agent-one-as", "local");
}

// CHECK-LABEL: define {{.*}}atomicsILi2E
// CHECK: atomicrmw uinc_wrap {{.*}} syncscope("workgroup") monotonic
// CHECK: atomicrmw udec_wrap {{.*}} syncscope("workgroup") acquire
// CHECK: atomicrmw fadd {{.*}} syncscope("workgroup") monotonic
// CHECK: @llvm.amdgcn.cooperative.atomic.load.32x4B.p0({{.*}}, metadata [[WORKGROUP:![0-9]+]])
// CHECK: @llvm.amdgcn.cooperative.atomic.store.32x4B.p0({{.*}}, metadata [[WORKGROUP]])
// CHECK: [[WORKGROUP]] = !{!"workgroup"}
template <int Scope>
DEVICE void atomics(unsigned *p, __UINT64_TYPE__ *q, float *f, int *i) {
  __builtin_amdgcn_atomic_inc32(p, 1, __ATOMIC_RELAXED, Scope);
  __builtin_amdgcn_atomic_dec64(q, 1, order(), Scope);
  __builtin_amdgcn_ds_faddf(f, 1, __ATOMIC_RELAXED, Scope, false);
  int v = __builtin_amdgcn_cooperative_atomic_load_32x4B(i, order(), Scope);
  __builtin_amdgcn_cooperative_atomic_store_32x4B(i, v, __ATOMIC_RELEASE, Scope);
}
template DEVICE void atomics<__MEMORY_SCOPE_WRKGRP>(unsigned *, __UINT64_TYPE__ *, float *, int *);
