// REQUIRES: nvptx-registered-target
// RUN: %clang_cc1 -triple nvptx64 -fptx-asm-locations -fmacro-prefix-map=%S=mapped -S -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple nvptx64 -S -o - %s | FileCheck %s --check-prefix=PLAIN

// PLAIN: levitate
// PLAIN-NOT: #line
void f(void) {
  // CHECK: #line [[#@LINE+4]] "mapped{{.}}nvptx-asm-locations.c"
  // CHECK-NEXT: levitate;
  // CHECK-NEXT: #line [[#@LINE+3]] "mapped
  // CHECK-NEXT: descend;
  asm volatile("levitate;\n"
               "descend;");
}
