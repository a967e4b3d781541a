// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -emit-llvm -o - %s | FileCheck %s

// CHECK: [[SIZE:%.*]] = trunc i64 {{.*}} to i32
// CHECK: call void @llvm.nvvm.cp.async.ca.shared.global.4.s({{.*}}, i32 [[SIZE]])
void f(__attribute__((address_space(3))) void *to, __attribute__((address_space(1))) void *from, long size) {
  __nvvm_cp_async_ca_shared_global_4(to, from, size);
}
