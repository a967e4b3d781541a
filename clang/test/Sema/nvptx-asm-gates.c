// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -target-feature +ptx74 -fsyntax-only -verify %s

void surfaces(int n, long surface) {
  asm volatile("sured.b.min.1d.u64.trap [%0, {%1}], %0;" ::"l"(surface), "r"(n)); // expected-error {{'sured.b.min.1d.u64.trap' needs PTX 8.1 or later}} expected-note {{to get PTX 8.1, use CUDA 12.1 or later, or pass '--cuda-feature=+ptx81'}}
  asm volatile("sured.b.add.1d.u64.trap [%0, {%1}], %0;" ::"l"(surface), "r"(n));
  asm volatile("sured.b.min.1d.u32.trap [%0, {%1}], %1;" ::"l"(surface), "r"(n));
}

void ampere(int n, float x, int *p) {
  asm volatile("{ .reg .pred skip; cp.async.ca.shared.global [%0], [%1], 4, skip; }" ::"r"(n), "l"(p)); // expected-error {{'cp.async.ca.shared.global' needs PTX 7.5 or later}} expected-note {{to get PTX 7.5, use CUDA 11.5 or later, or pass '--cuda-feature=+ptx75'}}
  asm volatile("cp.async.ca.shared.global [%0], [%1], 4, %0;" ::"r"(n), "l"(p));
  asm volatile("fence.acq_rel.cluster;"); // expected-error {{'fence.acq_rel.cluster' needs sm_90 or later and PTX 7.8 or later}} expected-note {{to get PTX 7.8, use CUDA 11.8 or later, or pass '--cuda-feature=+ptx78'}}
  asm volatile("fence.acq_rel.gpu;");
  asm volatile("max.xorsign.abs.f32 %0, %0, %0;" : "+f"(x)); // expected-error {{'max.xorsign.abs.f32' needs sm_86 or later}}
  asm volatile("max.NaN.f32 %0, %0, %0;" : "+f"(x));
  asm volatile("stmatrix.sync.aligned.m8n8.x1.shared.b16 [%0], {%0};" ::"r"(n)); // expected-error {{'stmatrix.sync.aligned.m8n8.x1.shared.b16' needs sm_90 or later and PTX 7.8 or later}} expected-note {{to get PTX 7.8, use CUDA 11.8 or later, or pass '--cuda-feature=+ptx78'}}
  asm volatile("ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%0}, [%0];" : "+r"(n));
}

__attribute__((target("sm_90,ptx80"))) void hopper(void) {
  asm volatile("setmaxnreg.inc.sync.aligned.u32 232;"); // expected-error {{'setmaxnreg.inc.sync.aligned.u32' needs sm_90a, sm_100f, sm_101f, sm_103f, sm_110f, sm_120f or sm_121f (or its 'a' form)}}
  asm volatile("griddepcontrol.wait;");
}

__attribute__((target("sm_110a,ptx90"))) void thor(int n, long descriptor) {
  asm volatile("{ .reg .pred p; tcgen05.mma.cta_group::1.kind::f16 [%0], %1, %1, %0, p, 3; }" ::"r"(n), "l"(descriptor)); // expected-error {{'tcgen05.mma.cta_group::1.kind::f16' needs sm_100f or sm_103f (or its 'a' form)}}
  asm volatile("{ .reg .pred p; tcgen05.mma.cta_group::1.kind::f16 [%0], %1, %1, %0, p; }" ::"r"(n), "l"(descriptor));
}

__attribute__((target("sm_100a,ptx90"))) void blackwell(int n, long descriptor) {
  asm volatile("{ .reg .pred p; tcgen05.mma.cta_group::1.kind::f16 [%0], %1, %1, %0, p, 3; }" ::"r"(n), "l"(descriptor));
  asm volatile("wgmma.fence.sync.aligned;"); // expected-error {{'wgmma.fence.sync.aligned' needs sm_90a}}
}
