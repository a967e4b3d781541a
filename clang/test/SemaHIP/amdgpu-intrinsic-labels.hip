// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx906 -fcuda-is-device -fsyntax-only -verify -verify-ignore-unexpected=note %s

#define DEVICE __attribute__((device))
typedef int Resource __attribute__((ext_vector_type(4)));

DEVICE float load(Resource, int, int, int) __asm("llvm.amdgcn.raw.buffer.load.f32");
DEVICE float misspelt(Resource, int, int, int) __asm("llvm.amdgcn.raw.bufer.load.f32");
DEVICE float too_short(Resource, int, int) __asm("llvm.amdgcn.struct.buffer.load.f32");
DEVICE float add(float, Resource, int, int, int) __asm("llvm.amdgcn.raw.buffer.atomic.fadd.f32");
DEVICE int swap(int) __asm("llvm.amdgcn.permlane64.i32");
DEVICE int lane() __asm("llvm.nvvm.read.ptx.sreg.laneid");

inline DEVICE float unused(Resource r) { return misspelt(r, 0, 0, 0); }

__attribute__((global)) void f(float *p, Resource r, int policy) {
  p[0] = load(r, 0, 0, 1);
  p[1] = load(r, 0, 0, policy); // expected-error {{must be a constant integer}}
  p[2] = misspelt(r, 0, 0, 0);  // expected-error {{did you mean 'llvm.amdgcn.raw.buffer.load'?}}
  p[3] = too_short(r, 0, 0);    // expected-error {{declaration does not match intrinsic}}
  p[4] = add(1, r, 0, 0, 0);    // expected-error {{needs gfx908}}
  p[5] = swap(policy);          // expected-error {{gfx11 and later}}
  p[6] = lane();                // expected-error {{is an intrinsic of another target}}
}
