; REQUIRES: nvptx-registered-target
; RUN: split-file %s %t
; RUN: llvm-as %t/stored.ll -o %t/stored.bc
; RUN: llvm-as %t/library.ll -o %t/library.bc
; RUN: %clang_cc1 -triple nvptx64 -emit-llvm-bc -o %t/new.bc %t/new.c
; RUN: llvm-link %t/stored.bc %t/new.bc -o %t/linked.bc
; RUN: %clang_cc1 -triple nvptx64 -O2 -mlink-builtin-bitcode %t/library.bc -S -o - %t/linked.bc \
; RUN:   | FileCheck %s --implicit-check-not=.extern

; Bitcode that asks for the vendor's library by its module flag links with new code.
; CHECK-COUNT-2: neg.f64

;--- stored.ll
target triple = "nvptx64"
define double @stored(double %x) {
  %y = call double @llvm.sin.f64(double %x)
  ret double %y
}
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"gpu-math-library", !"vendor"}

;--- library.ll
target triple = "nvptx64"
define double @__nv_sin(double %x) {
  %y = fneg double %x
  ret double %y
}

;--- new.c
double fresh(double x) { return __builtin_sin(x); }
