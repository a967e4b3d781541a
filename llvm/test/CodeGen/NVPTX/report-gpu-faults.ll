; RUN: llc -mtriple=nvptx64 -mcpu=sm_75 -O0 < %s | FileCheck %s --check-prefix=GUARDED
; RUN: not llc -mtriple=nvptx64 -mcpu=sm_70 -O0 -filetype=null %s 2>&1 | FileCheck %s

; CHECK: error: a.cu:4:7: needs sm_80
; GUARDED: .func guarded
; GUARDED-NOT: redux

@arch = private constant [12 x i8] c"__CUDA_ARCH\00"

define void @guarded() {
  %arch = call i32 @llvm.nvvm.reflect(ptr @arch)
  %taken = icmp eq i32 %arch, 700
  br i1 %taken, label %then, label %join
then:
  %sum = call i32 @llvm.nvvm.redux.sync.add(i32 1, i32 -1), !gpu.fault !0
  br label %join
join:
  ret void
}

!0 = !{!"a.cu", i32 4, i32 7, !"needs sm_80"}
