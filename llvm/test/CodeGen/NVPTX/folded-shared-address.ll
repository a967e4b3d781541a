; RUN: llc -mtriple=nvptx64 -mcpu=sm_90 < %s | FileCheck %s --implicit-check-not=cvta

@shared = external addrspace(3) global [0 x i8], align 16

; CHECK-LABEL: .entry barriers(
; CHECK: add.s32 {{.*}}, 8;
; CHECK: mbarrier.init
; CHECK: add.s32 {{.*}}, 16;
; CHECK: mbarrier.init
define ptx_kernel void @barriers() {
  call void asm sideeffect "mbarrier.init.shared.b64 [$0], 1;", "r"(i32 ptrtoint (ptr addrspace(3) addrspacecast (ptr getelementptr inbounds (i8, ptr addrspacecast (ptr addrspace(3) @shared to ptr), i64 8) to ptr addrspace(3)) to i32))
  call void asm sideeffect "mbarrier.init.shared.b64 [$0], 1;", "r"(i32 xor (i32 ptrtoint (ptr addrspace(3) addrspacecast (ptr getelementptr inbounds (i8, ptr addrspacecast (ptr addrspace(3) @shared to ptr), i64 16) to ptr addrspace(3)) to i32), i32 128))
  ret void
}
