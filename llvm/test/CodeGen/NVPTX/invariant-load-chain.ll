; RUN: llc < %s -mtriple=nvptx64 -mcpu=sm_80 | FileCheck %s

; An address that is many steps away from a read-only parameter is read-only.
; CHECK-LABEL: twelfth_row(
; CHECK: ld.global.nc.b32
define ptx_kernel void @twelfth_row(ptr noalias readonly %row0, i64 %stride, ptr %out) {
  %row1 = getelementptr i8, ptr %row0, i64 %stride
  %row2 = getelementptr i8, ptr %row1, i64 %stride
  %row3 = getelementptr i8, ptr %row2, i64 %stride
  %row4 = getelementptr i8, ptr %row3, i64 %stride
  %row5 = getelementptr i8, ptr %row4, i64 %stride
  %row6 = getelementptr i8, ptr %row5, i64 %stride
  %row7 = getelementptr i8, ptr %row6, i64 %stride
  %row8 = getelementptr i8, ptr %row7, i64 %stride
  %row9 = getelementptr i8, ptr %row8, i64 %stride
  %row10 = getelementptr i8, ptr %row9, i64 %stride
  %row11 = getelementptr i8, ptr %row10, i64 %stride
  %row12 = getelementptr i8, ptr %row11, i64 %stride
  %v = load i32, ptr %row12
  store i32 %v, ptr %out
  ret void
}
