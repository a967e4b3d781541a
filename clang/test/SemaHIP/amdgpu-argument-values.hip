// DEFINE: %{cc} = %clang_cc1 -std=c++20 -triple amdgcn -fcuda-is-device -Wno-unused-value %s
// RUN: %{cc} -target-cpu gfx1030 -O2 -fsyntax-only -verify=all,gfx10
// RUN: %{cc} -target-cpu gfx1030 -O2 -emit-llvm-only -verify=all,gfx10
// RUN: %{cc} -target-cpu gfx1030 -O0 -fsyntax-only -verify=all,gfx10,O0
// RUN: %{cc} -target-cpu gfx906 -O2 -fsyntax-only -verify=all,gfx9

#define DEVICE __attribute__((device))

__attribute__((used)) DEVICE void values(int x, unsigned channel, __amdgpu_buffer_rsrc_t r) {
  __builtin_amdgcn_mov_dpp(x, 0x142, 0xf, 0xf, false); // gfx10-error {{DPP control 0x142 (row_bcast:15) for '__builtin_amdgcn_mov_dpp' needs gfx6 to gfx9; compiling for gfx1030}}
  __builtin_amdgcn_mov_dpp(x, 0x100, 0xf, 0xf, false); // all-error {{invalid DPP control 0x100}} all-note {{0x101 to 0x10f (row_shl)}}
  __builtin_amdgcn_iglp_opt(4);                        // all-error {{invalid strategy 4 for '__builtin_amdgcn_iglp_opt'; it must be 0 (small GEMM), 1}}
  __builtin_amdgcn_interp_p1(0, channel, 0, x);        // all-error {{attribute channel argument to '__builtin_amdgcn_interp_p1' must be a constant integer}}

  __builtin_amdgcn_mov_dpp(x, 0, 0x1f, 0xf, false); // all-warning {{'__builtin_amdgcn_mov_dpp' drops bits of row mask 31; it must be 0 to 15}}
  __builtin_amdgcn_raw_buffer_load_b32(r, 0, 0, 4); // gfx9-warning {{drops bits of cache policy 0x4; it must be a combination of 0x1 (glc or sc0), 0x2}}
  __builtin_amdgcn_s_waitcnt(-1);
}

DEVICE void conversions(float f, long l, short s) {
  __builtin_amdgcn_readlane(f, 0);   // all-warning {{'__builtin_amdgcn_readlane' converts 'float' to 'int' and changes its value}}
  __builtin_amdgcn_readfirstlane(l); // all-warning {{converts 'long' to 'int' and drops its high bits}}
  __builtin_amdgcn_readfirstlane(l >> 32);
  __builtin_amdgcn_readfirstlane(l & 0xffffffff);
  __builtin_amdgcn_readfirstlane(int(l));
  __builtin_amdgcn_readfirstlane(s);
}

template <int Control>
DEVICE void checked_when_instantiated(int x) {
  if (x && Control <= 0xff)
    __builtin_amdgcn_mov_dpp(x, Control, 0xf, 0xf, false); // O0-warning {{invalid DPP control}} O0-note {{unless the optimizer}} O0-note {{must be}}
  __builtin_amdgcn_s_sleep(Control * 256);                 // all-warning {{drops bits of duration 65536}}
}
template DEVICE void checked_when_instantiated<0x100>(int); // all-note {{in instantiation of}} O0-note {{in instantiation of}}

DEVICE void guarded_by_the_wave_size(int x) {
  const int Lanes = __builtin_amdgcn_wavefrontsize();
  if (Lanes != 64)
    return;
  __builtin_amdgcn_mov_dpp(x, 0x138, 0xf, 0xf, false); // O0-error {{wave_shr:1}}
}
