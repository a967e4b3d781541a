// DEFINE: %{host} = %clang -x hip --offload-host-only -nogpuinc -nogpulib -fsyntax-only -Wno-deprecated-pragma %s
// RUN: %{host} --offload-arch=gfx1100 -DSIZE=32 -Xclang -verify
// RUN: %{host} --offload-arch=gfx1100 --offload-arch=gfx942 -DSIZE=64 -Xclang -verify
// RUN: %{host} --offload-arch=gfx942 -DSIZE=64 -Xclang -verify=wide
// RUN: %{host} --offload-arch=gfx1100 -mwavefrontsize64 -DSIZE=64 -Xclang -verify=wide

// wide-no-diagnostics

#if __AMDGCN_WAVEFRONT_SIZE != SIZE
#error the host disagrees with its GPUs
#endif

template <int Lanes>
struct Tile {};
#define SAME(x) x
Tile<SAME(__AMDGCN_WAVEFRONT_SIZE)> tile; // expected-error {{belongs to one GPU, and host code may serve several}}

__attribute__((device)) int lane(int thread) {
  return [&] { return thread % __AMDGCN_WAVEFRONT_SIZE; }();
}
