; RUN: opt < %s -S -passes=inline -inline-threshold=0 -inline-instr-cost=100 \
; RUN:   | FileCheck %s --check-prefixes=CHECK,BONUS
; RUN: opt < %s -S -passes=inline -inline-threshold=0 -inline-instr-cost=100 \
; RUN:   -nvptx-inline-arg-alloca-bonus=0 | FileCheck %s --check-prefixes=CHECK,PLAIN

; A callee that is too costly otherwise is inlined where that frees a variable
; from local memory.

target triple = "nvptx64-nvidia-cuda"

declare void @work(i32)

define void @callee(ptr %p) {
  %v = load i32, ptr %p
  call void @work(i32 %v)
  call void @work(i32 %v)
  call void @work(i32 %v)
  ret void
}

; CHECK-LABEL: define void @passes_local(
; BONUS-NOT: call void @callee
; BONUS: call void @work
; PLAIN: call void @callee
define void @passes_local(i32 %v) {
  %pair = alloca [2 x i32]
  %second = getelementptr i32, ptr %pair, i64 1
  store i32 %v, ptr %second
  call void @callee(ptr %second)
  ret void
}

; CHECK-LABEL: define void @passes_parameter(
; CHECK-NEXT: call void @callee
define void @passes_parameter(ptr %p) {
  call void @callee(ptr %p)
  ret void
}


; CHECK-LABEL: define void @passes_captured_reference(
; BONUS-NOT: call void @callee
; BONUS: call void @work
; PLAIN: call void @callee
define void @passes_captured_reference(ptr %closure) {
  %p = load ptr, ptr %closure
  call void @callee(ptr %p)
  ret void
}

; What a kernel's parameter points to is in global memory.
; CHECK-LABEL: define ptx_kernel void @passes_table_entry(
; CHECK-COUNT-2: call void @callee
define ptx_kernel void @passes_table_entry(ptr %table) {
  %p = load ptr, ptr %table
  call void @callee(ptr %p)
  call void @callee(ptr %p)
  ret void
}

; A bonus that pays for one copy does not pay for four.
; RUN: opt < %s -S -passes=inline -inline-threshold=0 -inline-instr-cost=100 \
; RUN:   -nvptx-inline-arg-alloca-bonus=100 | FileCheck %s --check-prefix=BUDGET
; BUDGET-LABEL: define void @passes_local(
; BUDGET: call void @work
; BUDGET-LABEL: define void @passes_local_often(
; BUDGET-COUNT-4: call void @callee
define void @passes_local_often() {
  %v = alloca i32
  call void @callee(ptr %v)
  call void @callee(ptr %v)
  call void @callee(ptr %v)
  call void @callee(ptr %v)
  ret void
}
