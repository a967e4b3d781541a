; RUN: llc -mtriple=nvptx64 -mcpu=sm_80 < %s | FileCheck %s

; CHECK-LABEL: negative(
; CHECK: mov.b64 {tmp, [[HIGH:%r[0-9]+]]},
; CHECK: setp.lt.s32 {{.*}}, [[HIGH]], 0;
define float @negative(i64 %n, float %x, float %y) {
  %c = icmp slt i64 %n, 0
  %r = select i1 %c, float %x, float %y
  ret float %r
}

; CHECK-LABEL: not_negative(
; CHECK: mov.b64 {tmp, [[HIGH:%r[0-9]+]]},
; CHECK: setp.gt.s32 {{.*}}, [[HIGH]], -1;
define float @not_negative(i64 %n, float %x, float %y) {
  %c = icmp sgt i64 %n, -1
  %r = select i1 %c, float %x, float %y
  ret float %r
}

; The low half matters here.
; CHECK-LABEL: positive(
; CHECK: setp.gt.s64 {{.*}}, 0;
define float @positive(i64 %n, float %x, float %y) {
  %c = icmp sgt i64 %n, 0
  %r = select i1 %c, float %x, float %y
  ret float %r
}

; CHECK-LABEL: even(
; CHECK:     and.b32 [[BIT:%r[0-9]+]], {{.*}}, 1;
; CHECK:     setp.eq.b32 {{.*}}, [[BIT]], 0;
; CHECK-NOT: not.pred
define double @even(i32 %n, double %x, double %y) {
  %odd = trunc i32 %n to i1
  %even = xor i1 %odd, true
  %less = fcmp olt double %x, %y
  %c = or i1 %even, %less
  %r = select i1 %c, double %x, double %y
  ret double %r
}

; CHECK-LABEL: count(
; CHECK: add.s32 [[NEXT:%r[0-9]+]], [[N:%r[0-9]+]], 1;
; CHECK: selp.b32 {{.*}}, [[NEXT]], [[N]],
define i32 @count(i32 %n, float %x) {
  %c = fcmp ogt float %x, 0.0
  %one = zext i1 %c to i32
  %r = add i32 %n, %one
  ret i32 %r
}
