// RUN: cp %s %t.c
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -fixit %t.c
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -Werror -O1 -emit-llvm -o - %t.c | FileCheck %s

// Neither the argument nor the result is converted after the fix-it.

// CHECK: bitcast float %x to i32
// CHECK-NEXT: @llvm.amdgcn.ds.bpermute
// CHECK-NEXT: bitcast i32 {{.*}} to float
float move(int lane, float x) { return __builtin_amdgcn_ds_bpermute(lane, x); }
