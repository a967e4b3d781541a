; RUN: opt -mtriple=nvptx64 -passes=nvptx-ir-peephole -S %s | FileCheck %s

; CHECK-LABEL: @implied(
; CHECK: %t2 = select i1 %c2, double %b, double %t1
; CHECK: %t3 = select i1 %c3, double %c, double %t2
define double @implied(float %x, double %t) {
  %c1 = fcmp ogt float %x, 3.0
  %a = fadd double %t, 1.0
  %t1 = select i1 %c1, double %a, double %t
  %c2 = fcmp ogt float %x, 2.0
  %b = fmul double %t1, 3.0
  %t2 = select i1 %c2, double %b, double %t
  %c3 = fcmp ogt float %x, 1.0
  %c = fmul double %t2, 5.0
  %t3 = select i1 %c3, double %c, double %t
  ret double %t3
}

; CHECK-LABEL: @not_implied(
; CHECK: %t2 = select i1 %c2, double %b, double %t{{$}}
define double @not_implied(float %x, double %t) {
  %c1 = fcmp ogt float %x, 2.0
  %a = fadd double %t, 1.0
  %t1 = select i1 %c1, double %a, double %t
  %c2 = fcmp ogt float %x, 3.0
  %b = fmul double %t1, 3.0
  %t2 = select i1 %c2, double %b, double %t
  ret double %t2
}

; CHECK-LABEL: @poison_condition(
; CHECK: %t2 = select i1 %c2, double %b, double %t{{$}}
define double @poison_condition(float %x, double %t) {
  %c1 = fcmp nnan ogt float %x, 3.0
  %a = fadd double %t, 1.0
  %t1 = select i1 %c1, double %a, double %t
  %c2 = fcmp ogt float %x, 2.0
  %b = fmul double %t1, 3.0
  %t2 = select i1 %c2, double %b, double %t
  ret double %t2
}

; CHECK-LABEL: @poison_value(
; CHECK: %t2 = select i1 %c2, double %b, double %t{{$}}
define double @poison_value(float %x, double %t) {
  %c1 = fcmp ogt float %x, 3.0
  %a = fadd double %t, 1.0
  %t1 = select nnan i1 %c1, double %a, double %t
  %c2 = fcmp ogt float %x, 2.0
  %b = fmul double %t1, 3.0
  %t2 = select i1 %c2, double %b, double %t
  ret double %t2
}
