// A cosine that compiles only where it is one instruction. Build with
// -fapprox-func or -ffast-math.

namespace builtins {
template <class T> __device__ T cosine(T X) {
  static_assert(__builtin_is_single_instruction(__builtin_elementwise_cos(X)),
                "this cosine would be a library call; use -fapprox-func");
  return __builtin_elementwise_cos(X);
}
} // namespace builtins

__global__ void wave(float *Samples, float Step) {
  Samples[threadIdx.x] = builtins::cosine(threadIdx.x * Step);
}
