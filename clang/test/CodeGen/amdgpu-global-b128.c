// The cache bits are those of the table for llvm.amdgcn.av.* in AMDGPUUsage.

// REQUIRES: amdgpu-registered-target
// DEFINE: %{cc} = %clang_cc1 -triple amdgcn-amd-amdhsa -ffreestanding -O1 -S -o - %s
// DEFINE: %{check} = FileCheck %s --implicit-check-not="{{global_(load|store)}}"
// RUN: %{cc} -target-cpu gfx90a | %{check} --check-prefixes=CHECK,GFX90A
// RUN: %{cc} -target-cpu gfx942 | %{check} --check-prefixes=CHECK,GFX942
// RUN: %{cc} -target-cpu gfx942 -DSTRINGS | %{check} --check-prefixes=CHECK,GFX942
// RUN: %{cc} -target-cpu gfx950 | %{check} --check-prefixes=CHECK,GFX942
// RUN: %{cc} -target-cpu gfx1030 | %{check} --check-prefixes=CHECK,GFX1030
// RUN: %{cc} -target-cpu gfx1100 | %{check} --check-prefixes=CHECK,GFX1100
// RUN: %{cc} -target-cpu gfx1200 | %{check} --check-prefixes=CHECK,GFX1200
// RUN: %{cc} -target-cpu gfx1250 | %{check} --check-prefixes=CHECK,GFX1250

#include <gpuintrin.h>

typedef unsigned u4 __attribute__((ext_vector_type(4)));
typedef __attribute__((address_space(1))) u4 *pointer;

#ifdef STRINGS
#define COPY(constant, string) __builtin_amdgcn_global_store_b128(to, __builtin_amdgcn_global_load_b128(from, string), string)
#else
#define COPY(constant, string) __gpu_global_store_b128(to, __gpu_global_load_b128(from, constant), constant)
#endif

// CHECK-LABEL: copy_system:
// GFX90A: global_load_dwordx4 {{.*}}, off glc{{$}}
// GFX90A: global_store_dwordx4 {{.*}}, off{{$}}
// GFX942: global_load_dwordx4 {{.*}}, off sc0 sc1{{$}}
// GFX942: global_store_dwordx4 {{.*}}, off sc0 sc1{{$}}
// GFX1030: global_load_dwordx4 {{.*}}, off glc dlc{{$}}
// GFX1030: global_store_dwordx4 {{.*}}, off{{$}}
// GFX1100: global_load_b128 {{.*}}, off glc{{$}}
// GFX1100: global_store_b128 {{.*}}, off{{$}}
// GFX1200: global_load_b128 {{.*}}, off scope:SCOPE_SYS{{$}}
// GFX1200: global_store_b128 {{.*}}, off scope:SCOPE_SYS{{$}}
// GFX1250: global_load_b128 {{.*}}, off scope:SCOPE_SYS{{$}}
// GFX1250: global_store_b128 {{.*}}, off scope:SCOPE_SYS{{$}}
void copy_system(pointer to, pointer from) { COPY(__MEMORY_SCOPE_SYSTEM, ""); }

// CHECK-LABEL: copy_device:
// GFX90A: global_load_dwordx4 {{.*}}, off glc{{$}}
// GFX90A: global_store_dwordx4 {{.*}}, off{{$}}
// GFX942: global_load_dwordx4 {{.*}}, off sc1{{$}}
// GFX942: global_store_dwordx4 {{.*}}, off sc1{{$}}
// GFX1030: global_load_dwordx4 {{.*}}, off glc dlc{{$}}
// GFX1030: global_store_dwordx4 {{.*}}, off{{$}}
// GFX1100: global_load_b128 {{.*}}, off glc{{$}}
// GFX1100: global_store_b128 {{.*}}, off{{$}}
// GFX1200: global_load_b128 {{.*}}, off scope:SCOPE_DEV{{$}}
// GFX1200: global_store_b128 {{.*}}, off scope:SCOPE_DEV{{$}}
// GFX1250: global_load_b128 {{.*}}, off scope:SCOPE_DEV{{$}}
// GFX1250: global_store_b128 {{.*}}, off scope:SCOPE_DEV{{$}}
void copy_device(pointer to, pointer from) { COPY(__MEMORY_SCOPE_DEVICE, "agent"); }

// CHECK-LABEL: copy_clustr:
// GFX90A: global_load_dwordx4 {{.*}}, off glc{{$}}
// GFX90A: global_store_dwordx4 {{.*}}, off{{$}}
// GFX942: global_load_dwordx4 {{.*}}, off sc1{{$}}
// GFX942: global_store_dwordx4 {{.*}}, off sc1{{$}}
// GFX1030: global_load_dwordx4 {{.*}}, off glc dlc{{$}}
// GFX1030: global_store_dwordx4 {{.*}}, off{{$}}
// GFX1100: global_load_b128 {{.*}}, off glc{{$}}
// GFX1100: global_store_b128 {{.*}}, off{{$}}
// GFX1200: global_load_b128 {{.*}}, off scope:SCOPE_DEV{{$}}
// GFX1200: global_store_b128 {{.*}}, off scope:SCOPE_DEV{{$}}
// GFX1250: global_load_b128 {{.*}}, off scope:SCOPE_SE{{$}}
// GFX1250: global_store_b128 {{.*}}, off scope:SCOPE_SE{{$}}
void copy_clustr(pointer to, pointer from) { COPY(__MEMORY_SCOPE_CLUSTR, "cluster"); }

// CHECK-LABEL: copy_wrkgrp:
// GFX90A: global_load_dwordx4 {{.*}}, off{{$}}
// GFX90A: global_store_dwordx4 {{.*}}, off{{$}}
// GFX942: global_load_dwordx4 {{.*}}, off sc0{{$}}
// GFX942: global_store_dwordx4 {{.*}}, off sc0{{$}}
// GFX1030: global_load_dwordx4 {{.*}}, off glc{{$}}
// GFX1030: global_store_dwordx4 {{.*}}, off{{$}}
// GFX1100: global_load_b128 {{.*}}, off glc{{$}}
// GFX1100: global_store_b128 {{.*}}, off{{$}}
// GFX1200: global_load_b128 {{.*}}, off scope:SCOPE_SE{{$}}
// GFX1200: global_store_b128 {{.*}}, off scope:SCOPE_SE{{$}}
// GFX1250: global_load_b128 {{.*}}, off{{$}}
// GFX1250: global_store_b128 {{.*}}, off{{$}}
void copy_wrkgrp(pointer to, pointer from) { COPY(__MEMORY_SCOPE_WRKGRP, "workgroup"); }

// CHECK-LABEL: copy_wvfrnt:
// GFX90A: global_load_dwordx4 {{.*}}, off{{$}}
// GFX90A: global_store_dwordx4 {{.*}}, off{{$}}
// GFX942: global_load_dwordx4 {{.*}}, off{{$}}
// GFX942: global_store_dwordx4 {{.*}}, off{{$}}
// GFX1030: global_load_dwordx4 {{.*}}, off{{$}}
// GFX1030: global_store_dwordx4 {{.*}}, off{{$}}
// GFX1100: global_load_b128 {{.*}}, off{{$}}
// GFX1100: global_store_b128 {{.*}}, off{{$}}
// GFX1200: global_load_b128 {{.*}}, off{{$}}
// GFX1200: global_store_b128 {{.*}}, off{{$}}
// GFX1250: global_load_b128 {{.*}}, off{{$}}
// GFX1250: global_store_b128 {{.*}}, off{{$}}
void copy_wvfrnt(pointer to, pointer from) { COPY(__MEMORY_SCOPE_WVFRNT, "wavefront"); }

// CHECK-LABEL: copy_single:
// GFX90A: global_load_dwordx4 {{.*}}, off{{$}}
// GFX90A: global_store_dwordx4 {{.*}}, off{{$}}
// GFX942: global_load_dwordx4 {{.*}}, off{{$}}
// GFX942: global_store_dwordx4 {{.*}}, off{{$}}
// GFX1030: global_load_dwordx4 {{.*}}, off{{$}}
// GFX1030: global_store_dwordx4 {{.*}}, off{{$}}
// GFX1100: global_load_b128 {{.*}}, off{{$}}
// GFX1100: global_store_b128 {{.*}}, off{{$}}
// GFX1200: global_load_b128 {{.*}}, off{{$}}
// GFX1200: global_store_b128 {{.*}}, off{{$}}
// GFX1250: global_load_b128 {{.*}}, off{{$}}
// GFX1250: global_store_b128 {{.*}}, off{{$}}
void copy_single(pointer to, pointer from) { COPY(__MEMORY_SCOPE_SINGLE, "singlethread"); }

// CHECK-LABEL: generic_float:
// CHECK: global_load_{{dwordx4|b128}}
// CHECK: global_store_{{dwordx4|b128}}
typedef float f4 __attribute__((vector_size(16)));
void generic_float(f4 *to, const f4 *from) { COPY(__MEMORY_SCOPE_DEVICE, "agent-one-as"); }
