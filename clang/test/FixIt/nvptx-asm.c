// DEFINE: %{cc} = %clang_cc1 -triple nvptx64 -target-cpu sm_80 -Wgpu-asm-memory-clobber
// RUN: cp %s %t.c
// RUN: not %{cc} -fixit %t.c
// RUN: %{cc} -Werror -emit-llvm -o - %t.c | FileCheck %s

unsigned long __cvta_generic_to_shared(const void *);

void f(int n, int *p) {
  // CHECK: asm sideeffect "ld.global.s32
  asm volatile("ld.gloabl.s32 %0, [%1];" : "=r"(n) : "l"(p));
  // CHECK: asm sideeffect "add.s32 $0, $0, 1;", "=r,0"
  asm volatile("add.s32 %0, %0, 1;" : "=r"(n));
  // CHECK: [[OFFSET:%.*]] = call i64 @__cvta_generic_to_shared(
  // CHECK: asm sideeffect "ld.shared.s32 {{.*}}(i64 [[OFFSET]])
  asm volatile("ld.shared.s32 %0, [%1];" : "=r"(n) : "l"(p));
  // CHECK: asm sideeffect "atom.add.s32 {{.*}}~{memory}
  asm("atom.add.s32 %0, [%1], 1;" : "=r"(n) : "l"(p));
  // CHECK: asm sideeffect "{.reg .s32 t; neg.s32 t, $0; abs.s32 $0, t;\0A}"
  asm volatile(".reg .s32 t; neg.s32 t, %0; abs.s32 %0, t;" : "+r"(n));
}
