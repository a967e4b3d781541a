// REQUIRES: amdgpu-registered-target
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -fcuda-is-device -O2 -S -o - %s | FileCheck %s --implicit-check-not="flat_{{load|store}}"

struct alignas(16) Message {
  long ready, value;
};

// CHECK: [[LOOP:.LBB[0-9_]+]]:
// CHECK: global_load_dwordx4 {{.*}} sc1
// CHECK: s_cbranch_{{.*}} [[LOOP]]
// CHECK: global_store_dwordx4 {{.*}} sc1
// CHECK: global_store_dwordx4 {{.*}} sc1
__attribute__((global)) void relay(volatile Message *from, Message **to) {
  while (!__builtin_amdgcn_global_load_b128(from, __MEMORY_SCOPE_DEVICE).ready)
    ;
  Message *next = *to;
  __builtin_amdgcn_global_store_b128(next, Message{0, 1}, __MEMORY_SCOPE_DEVICE);
  __builtin_amdgcn_global_store_b128(next, Message{1, 1}, __MEMORY_SCOPE_DEVICE);
}
