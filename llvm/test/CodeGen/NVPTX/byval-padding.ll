; RUN: llc < %s -mtriple=nvptx64 -mcpu=sm_80 | FileCheck %s
; RUN: %if ptxas-sm_80 && ptxas-isa-7.0 %{ llc < %s -mtriple=nvptx64 -mcpu=sm_80 | %ptxas-verify -arch=sm_80 %}

; A byval argument is all of its bytes, not only the members of its type.

%padded = type { i8, i64, i16 }
declare void @callee(ptr byval(%padded) align 8)

; CHECK-LABEL: caller(
; CHECK-DAG: st.param{{.*}}.b8 [param0],
; CHECK-DAG: st.param.b16 [param0+2],
; CHECK-DAG: st.param.b32 [param0+4],
; CHECK-DAG: st.param.b64 [param0+8],
; CHECK-DAG: st.param{{.*}} [param0+16],
; CHECK-DAG: st.param.b32 [param0+20],
define void @caller(ptr %p) {
  call void @callee(ptr byval(%padded) align 8 %p)
  ret void
}
