// REQUIRES: amdgpu-registered-target
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -emit-llvm -o - %s | FileCheck %s

void effects(unsigned *p, unsigned x, unsigned long time, float f) {
  // CHECK: asm "v_add_u32 {{.*}} #[[PURE:[0-9]+]]
  __asm__("v_add_u32 %0, %1, %1" : "=v"(x) : "v"(x));
  // CHECK: asm "v_fma_f32 {{.*}} #[[PURE]]
  __asm__("v_fma_f32 %0, %1, %1, %1" : "=v"(f) : "v"(f));
  // CHECK: asm "s_mul_i32 {{.*}} #[[PURE]]
  __asm__("s_mul_i32 %0, %1, 3" : "=s"(x) : "s"(x));
  // CHECK: asm sideeffect "global_load_dword {{.*}} #[[READS:[0-9]+]]
  __asm__("global_load_dword %0, %1, off" : "=v"(x) : "v"(p));
  // CHECK: asm sideeffect "global_atomic_add
  __asm__("global_atomic_add %0, %1, %2, off sc0" : "=v"(x) : "v"(p), "v"(x));
  // CHECK: asm sideeffect "s_memtime
  __asm__("s_memtime %0" : "=s"(time));
  // CHECK: asm sideeffect "s_getreg_b32
  __asm__("s_getreg_b32 %0, hwreg(HW_REG_HW_ID)" : "=s"(x));
}

// CHECK: attributes #[[PURE]] = { {{.*}}memory(none)
// CHECK: attributes #[[READS]] = { {{.*}}memory(read)
