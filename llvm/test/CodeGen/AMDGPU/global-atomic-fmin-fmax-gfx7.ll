; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 -filetype=obj -o /dev/null %s

; CHECK-LABEL: {{^}}max_f64:
; CHECK: {{flat|buffer}}_atomic_fmax_x2
define amdgpu_kernel void @max_f64(ptr addrspace(1) %p) {
  atomicrmw fmax ptr addrspace(1) %p, double 1.0 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !{}
  ret void
}

; CHECK-LABEL: {{^}}min_f32:
; CHECK: {{flat|buffer}}_atomic_fmin
define float @min_f32(ptr addrspace(1) %p) {
  %old = atomicrmw fmin ptr addrspace(1) %p, float 1.0 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !{}
  ret float %old
}
