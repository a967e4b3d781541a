; RUN: llc -mtriple=nvptx64 -mcpu=sm_80 < %s | FileCheck %s

; CHECK-LABEL: shift_stays(
; CHECK: shr.u32 [[SHIFTED:%r[0-9]+]], {{.*}}, 20;
; CHECK: and.b32 {{.*}}, [[SHIFTED]], 2047;
define i32 @shift_stays(i32 %n, ptr %p) {
  %shifted = lshr i32 %n, 20
  store i32 %shifted, ptr %p
  %r = and i32 %shifted, 2047
  ret i32 %r
}

; CHECK-LABEL: row(
; CHECK-NOT: shl
; CHECK:     mul.wide.u32 {{.*}}, 64;
define i64 @row(i32 %n) {
  %index = shl nuw i32 %n, 3
  %wide = zext i32 %index to i64
  %r = shl i64 %wide, 3
  ret i64 %r
}

; CHECK-LABEL: may_wrap(
; CHECK: shl.b32 [[INDEX:%r[0-9]+]], {{.*}}, 3;
; CHECK: mul.wide.u32 {{.*}}, [[INDEX]], 8;
define i64 @may_wrap(i32 %n) {
  %index = shl i32 %n, 3
  %wide = zext i32 %index to i64
  %r = shl i64 %wide, 3
  ret i64 %r
}

; CHECK-LABEL: factor_too_large(
; CHECK: shl.b32 [[INDEX:%r[0-9]+]], {{.*}}, 20;
; CHECK: mul.wide.u32 {{.*}}, [[INDEX]], 4096;
define i64 @factor_too_large(i32 %n) {
  %index = shl nuw i32 %n, 20
  %wide = zext i32 %index to i64
  %r = shl i64 %wide, 12
  ret i64 %r
}
