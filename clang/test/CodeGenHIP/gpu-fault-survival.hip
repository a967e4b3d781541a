// REQUIRES: amdgpu-registered-target
// DEFINE: %{cc} = %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -fcuda-is-device -O2
// RUN: %{cc} -emit-obj -o %t.o -verify=expected %s
// RUN: %{cc} -emit-obj -o %t.o -verify=none -DREMOVED %s
// RUN: %{cc} -emit-llvm -disable-llvm-passes -o - -DREMOVED %s | FileCheck %s --check-prefix=MARK
// RUN: %{cc} -emit-llvm-bc -flto=full -o %t.bc -DLATE %s
// RUN: not llc -filetype=null %t.bc 2>&1 | FileCheck %s --check-prefix=LINK

// A fault that only the backend would stumble on is an error if the optimizer keeps it.

#define DEVICE __attribute__((device))
#define KERNEL __attribute__((global))

#if defined(REMOVED)
// none-no-diagnostics
// MARK: call void @llvm.amdgcn.buffer.wbinvl1(), !gpu.fault ![[FAULT:[0-9]+]]
// MARK: ![[FAULT]] = !{!"{{.*}}gpu-fault-survival.hip", i32 [[#@LINE+3]], i32 5, !"'__builtin_amdgcn_buffer_wbinvl1' needs {{.*}}; compiling for gfx942"}
static DEVICE void flush(bool wanted) {
  if (wanted)
    __builtin_amdgcn_buffer_wbinvl1();
}

KERNEL void flag() { flush(false); }

KERNEL void unrolled() {
  for (int i = 0; i < 4; ++i)
    flush(i == 4);
}
#elif defined(LATE)
KERNEL void late(int n) {
  // LINK: gpu-fault-survival.hip:[[#@LINE+2]]:5: '__builtin_amdgcn_buffer_wbinvl1' needs
  if (n)
    __builtin_amdgcn_buffer_wbinvl1();
}
#else
KERNEL void after_wave_loop(int *p) {
  for (int step = __builtin_amdgcn_wavefrontsize() / 2; step > 0; step /= 2)
    p[0] += p[step];
  __builtin_amdgcn_buffer_wbinvl1(); // expected-error {{'__builtin_amdgcn_buffer_wbinvl1' needs}}
}

KERNEL void live_guard(int n) {
  if (__builtin_amdgcn_wavefrontsize() == 32 || n)
    __builtin_amdgcn_buffer_wbinvl1(); // expected-error {{'__builtin_amdgcn_buffer_wbinvl1' needs}}
}
#endif
