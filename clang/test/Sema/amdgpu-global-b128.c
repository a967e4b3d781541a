// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -fsyntax-only -verify -xc++ %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -fsyntax-only -verify=expected,hip -xhip -fcuda-is-device %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -fsyntax-only -verify -xcl -cl-std=CL2.0 %s

#ifdef __OPENCL_C_VERSION__
#define GLOBAL __global
#define LDS __local
#define PRIVATE __private
#else
#define GLOBAL __attribute__((address_space(1)))
#define LDS __attribute__((address_space(3)))
#define PRIVATE __attribute__((address_space(5)))
#endif

typedef unsigned ext __attribute__((ext_vector_type(4)));
typedef unsigned gnu __attribute__((vector_size(16)));
typedef float real __attribute__((ext_vector_type(4)));

#ifdef __HIP__
__attribute__((device))
#endif
void f(GLOBAL ext *e, const GLOBAL gnu *g, real *r, LDS ext *lds, PRIVATE ext *stack, int scope) {
  __builtin_amdgcn_global_store_b128(e, __builtin_amdgcn_global_load_b128(g, "agent"), __MEMORY_SCOPE_SYSTEM);
  __builtin_amdgcn_global_store_b128(r, __builtin_amdgcn_global_load_b128(r, __MEMORY_SCOPE_DEVICE), "");

  __builtin_amdgcn_global_load_b128(lds, "");        // expected-error {{requires a global or generic pointer}}
  __builtin_amdgcn_global_store_b128(stack, *e, ""); // expected-error {{requires a global or generic pointer}}
  __builtin_amdgcn_global_load_b128(e, "gpu");       // expected-error {{did you mean '__MEMORY_SCOPE_DEVICE'?}}
  __builtin_amdgcn_global_load_b128(e, scope);       // expected-error {{must be a constant}}
#ifdef __HIP__
  __attribute__((shared)) ext Tile[4];
  __builtin_amdgcn_global_load_b128(&Tile[1], ""); // hip-error {{requires a global or generic pointer}}
#endif
}
