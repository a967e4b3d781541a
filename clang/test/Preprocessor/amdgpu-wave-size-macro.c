// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -DLANES=64 -fsyntax-only -verify -verify-ignore-unexpected=note %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1100 -DLANES=32 -fsyntax-only -verify -verify-ignore-unexpected=note %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1100 -target-feature +wavefrontsize64 -DLANES=64 -fsyntax-only -verify -verify-ignore-unexpected=note %s

// expected-warning@+1 {{__builtin_amdgcn_wavefrontsize}}
#if __AMDGCN_WAVEFRONT_SIZE != LANES
#error "wrong size"
#endif

# 1 "library.h" 3
_Static_assert(__AMDGCN_WAVEFRONT_SIZE__ == LANES, "");
