; RUN: llc -mtriple=nvptx64 -mcpu=sm_80 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: cheap_second(
; CHECK:      setp.gt.s32 %p1,
; CHECK-NEXT: @!%p1 bra [[LOAD:\$L__BB[0-9_]+]];
; CHECK-NEXT: bra.uni [[XOR:\$L__BB[0-9_]+]];
; CHECK-NEXT: [[LOAD]]:
; CHECK:      ld.b32
; CHECK:      [[XOR]]:
; CHECK-NEXT: xor.b32
define i32 @cheap_second(i32 %n, ptr %p) {
  %c = icmp sle i32 %n, 7
  br i1 %c, label %load, label %xor
load:
  %a = load i32, ptr %p
  br label %end
xor:
  %b = xor i32 %n, 5
  br label %end
end:
  %r = phi i32 [ %a, %load ], [ %b, %xor ]
  %square = mul i32 %r, %r
  ret i32 %square
}

; CHECK-LABEL: cheap_first(
; CHECK:      setp.gt.s32 %p1,
; CHECK-NEXT: @%p1 bra
; CHECK-NEXT: // %bb
; CHECK-NEXT: xor.b32
define i32 @cheap_first(i32 %n, ptr %p) {
  %c = icmp sle i32 %n, 7
  br i1 %c, label %xor, label %load
xor:
  %b = xor i32 %n, 5
  br label %end
load:
  %a = load i32, ptr %p
  br label %end
end:
  %r = phi i32 [ %a, %load ], [ %b, %xor ]
  %square = mul i32 %r, %r
  ret i32 %square
}
