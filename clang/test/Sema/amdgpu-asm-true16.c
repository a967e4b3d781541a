// REQUIRES: amdgpu-registered-target
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx1100 -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx1100 -target-feature -real-true16 -DWHOLE -emit-obj -o %t.o -verify=whole %s
// whole-no-diagnostics

void halves(unsigned word, _Float16 half, float x) {
  asm volatile("v_add_f16 %0, %0, %0" : "+v"(word));         // expected-error {{this operand of 'v_add_f16' must be a 16-bit "v" register in the true16 mode of gfx1100; give %0 a 16-bit type or write '%0.l', or turn the mode off}} expected-note {{to turn it off, pass '-Xclang -target-feature -Xclang -real-true16'}}
  asm volatile("v_mov_b32 %0, %1" : "=v"(word) : "v"(half)); // expected-error {{this operand of 'v_mov_b32' must be a 32-bit "v" register in the true16 mode of gfx1100; give %1 a 32-bit type, or turn the mode off}} expected-note {{to turn it off, pass '-Xclang -target-feature -Xclang -real-true16'}}
  asm volatile("v_add_f16 %0, %0, %0" : "+v"(half));
#ifndef WHOLE
  asm volatile("v_add_f16 %0.l, %0.l, %0.h" : "+v"(word));
#endif
}
