// REQUIRES: nvptx-registered-target
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_90 -target-feature +ptx84 -O1 -S -o - %s | FileCheck %s -DCLUSTER=cluster --implicit-check-not=fence. --implicit-check-not=atom
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_70 -target-feature +ptx84 -O1 -S -o - %s | FileCheck %s -DCLUSTER=gpu --implicit-check-not=fence. --implicit-check-not=atom

typedef unsigned u4 __attribute__((ext_vector_type(4)));
typedef float f4 __attribute__((vector_size(16)));

// CHECK: fence.sc.sys;
// CHECK: fence.acq_rel.gpu;
// CHECK: fence.acq_rel.[[CLUSTER]];
// CHECK: fence.acq_rel.cta;
// CHECK: fence.sc.cta;
void order(void) {
  __nvvm_fence(__ATOMIC_SEQ_CST, __MEMORY_SCOPE_SYSTEM);
  __nvvm_fence(__ATOMIC_ACQUIRE, __MEMORY_SCOPE_DEVICE);
  __nvvm_fence(__ATOMIC_RELEASE, __MEMORY_SCOPE_CLUSTR);
  __nvvm_fence(__ATOMIC_ACQ_REL, __MEMORY_SCOPE_WRKGRP);
  __nvvm_fence(__ATOMIC_SEQ_CST, __MEMORY_SCOPE_WVFRNT);
  __nvvm_fence(__ATOMIC_SEQ_CST, __MEMORY_SCOPE_SINGLE);
}

// CHECK: ld.relaxed.sys.b128
// CHECK: st.relaxed.gpu.b128
// CHECK: ld.relaxed.[[CLUSTER]].global.b128
// CHECK: st.relaxed.cta.global.b128
void scoped(u4 *p, const u4 *q, __attribute__((address_space(1))) f4 *g) {
  __nvvm_global_store_b128(p, __nvvm_global_load_b128(q, __MEMORY_SCOPE_SYSTEM), __MEMORY_SCOPE_DEVICE);
  __nvvm_global_store_b128(g, __nvvm_global_load_b128(g, __MEMORY_SCOPE_CLUSTR), __MEMORY_SCOPE_WVFRNT);
}

// CHECK-LABEL: plain(
// CHECK: ld.v{{4.b32|2.b64}}
// CHECK: st.v{{4.b32|2.b64}}
void plain(u4 *p, u4 *q) {
  __nvvm_global_store_b128(p, __nvvm_global_load_b128(q, __MEMORY_SCOPE_SINGLE), __MEMORY_SCOPE_SINGLE);
}
