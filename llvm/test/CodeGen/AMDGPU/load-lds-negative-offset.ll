; RUN: llc -mtriple=amdgcn -mcpu=gfx900 < %s | FileCheck %s

; The load may read what the store wrote, so it has to stay behind it.
; CHECK: global_store_dword
; CHECK: global_load_dword v[0:1], off offset:-16 lds
define void @negative(ptr addrspace(1) %from, ptr addrspace(3) inreg %to, ptr addrspace(1) %other) {
  store i32 1, ptr addrspace(1) %other
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) %to, i32 4, i32 -16, i32 0)
  ret void
}
