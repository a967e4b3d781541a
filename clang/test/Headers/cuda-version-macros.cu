// RUN: %clang_cc1 -triple nvptx64 -fcuda-is-device -internal-isystem %S/Inputs/include -include __clang_cuda_runtime_wrapper.h -Eonly -verify %s
// RUN: %clang_cc1 -triple x86_64-linux-gnu -internal-isystem %S/Inputs/include -include __clang_cuda_runtime_wrapper.h -Eonly -verify %s
// expected-no-diagnostics

// The cuda.h in Inputs defines CUDA_VERSION as 10100.
#if __CUDACC_VER_MAJOR__ != 10 || __CUDACC_VER_MINOR__ != 10
#error "the version macros do not follow CUDA_VERSION"
#endif

#ifdef __NVCC__
#error "__NVCC__ selects extensions that only nvcc has"
#endif

// A program may paste the number to a name.
#define PASTE(a, b) a##b
#define NAME(a, b) PASTE(a, b)
#define RELEASE_10 1
#if !NAME(RELEASE_, __CUDACC_VER_MAJOR__) || !NAME(RELEASE_, __CUDACC_VER_MINOR__)
#error "the version macros are not plain numbers"
#endif
