// REQUIRES: nvptx-registered-target
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_90 -target-feature +ptx87 -fcuda-is-device -include __clang_cuda_atomic_constants.h -O1 -S -o - %s | FileCheck %s --implicit-check-not=fence. --implicit-check-not=atom.

#define DEVICE extern "C" __attribute__((device))

#ifndef __CUDACC_DEVICE_ATOMIC_BUILTINS__
#error "the macro must announce the builtins"
#endif

struct alignas(16) Pair {
  long A, B;
};

// CHECK-LABEL: accesses(
// CHECK: ld.relaxed.sys.b8
// CHECK: st.release.cluster.b8
// CHECK: fence.sc.cta;
// CHECK: ld.acquire.cta.b128
// CHECK: fence.sc.gpu;
// CHECK: st.relaxed.gpu.b128
DEVICE void accesses(bool *b, Pair *p) {
  __nv_atomic_store_n(b + 1, __nv_atomic_load_n(b, __NV_ATOMIC_RELAXED), __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_CLUSTER);
  __nv_atomic_load(p, p + 1, __NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_THREAD);
  __nv_atomic_store(p, p + 2, __NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_DEVICE);
}

// CHECK-LABEL: exchanges(
// CHECK: atom.acq_rel.sys.exch.b128
// CHECK: atom.acq_rel.sys.cas.b16 [[OLD:%rs[0-9]+]], [{{.*}}], [[EXPECTED:%rs[0-9]+]],
// CHECK: setp.{{eq|ne}}.b16 {{.*}}, [[OLD]], [[EXPECTED]];
// CHECK: st.b16 [{{.*}}], [[OLD]];
DEVICE bool exchanges(Pair *p, short *s, short *expected) {
  __nv_atomic_exchange(p, p + 1, p + 2, __NV_ATOMIC_ACQ_REL);
  return __nv_atomic_compare_exchange_n(s, expected, 1, true, __NV_ATOMIC_RELEASE, __NV_ATOMIC_ACQUIRE);
}

// CHECK-LABEL: arithmetic(
// CHECK: neg.f32
// CHECK: atom.relaxed.sys.add.f32
// CHECK: atom.acquire.sys.min.s64
// CHECK: atom.relaxed.cta.max.u32
// CHECK: atom.relaxed.sys.xor.b32
// CHECK: atom.relaxed.sys.add.u64
DEVICE int *arithmetic(float *f, float x, long *l, unsigned *u, int **p) {
  __nv_atomic_sub(f, x, __NV_ATOMIC_RELAXED);
  __nv_atomic_min(l, -1, __NV_ATOMIC_CONSUME);
  __nv_atomic_fetch_max(u, 1, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_BLOCK);
  __nv_atomic_xor(u, 1, __NV_ATOMIC_RELAXED);
  return __nv_atomic_fetch_add(p, 4, __NV_ATOMIC_RELAXED);
}

// CHECK-LABEL: barriers(
// CHECK: fence.acq_rel.gpu;
// CHECK: fence.sc.sys;
DEVICE void barriers() {
  __nv_atomic_thread_fence(__NV_ATOMIC_ACQ_REL, __NV_THREAD_SCOPE_DEVICE);
  __nv_atomic_thread_fence(__NV_ATOMIC_ACQUIRE);
}

// A negative value is compared with all the bits that it has in memory.
// CHECK-LABEL: narrow_integer(
// CHECK: atom.relaxed.sys.min.s64 {{.*}}, -1;
DEVICE void narrow_integer(_BitInt(48) * p) { __nv_atomic_min(p, -1, __NV_ATOMIC_RELAXED); }
