// RUN: %clang_cc1 -triple nvptx64 -fcuda-is-device -fnvcc-extensions -fsyntax-only -verify %s

#include "Inputs/cuda.h"

# 1 "library.h" 1 3
static __device__ int halt(int code) { return code; }
# 8 "library-prototypes.cu" 2

extern "C" __host__ __device__ int halt(int);
__global__ void kernel() { halt(1); }
void host() { halt(1); }

static __device__ void own() {}            // expected-note {{previous declaration is here}}
extern "C" __host__ __device__ void own(); // expected-error {{cannot overload __device__ function 'own'}}
