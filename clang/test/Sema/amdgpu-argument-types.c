// Builtins with custom type checking used to crash on these.

// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -fsyntax-only -verify %s

typedef _Float16 h2 __attribute__((ext_vector_type(2)));

void f(h2 *p, h2 v) {
  __builtin_amdgcn_flat_atomic_fadd_v2f16(p, v);
  __builtin_amdgcn_flat_atomic_fadd_v2f16(p);      // expected-error {{too few arguments}}
  __builtin_amdgcn_flat_atomic_fadd_v2f16(1, v);   // expected-error {{passing 'int' to parameter of incompatible type}}
  __builtin_amdgcn_flat_atomic_fadd_v2f16(p, 1.0); // expected-error {{passing 'double' to parameter of incompatible type}}
  if (__builtin_amdgcn_is_invocable())             // expected-error {{too few arguments}}
    return;
}
