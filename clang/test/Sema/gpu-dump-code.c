// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -fsyntax-only -mllvm -dump-gpu-code %s 2>&1 | FileCheck %s --implicit-check-not=unused

static inline void unused(void) { asm volatile("trap;"); }

static void helper(int n) { asm volatile("add.s32 %0, %0, 1;" : "+r"(n)); }

// CHECK: entry: certain
// CHECK-NEXT: :[[#@LINE+1]]:21: certain
void entry(int n) { helper(n); }

// CHECK: helper: certain
// CHECK: text: "add.s32 %0, %0, 1;"
// CHECK-NEXT: %0: "r" in out
// CHECK-NEXT: instruction add .s32 scalar(%0) scalar(%0) scalar(1)
