// DEFINE: %{cc} = %clang_cc1 -internal-isystem %S/Inputs/include -include __clang_cuda_runtime_wrapper.h -E %s
// RUN: %{cc} -triple nvptx64 -target-cpu sm_75 -fcuda-is-device | FileCheck %s --check-prefix=DEVICE
// RUN: %{cc} -triple x86_64-linux-gnu | FileCheck %s --check-prefix=HOST --implicit-check-not=__cuda_tex

// DEVICE: namespace __cuda_tex
// DEVICE: void fetch(
// DEVICE-NEXT: ::__cuda_tex::__tex_fetch<
// HOST: void fetch(
// HOST-NEXT: ((void)0);
__device__ void fetch(float *result, cudaTextureObject_t texture) {
  __nv_tex_surf_handler("__itex1D", result, texture, 0.0f);
}
