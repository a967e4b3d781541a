; RUN: llc -mtriple=amdgcn -mcpu=gfx942 -O0 < %s | FileCheck %s --implicit-check-not=wbinvl1

; Neither a case that is never taken nor the function that it calls is reported.
; CHECK: s_endpgm
define amdgpu_kernel void @kernel() {
  switch i32 1, label %dead [ i32 1, label %done ]
dead:
  call void @flush()
  br label %done
done:
  ret void
}

define internal void @flush() {
  call void @llvm.amdgcn.buffer.wbinvl1(), !gpu.fault !0
  ret void
}

!0 = !{!"flush.hip", i32 1, i32 1, !"no such instruction"}
