; RUN: opt -mtriple=nvptx64 -mcpu=sm_80 -passes=lower-gpu-math -S %s | FileCheck %s --check-prefixes=CHECK,NV
; RUN: opt -mtriple=amdgcn -mcpu=gfx942 -passes=lower-gpu-math -S %s | FileCheck %s --check-prefixes=CHECK,AMD,GFX9
; RUN: opt -mtriple=amdgcn -mcpu=gfx700 -passes=lower-gpu-math -S %s | FileCheck %s --check-prefixes=CHECK,AMD,GFX7

; NVPTX's backend would make 2^-10 of ldexp(1024, -30).
; CHECK-LABEL: @half(
; NV:      [[WIDE:%.*]] = fpext half %x to float
; NV-NEXT: [[RESULT:%.*]] = call float @llvm.ldexp.f32.i32(float [[WIDE]], i32 %n)
; NV-NEXT: fptrunc float [[RESULT]] to half
; AMD:     call half @llvm.ldexp.f16.i32(half %x, i32 %n)
define half @half(half %x, i32 %n) {
  %r = call half @llvm.ldexp.f16.i32(half %x, i32 %n)
  ret half %r
}

; CHECK-LABEL: @half_and_long(
; NV:   call float @llvm.ldexp.f32.i32(
; GFX9: call half @llvm.ldexp.f16.i64(half %x, i64 %n)
; GFX7: call half @llvm.ldexp.f16.i32(
define half @half_and_long(half %x, i64 %n) {
  %r = call half @llvm.ldexp.f16.i64(half %x, i64 %n)
  ret half %r
}

; CHECK-LABEL: @long(
; NV:       call double @llvm.ldexp.f64.i64(double %x, i64 %n)
; AMD:      [[LOW:%.*]] = call i64 @llvm.smax.i64(i64 %n, i64 -2147483648)
; AMD-NEXT: [[BOTH:%.*]] = call i64 @llvm.smin.i64(i64 [[LOW]], i64 2147483647)
; AMD-NEXT: [[INT:%.*]] = trunc i64 [[BOTH]] to i32
; AMD-NEXT: call double @llvm.ldexp.f64.i32(double %x, i32 [[INT]])
define double @long(double %x, i64 %n) {
  %r = call double @llvm.ldexp.f64.i64(double %x, i64 %n)
  ret double %r
}

; CHECK-LABEL: @wider_than_long(
; CHECK: call i128 @llvm.smax.i128(i128 %n, i128 -2147483648)
; CHECK: call float @llvm.ldexp.f32.i32(
define float @wider_than_long(float %x, i128 %n) {
  %r = call float @llvm.ldexp.f32.i128(float %x, i128 %n)
  ret float %r
}

; CHECK-LABEL: @shorts(
; NV:          call <2 x float> @llvm.ldexp.v2f32.v2i16(
; AMD-COUNT-2: sext i16 %{{.*}} to i32
define <2 x float> @shorts(<2 x float> %x, <2 x i16> %n) {
  %r = call <2 x float> @llvm.ldexp.v2f32.v2i16(<2 x float> %x, <2 x i16> %n)
  ret <2 x float> %r
}
