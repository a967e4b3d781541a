// REQUIRES: nvptx-registered-target
// RUN: echo binary > %t
// RUN: %clang_cc1 -triple nvptx64 -fcuda-is-device -fgpu-rdc -O1 -S -o - %s | FileCheck %s --check-prefix=PTX
// RUN: %clang_cc1 -triple x86_64-linux -target-sdk-version=12.0 -fcuda-include-gpubinary %t -emit-llvm -o - %s | FileCheck %s --check-prefixes=HOST,OWN
// RUN: %clang_cc1 -triple x86_64-linux -target-sdk-version=12.0 -fgpu-rdc --offload-new-driver -emit-llvm -o - %s | FileCheck %s --check-prefixes=HOST,ENTRY

#include "Inputs/cuda.h"

// PTX-DAG: .visible .global .attribute(.managed) .align 4 .u32 hits = 3;
// HOST-DAG: @hits = {{.*}}externally_initialized global ptr null
// ENTRY-DAG: @.offloading.entry.hits = {{.*}} i32 1, ptr @hits, {{.*}}, i64 4, i64 0, ptr @__cuda_managed_handle }
__attribute__((managed)) int hits = 3;

// PTX-DAG: .extern .global .attribute(.managed) .align 4 .b8 table[16];
// HOST-DAG: @table = external {{.*}}global ptr
extern __attribute__((managed)) int table[4];

__global__ void count() { hits += table[1]; }

// OWN-DAG: @llvm.global_ctors = {{.*}} i32 101, ptr @__cuda_module_ctor
// HOST-LABEL: define {{.*}} @__cxx_global_var_init
// HOST: call ptr @hits.get()
int *address = &hits;

// HOST-LABEL: define {{.*}} @_Z6secondv
// HOST: [[TABLE:%.*]] = call ptr @table.get()
// HOST: getelementptr {{.*}} [[TABLE]]
int second() { return table[1]; }

// HOST-LABEL: define {{.*}} @_Z4listv
// HOST: call ptr @hits.get()
// HOST: call ptr @table.get()
int list() {
  int *both[] = {&hits, table};
  return *both[1];
}

// HOST-LABEL: define internal ptr @hits.get()
// HOST: [[HANDLE:%.*]] = load ptr, ptr @__cuda_managed_handle
// HOST: call i8 @__cudaInitModule(ptr [[HANDLE]])

// OWN-LABEL: define internal void @__cuda_register_globals(ptr %0)
// OWN: store ptr %0, ptr @__cuda_managed_handle
// OWN: call void @__cudaRegisterManagedVar(ptr %0, ptr @hits, ptr [[NAME:.*]], ptr [[NAME]], i32 0, i64 4, i32 0, i32 0)
// OWN: call void @__cudaRegisterManagedVar(ptr %0, ptr @table, {{.*}}, i32 1, i64 16, i32 0, i32 0)
