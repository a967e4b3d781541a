// DPP moves 32 or 64 bits. A wider type is an error only where it is emitted.

// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1100 -fcuda-is-device -fsyntax-only -verify -DBAD %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1100 -fcuda-is-device -emit-llvm -o - %s | FileCheck %s

#define __device__ __attribute__((device))

template <class T>
__device__ T shift(T x) {
  if (sizeof(T) <= 8)
    return __builtin_amdgcn_mov_dpp(x, 0x101, 15, 15, false);
  return x;
}

// CHECK-NOT: dpp.i128
__device__ __int128 guarded(__int128 x) { return shift(x); }

inline __device__ __int128 unused(__int128 x) {
  return __builtin_amdgcn_mov_dpp8(x, 1);
}

// CHECK-LABEL: define {{.*}}narrower_source
// CHECK: zext i17 %{{.*}} to i32
// CHECK: call i32 @llvm.amdgcn.update.dpp.i32
__device__ int narrower_source(int old, unsigned _BitInt(17) x) {
  return __builtin_amdgcn_update_dpp(old, x, 0x101, 15, 15, false);
}

#ifdef BAD
__device__ void emitted(__int128 x, long old, unsigned _BitInt(48) odd) {
  // expected-error@+1 {{invalid type '__int128' for '__builtin_amdgcn_mov_dpp'; it must be a type of at most 32 bits or one of 64 bits}}
  x = __builtin_amdgcn_mov_dpp(x, 0x101, 15, 15, false);
  // expected-error@+1 {{invalid type '__int128' for '__builtin_amdgcn_mov_dpp8'}}
  x = __builtin_amdgcn_mov_dpp8(x, 1);
  // expected-error@+1 {{invalid type 'unsigned _BitInt(48)' for '__builtin_amdgcn_update_dpp'}}
  old = __builtin_amdgcn_update_dpp(old, odd, 0x101, 15, 15, false);
}
#endif
