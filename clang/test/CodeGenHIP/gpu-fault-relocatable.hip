// REQUIRES: amdgpu-registered-target
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -fcuda-is-device -fgpu-rdc -verify=unused -emit-llvm -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -fcuda-is-device -fgpu-rdc -verify -DUSED -emit-llvm -o /dev/null %s

// The linker drops a function that no kernel calls, or else reports the mark.
// unused-no-diagnostics
// CHECK: call void @llvm.amdgcn.buffer.wbinvl1(), !gpu.fault
__attribute__((device)) void flush() {
  __builtin_amdgcn_buffer_wbinvl1(); // expected-error {{compiling for gfx942}}
}

#ifdef USED
__attribute__((global)) void kernel() {
  flush(); // expected-note {{called by 'kernel'}}
}
#endif
