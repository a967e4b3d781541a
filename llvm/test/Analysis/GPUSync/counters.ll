; RUN: opt -passes='print<gpu-effects>' -disable-output %s 2>&1 | FileCheck %s
; RUN: opt -passes=check-gpu-sync -disable-output %s 2>&1 | FileCheck %s --check-prefix=WARN --implicit-check-not=warning

target triple = "amdgcn-amd-amdhsa"

; Each generation has its own layout for the operand of s_waitcnt.
; CHECK-LABEL: Effects of 'gfx9':
; CHECK-NEXT: wait queue=vmcnt count=17
; CHECK-NEXT: wait queue=lgkmcnt count=2
; CHECK-NEXT: Effects of 'gfx11':
; CHECK-NEXT: wait queue=vmcnt count=17
; CHECK-NEXT: wait queue=lgkmcnt count=2
; CHECK-NEXT: Effects of
define void @gfx9() "target-cpu"="gfx942" {
  call void @llvm.amdgcn.s.waitcnt(i32 u0x4f71)
  call void @llvm.amdgcn.s.waitcnt(i32 u0xc27f)
  ret void
}

define void @gfx11() "target-cpu"="gfx1100" {
  call void @llvm.amdgcn.s.waitcnt(i32 u0x47f7)
  call void @llvm.amdgcn.s.waitcnt(i32 u0xfc27)
  ret void
}

; WARN: warning: gfx12, entry: this uses the result of a load that may still be in flight; put 's_wait_dscnt 0' between them, since the wait for 'kmcnt' does not count it
define amdgpu_kernel void @gfx12(ptr addrspace(1) %p) "target-cpu"="gfx1201" {
entry:
  %v = call i32 asm sideeffect "ds_load_b32 $0, $1", "=v,v"(i32 0), !gpu.effects !0
  call void @llvm.amdgcn.s.wait.kmcnt(i16 0)
  store i32 %v, ptr addrspace(1) %p
  ret void
}

!0 = !{!"start queue=dscnt out=$0"}
