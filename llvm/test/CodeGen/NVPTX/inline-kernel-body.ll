; RUN: opt < %s -S -passes=inline -inline-threshold=0 -inline-instr-cost=1000 \
; RUN:   | FileCheck %s --check-prefixes=CHECK,SMALL
; RUN: opt < %s -S -passes=inline -inline-threshold=0 -inline-instr-cost=40000 \
; RUN:   | FileCheck %s --check-prefixes=CHECK,LARGE

; A callee that is too costly otherwise is inlined into a kernel that calls it
; once. The more uses it has, the smaller it must be.

target triple = "nvptx64-nvidia-cuda"

declare void @work()

define linkonce_odr void @body() {
  call void @work()
  call void @work()
  call void @work()
  call void @work()
  ret void
}

define linkonce_odr void @common() {
  call void @work()
  call void @work()
  call void @work()
  call void @work()
  ret void
}

; CHECK-LABEL: define ptx_kernel void @only_user(
; CHECK-NEXT: call void @work
define ptx_kernel void @only_user() {
  call void @body()
  ret void
}

; CHECK-LABEL: define ptx_kernel void @one_of_several_users(
; SMALL-NEXT: call void @work
; LARGE-NEXT: call void @common
define ptx_kernel void @one_of_several_users() {
  call void @common()
  ret void
}

; CHECK-LABEL: define ptx_kernel void @calls_twice(
; CHECK-COUNT-2: call void @common
define ptx_kernel void @calls_twice() {
  call void @common()
  call void @common()
  ret void
}

; CHECK-LABEL: define void @no_kernel(
; CHECK-NEXT: call void @common
define void @no_kernel() {
  call void @common()
  ret void
}
