; RUN: llc < %s -mtriple=nvptx64 -mcpu=sm_80 | FileCheck %s

@tile = addrspace(3) global [16384 x i8] poison, align 16
@words = addrspace(3) global [16384 x i8] poison, align 4

; The address of a swizzled tile, as CuTe computes it.
; CHECK-LABEL: swizzled(
; CHECK: ld.shared.v4.b32
; CHECK-COUNT-4: st.shared.b32
; CHECK-NEXT: ret;
define void @swizzled(i32 %lane, i32 %warp) {
  %scaled = shl i32 %lane, 3
  %column = and i32 %scaled, 504
  %phase = and i32 %lane, 56
  %swizzle = xor i32 %column, %phase
  %row = mul i32 %warp, 1536
  %element = add i32 %swizzle, %row
  %wide = zext i32 %element to i64
  %from = getelementptr i16, ptr addrspace(3) @tile, i64 %wide
  %v = load <4 x i32>, ptr addrspace(3) %from, align 2
  ; The variable's own alignment is the limit.
  %to = getelementptr i16, ptr addrspace(3) @words, i64 %wide
  store <4 x i32> %v, ptr addrspace(3) %to, align 2
  ret void
}

; The least aligned term decides.
; CHECK-LABEL: either_offset(
; CHECK-COUNT-2: ld.shared.{{b64|v2.b32}}
define <4 x i32> @either_offset(i32 %lane, i32 %warp, i1 %odd) {
  %scaled = shl i32 %lane, 3
  %column = and i32 %scaled, 504
  %phase = select i1 %odd, i32 4, i32 -16
  %swizzle = xor i32 %column, %phase
  %row = mul i32 %warp, 1536
  %element = sub i32 %row, %swizzle
  %wide = sext i32 %element to i64
  %from = getelementptr i16, ptr addrspace(3) @tile, i64 %wide
  %v = load <4 x i32>, ptr addrspace(3) %from, align 2
  ret <4 x i32> %v
}

; A shift by an unknown amount may shift by nothing.
; CHECK-LABEL: unknown_shift(
; CHECK-COUNT-2: ld.shared.b16
define i32 @unknown_shift(i64 %lane, i64 %amount) {
  %element = shl i64 %lane, %amount
  %from = getelementptr i16, ptr addrspace(3) @tile, i64 %element
  %v = load i32, ptr addrspace(3) %from, align 2
  ret i32 %v
}
