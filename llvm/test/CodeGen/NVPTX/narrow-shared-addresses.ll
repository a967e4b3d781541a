; RUN: llc < %s -mtriple=nvptx64 -mcpu=sm_80 | FileCheck %s

@tile = addrspace(3) global [1024 x i32] poison

; The sums may wrap, and yet the accesses share a register.
; CHECK-LABEL: neighbours(
; CHECK: ld.shared.b32 %r{{[0-9]+}}, [[[ROW:%rd[0-9]+]]+132];
; CHECK: st.shared.b32 [[[ROW]]+-264],
define void @neighbours(i32 %i) {
  %below = add i32 %i, 33
  %below.wide = zext i32 %below to i64
  %from = getelementptr i32, ptr addrspace(3) @tile, i64 %below.wide
  %v = load i32, ptr addrspace(3) %from
  %above = add i32 %i, -66
  %above.wide = zext i32 %above to i64
  %to = getelementptr i32, ptr addrspace(3) @tile, i64 %above.wide
  store i32 %v, ptr addrspace(3) %to
  ret void
}

; CHECK-LABEL: for_assembly(
; CHECK-NOT: add.s64
; CHECK: add.s32 [[ADDRESS:%r[0-9]+]], %r{{[0-9]+}}, 64;
; CHECK: use [[ADDRESS]]
define void @for_assembly(i32 %i) {
  %next = add i32 %i, 16
  %wide = zext i32 %next to i64
  %place = getelementptr i32, ptr addrspace(3) @tile, i64 %wide
  %number = ptrtoint ptr addrspace(3) %place to i64
  %low = trunc i64 %number to i32
  call void asm sideeffect "use $0", "r"(i32 %low)
  ret void
}

; A narrower sum does wrap, and a pointer that is not used may lie anywhere.
; CHECK-LABEL: left_alone(
; CHECK: ld.shared.b32 %r{{[0-9]+}}, [%rd{{[0-9]+}}];
; CHECK: mul.wide.u32
define ptr addrspace(3) @left_alone(i8 %i, i32 %j) {
  %next = add i8 %i, 1
  %wide = zext i8 %next to i64
  %place = getelementptr i32, ptr addrspace(3) @tile, i64 %wide
  %v = load i32, ptr addrspace(3) %place
  %far = add i32 %v, 1
  %far.wide = zext i32 %far to i64
  %pointer = getelementptr i32, ptr addrspace(3) @tile, i64 %far.wide
  ret ptr addrspace(3) %pointer
}
