// REQUIRES: nvptx-registered-target, amdgpu-registered-target
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -O1 -emit-llvm -o - %s | FileCheck %s --check-prefixes=CHECK,NVPTX
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -O1 -emit-llvm -o - %s | FileCheck %s --check-prefixes=CHECK,AMDGPU

// CHECK-LABEL: @immediates(
// CHECK: (i64 1, i64 200, i8 -3, i64 4294967295, i32 7)
void immediates(void) {
  __asm__("// %0 %1 %2 %3 %4" ::"n"((_Bool)1), "n"((unsigned char)200), "n"((signed char)-3), "i"(~0u), "n"(7u));
}

#ifdef __NVPTX__
// NVPTX-LABEL: @inputs(
// NVPTX-DAG: sext i32 %i to i64
// NVPTX-DAG: zext i32 %u to i64
// NVPTX-DAG: sext i16 %s to i32
// NVPTX-DAG: zext i1 %b to i32
void inputs(int i, unsigned u, short s, _Bool b) {
  __asm__("// %0 %1 %2 %3" ::"l"(i), "l"(u), "r"(s), "r"(b));
}

// NVPTX-LABEL: @both_ways(
// NVPTX: [[WIDE:%.*]] = sext i32 %i to i64
// NVPTX: [[RESULT:%.*]] = {{.*}}call i64 asm {{.*}}(i64 [[WIDE]])
// NVPTX: trunc i64 [[RESULT]] to i32
int both_ways(int i) {
  __asm__("shr.s64 %0, %0, 1;" : "+l"(i));
  return i;
}

// NVPTX-LABEL: @tied(
// NVPTX: sext i32 %i to i64
long tied(int i) {
  long result;
  __asm__("shr.s64 %0, %0, 1;" : "=l"(result) : "0"(i));
  return result;
}
#else
// AMDGPU-LABEL: @inputs(
// AMDGPU: sext i16 %s to i32
void inputs(short s) { __asm__("v_mov_b32 v0, %0" ::"v"(s) : "v0"); }

// An extension would read the register before its load has arrived.
// AMDGPU-LABEL: @awaited(
// AMDGPU: call i16 asm sideeffect "s_waitcnt vmcnt(0)", "=v,0"(i16 %s)
short awaited(short s) {
  __asm__ volatile("s_waitcnt vmcnt(0)" : "+v"(s));
  return s;
}
#endif
