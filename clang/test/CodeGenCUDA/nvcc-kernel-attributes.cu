// REQUIRES: nvptx-registered-target
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_90 -target-feature +ptx90 -fcuda-is-device -S -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple x86_64 -aux-triple nvptx64 -emit-llvm-only %s
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -fcuda-is-device -fsyntax-only -DWRONG -verify %s

#define KERNEL(...) __attribute__((global, __VA_ARGS__)) void

#ifndef WRONG
// CHECK-LABEL: .func {{.*}}helper
// CHECK: .local_maxnreg 32
__attribute__((device, local_maxnreg(32))) void helper() {}

// CHECK-LABEL: .entry {{.*}}clustered
// CHECK: .explicitcluster
// CHECK: .reqnctapercluster 2, 1, 1
KERNEL(cluster_dims(2))
clustered() {}

// CHECK-LABEL: .entry {{.*}}sized
// CHECK: .reqntid 32, 4, 1
// CHECK: .reqnctapercluster 2, 2, 1
// CHECK: .blocksareclusters
KERNEL(block_size(32, 4, 1, 2, 2, 1))
sized() {}

// CHECK-LABEL: .entry {{.*}}bounded
// CHECK: .maxclusterrank 4
KERNEL(launch_bounds(128, 1, 4))
bounded() {}

// CHECK-LABEL: .entry {{.*}}limited
// CHECK: .maxnreg 40
template <int N>
KERNEL(maxnreg(N))
limited() {}
template __attribute__((global)) void limited<40>();
#else
__attribute__((global, cluster_dims(2))) void a();     // expected-error {{it needs sm_90 or later}}
__attribute__((global, block_size(1, 1, 1))) void b(); // expected-error {{it needs sm_90 or later and PTX 9.0}}
__attribute__((global, maxnreg(0))) void c();          // expected-error {{must have positive arguments}}
__attribute__((device, maxnreg(32))) void d();         // expected-error {{is allowed only on a kernel}}
#endif
