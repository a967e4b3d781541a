; RUN: not llc -mtriple=amdgcn -mcpu=gfx942 -O0 -filetype=null %s 2>&1 | FileCheck %s --implicit-check-not=error
; RUN: opt -O2 %s | not llc -mtriple=amdgcn -mcpu=gfx942 -filetype=null 2>&1 | FileCheck %s --implicit-check-not=error

; Each mark is reported once, in the order of the source.
; CHECK: error: a.hip:2:1: hoisted
; CHECK: error: a.hip:9:3: twice

define void @twice() {
  call void @llvm.amdgcn.buffer.wbinvl1(), !gpu.fault !0
  call void @llvm.amdgcn.buffer.wbinvl1(), !gpu.fault !0
  ret void
}

define float @hoisted(i1 %c, float %x) {
  br i1 %c, label %then, label %join
then:
  %y = call float @llvm.amdgcn.tanh.f32(float %x), !gpu.fault !1
  br label %join
join:
  %r = phi float [ %y, %then ], [ 0.0, %0 ]
  ret float %r
}

define void @never_compiled(float %x) {
  %unused = call float @llvm.amdgcn.tanh.f32(float %x), !gpu.fault !2
  ret void
unreachable:
  call void @llvm.amdgcn.buffer.wbinvl1(), !gpu.fault !2
  ret void
}

define void @malformed() {
  call void @llvm.amdgcn.s.barrier(), !gpu.fault !{i32 1}
  ret void
}

!0 = !{!"a.hip", i32 9, i32 3, !"twice"}
!1 = !{!"a.hip", i32 2, i32 1, !"hoisted"}
!2 = !{!"a.hip", i32 1, i32 1, !"never compiled"}
