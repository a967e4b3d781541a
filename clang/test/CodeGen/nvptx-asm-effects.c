// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_90 -target-feature +ptx87 -w -emit-llvm -o - %s | FileCheck %s
// RUN: %if nvptx-registered-target %{ %clang_cc1 -triple nvptx64 -target-cpu sm_90 -target-feature +ptx87 -w -O2 -emit-llvm -o - %s | FileCheck %s --check-prefix=OPTIMIZED %}

// CHECK-LABEL: @pure(
// CHECK-NOT: sideeffect
// CHECK-COUNT-6: call i32 asm "{{.*}} #[[PURE:[0-9]+]]
void pure(unsigned *p, unsigned x) {
  __asm__("add.u32 %0, %1, 1; // st.u32 [0], %%clock" : "=r"(x) : "r"(x));
  __asm__("mov.u32 %0, %%laneid;" : "=r"(x));
  __asm__("ld.global.nc.u32 %0, [%1];" : "=r"(x) : "l"(p));
  __asm__("shfl.sync.idx.b32 %0, %1, 0, 31, -1;" : "=r"(x) : "r"(x));
  __asm__("add.cc.u32 %0, %1, %1; addc.u32 %0, %0, 0;" : "=r"(x) : "r"(x));
  __asm__("cvt.future.u32.u32 %0, %1;" : "=r"(x) : "r"(x));
}

// CHECK-LABEL: @reads(
// CHECK-COUNT-3: call i32 asm sideeffect "{{.*}} #[[READS:[0-9]+]]
void reads(unsigned *p, unsigned x) {
  __asm__("ld.global.u32 %0, [%1];" : "=r"(x) : "l"(p));
  __asm__("ld.shared.u32 %0, [%1];" : "=r"(x) : "r"(x));
  __asm__("ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%0}, [%1];" : "=r"(x) : "r"(x));
}

// CHECK-LABEL: @each_time(
// CHECK-COUNT-9: call i32 asm sideeffect
void each_time(unsigned *p, unsigned x) {
  __asm__("mov.u32 %0, %%clock;" : "=r"(x));
  __asm__("mov.u32 %0, %%globaltimer_lo;" : "=r"(x));
  __asm__("ld.volatile.u32 %0, [%1];" : "=r"(x) : "l"(p));
  __asm__("ld.acquire.gpu.u32 %0, [%1];" : "=r"(x) : "l"(p));
  __asm__("atom.add.u32 %0, [%1], 1;" : "=r"(x) : "l"(p));
  __asm__("activemask.b32 %0;" : "=r"(x));
  __asm__("add.cc.u32 %0, %1, %1;" : "=r"(x) : "r"(x));
  __asm__("addc.u32 %0, 0, 0;" : "=r"(x));
  __asm__("something.entirely.new %0;" : "=r"(x));
}

// OPTIMIZED-LABEL: @around_a_store(
// OPTIMIZED: store i32 1
// OPTIMIZED: ld.u32
// OPTIMIZED: store i32 2
// OPTIMIZED: ld.u32
unsigned around_a_store(unsigned *p) {
  unsigned first, second;
  *p = 1;
  __asm__("ld.u32 %0, [%1];" : "=r"(first) : "l"(p));
  *p = 2;
  __asm__("ld.u32 %0, [%1];" : "=r"(second) : "l"(p));
  return first + second;
}

// CHECK: attributes #[[PURE]] = { {{.*}}memory(none)
// CHECK: attributes #[[READS]] = { {{.*}}memory(read)
