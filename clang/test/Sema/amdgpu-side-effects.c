// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1250 -emit-llvm -Wunused-value -verify -o - %s | FileCheck %s

// expected-no-diagnostics

// The store must survive the folding of the condition.
// CHECK-LABEL: @store(
// CHECK: call void @llvm.amdgcn.cooperative.atomic.store.32x4B
int store(int *p) {
  if ((__builtin_amdgcn_cooperative_atomic_store_32x4B(p, 1, __ATOMIC_RELAXED, ""), 1))
    return 1;
  return 0;
}

// CHECK-LABEL: @arrive(
// CHECK: call i64 @llvm.amdgcn.ds.atomic.barrier.arrive.rtn.b64
void arrive(long __attribute__((address_space(3))) * p) {
  __builtin_amdgcn_ds_atomic_barrier_arrive_rtn_b64(p, 1);
}
