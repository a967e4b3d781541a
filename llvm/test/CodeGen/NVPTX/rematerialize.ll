; RUN: llc < %s -mtriple=nvptx64 -mcpu=sm_80 -verify-machineinstrs \
; RUN:   -nvptx-remat-free-registers=0 | FileCheck %s
; RUN: llc < %s -mtriple=nvptx64 -mcpu=sm_80 | FileCheck %s --check-prefix=ROOMY

@tile = addrspace(3) global [1024 x i32] poison

; Both addresses follow from one register, which alone lives through the loop.
; CHECK-LABEL: swizzled(
; CHECK: ld.param.b32 [[ROW:%r[0-9]+]], [swizzled_param_0]
; CHECK-NOT: xor
; CHECK: // %loop
; CHECK: xor.b32 [[FIRST:%r[0-9]+]], [[ROW]], 16;
; CHECK: use [[FIRST]]
; CHECK: xor.b32 [[SECOND:%r[0-9]+]], [[ROW]], 32;
; CHECK-NOT: xor
; CHECK: use [[SECOND]]
; CHECK-NOT: xor
; CHECK: use [[FIRST]]

; A function with registers to spare keeps its addresses.
; ROOMY-LABEL: swizzled(
; ROOMY-COUNT-2: xor.b32
; ROOMY: // %loop
define void @swizzled(i32 %row, i1 %again) {
entry:
  %first = xor i32 %row, 16
  %second = xor i32 %row, 32
  br label %loop
loop:
  call void asm sideeffect "use $0", "r"(i32 %first)
  call void asm sideeffect "use $0", "r"(i32 %second)
  call void asm sideeffect "use $0", "r"(i32 %first)
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; A symbol is no live value, so an index of 32 bits replaces a pointer of 64.
; CHECK-LABEL: generic_pointer(
; CHECK: ld.param.b32 [[INDEX:%r[0-9]+]], [generic_pointer_param_0]
; CHECK: // %loop
; CHECK: mul.wide.u32 [[OFFSET:%rd[0-9]+]], [[INDEX]], 4;
; CHECK: add.s64 [[ADDRESS:%rd[0-9]+]], %rd{{[0-9]+}}, [[OFFSET]];
; CHECK: use [[ADDRESS]]
define void @generic_pointer(i32 %index, i1 %again) {
entry:
  %wide = zext i32 %index to i64
  %address = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 %wide
  br label %loop
loop:
  call void asm sideeffect "use $0", "l"(ptr %address)
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; Two values would live in the place of one.
; CHECK-LABEL: sum_of_two(
; CHECK: add.s32
; CHECK: // %loop
; CHECK-NOT: add.s32
; CHECK: ret;
define void @sum_of_two(i32 %row, i32 %column, i1 %again) {
entry:
  %address = add i32 %row, %column
  br label %loop
loop:
  call void asm sideeffect "use $0", "r"(i32 %address)
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; Here the row is shared, and stays alive anyway.
; CHECK-LABEL: sum_with_shared_input(
; CHECK-NOT: add.s32
; CHECK: // %loop
; CHECK: add.s32
define void @sum_with_shared_input(i32 %row, i32 %column, i1 %again) {
entry:
  %address = add i32 %row, %column
  br label %loop
loop:
  call void asm sideeffect "use $0", "r"(i32 %address)
  store volatile i32 %row, ptr addrspace(3) @tile
  store volatile i32 %row, ptr addrspace(3) @tile
  store volatile i32 %row, ptr addrspace(3) @tile
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; Only the last four steps are repeated.
; CHECK-LABEL: long_chain(
; CHECK: mul.lo.s32
; CHECK: // %loop
; CHECK: xor.b32
; CHECK-NEXT: add.s32
; CHECK-NEXT: and.b32
; CHECK-NEXT: xor.b32
define void @long_chain(i32 %lane, i1 %again) {
entry:
  %a = mul i32 %lane, 37
  %b = xor i32 %a, 5
  %c = add i32 %b, 3
  %d = and i32 %c, 127
  %e = xor i32 %d, 64
  br label %loop
loop:
  call void asm sideeffect "use $0", "r"(i32 %e)
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; What is not an address stays out of the loop.
; CHECK-LABEL: bound(
; CHECK: xor.b32
; CHECK: // %loop
; CHECK-NOT: xor.b32
; CHECK: ret;
define void @bound(i32 %n) {
entry:
  %limit = xor i32 %n, 16
  br label %loop
loop:
  %i = call i32 asm sideeffect "next $0", "=r"()
  %again = icmp ult i32 %i, %limit
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
