; RUN: llc -mtriple=nvptx64 -mcpu=sm_80 < %s | FileCheck %s

; CHECK-LABEL: either(
; CHECK:      or.pred [[P:%p[0-9]+]],
; CHECK:      selp.f64 {{.*}}, [[P]];
; CHECK-NOT:  selp
define double @either(double %x, double %y, i32 %n) {
  %a = fcmp oeq double %x, 1.0
  %b = icmp eq i32 %n, 0
  %c = or i1 %a, %b
  %r = select i1 %c, double %x, double %y
  ret double %r
}
