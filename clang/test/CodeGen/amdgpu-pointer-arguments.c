// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1250 -Wno-sync-alignment -emit-llvm -o - %s | FileCheck %s

typedef _Float16 h2 __attribute__((ext_vector_type(2)));
typedef unsigned u4 __attribute__((ext_vector_type(4)));

// CHECK-LABEL: @untyped(
// CHECK: atomicrmw fadd ptr {{.*}}, align 4
void untyped(void *p, h2 x) { __builtin_amdgcn_flat_atomic_fadd_v2f16(p, x); }

// CHECK-LABEL: @compound_literal(
// CHECK: @llvm.amdgcn.cooperative.atomic.load.32x4B.p0(
// CHECK: @llvm.amdgcn.av.load.b128.p0(
u4 compound_literal(void) {
  int x = __builtin_amdgcn_cooperative_atomic_load_32x4B((int[2]){0}, __ATOMIC_RELAXED, "");
  return __builtin_amdgcn_av_load_b128((u4[1]){x}, __MEMORY_SCOPE_SYSTEM);
}
