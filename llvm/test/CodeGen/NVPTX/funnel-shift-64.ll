; RUN: llc -mtriple=nvptx64 -mcpu=sm_80 < %s | FileCheck %s

; CHECK-LABEL: left(
; CHECK-DAG: ld.param.b64 [[HIGH:%rd[0-9]+]], [left_param_0]
; CHECK-DAG: ld.param.b64 [[LOW:%rd[0-9]+]], [left_param_1]
; CHECK-DAG: and.b32 [[N:%r[0-9]+]], {{.*}}, 63;
; CHECK-DAG: sub.s32 [[REST:%r[0-9]+]], 64, [[N]];
; CHECK-DAG: shl.b64 {{.*}}, [[HIGH]], [[N]];
; CHECK-DAG: shr.u64 {{.*}}, [[LOW]], [[REST]];
; CHECK:     or.b64
define i64 @left(i64 %high, i64 %low, i64 %n) {
  %r = call i64 @llvm.fshl.i64(i64 %high, i64 %low, i64 %n)
  ret i64 %r
}

; CHECK-LABEL: right(
; CHECK-DAG: ld.param.b64 [[HIGH:%rd[0-9]+]], [right_param_0]
; CHECK-DAG: ld.param.b64 [[LOW:%rd[0-9]+]], [right_param_1]
; CHECK-DAG: and.b32 [[N:%r[0-9]+]], {{.*}}, 63;
; CHECK-DAG: sub.s32 [[REST:%r[0-9]+]], 64, [[N]];
; CHECK-DAG: shl.b64 {{.*}}, [[HIGH]], [[REST]];
; CHECK-DAG: shr.u64 {{.*}}, [[LOW]], [[N]];
; CHECK:     or.b64
define i64 @right(i64 %high, i64 %low, i64 %n) {
  %r = call i64 @llvm.fshr.i64(i64 %high, i64 %low, i64 %n)
  ret i64 %r
}
