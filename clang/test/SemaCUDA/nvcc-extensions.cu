// RUN: %clang_cc1 -std=c++17 -fnvcc-extensions -fsyntax-only -verify %s
// RUN: %clang_cc1 -std=c++17 -fnvcc-extensions -triple nvptx64 -fsyntax-only -fcuda-is-device -Werror -verify %s
// RUN: %clang_cc1 -std=c++17 -fnvcc-extensions -fsyntax-only -fdiagnostics-parseable-fixits %s 2>&1 | FileCheck %s

#include "Inputs/cuda.h"

struct Plan {
  using Tile = int;
  static constexpr int size = 2;
  template <int N, int M = 0>
  static constexpr int get() { return N + M; }
  template <class T> // expected-note 0-1 {{template parameter is declared here}}
  static constexpr int bytes() { return sizeof(T); }
};
template <class T> // expected-note {{template parameter is declared here}}
struct Box {};

template <class P, int N>
constexpr int missing(P plan) {
  // CHECK: fix-it:{{.*}}:{[[@LINE+1]]:16-[[@LINE+1]]:16}:"template "
  int sum = P::get<N>();             // expected-warning {{use 'template' keyword to treat 'get' as a dependent template name}}
  sum += plan.get<N + 1, (4 > N)>(); // expected-warning {{use 'template' keyword}}
  sum += plan.bytes<char>();         // expected-warning {{use 'template' keyword}}
  // CHECK: fix-it:{{.*}}:{[[@LINE+1]]:3-[[@LINE+1]]:3}:"typename "
  P::Tile tile = 0;                           // expected-warning {{missing 'typename' prior to dependent type name 'P::Tile'}}
  Box<P::Tile> box = {};                      // expected-warning {{missing 'typename'}}
  return sum + tile + Plan::bytes<P::Tile>(); // expected-warning {{missing 'typename'}}
}
static_assert(missing<Plan, 1>({}) == 1 + 3 + 1 + 4); // expected-note {{in instantiation of}}

// These are comparisons, and stay so.
constexpr int count(bool a, bool b) { return a + b; }
template <bool B, class T>
struct If {
  static constexpr bool value = B;
};
template <class P>
constexpr int compare(P plan, int n) {
  // clang-format off
  return (plan.size < n && n > (1)) + count(plan.size < n, n > (1)) +
         If<(P::size < 4), int>::value + (P::size < n >> (0));
  // clang-format on
}
static_assert(compare(Plan{}, 3) == 5);

void late();          // expected-note {{previous declaration is here}}
static void late() {} // expected-warning {{static declaration of 'late' follows non-static declaration}}

struct Raw {
  short x;
};
struct Half {
  Half() = default;
  Half &operator=(const Half &&);
  Half &operator=(const Raw &);
};
void clear(Half &h) { h = {}; }

__device__ short onDevice(int);
__device__ short both(int);
char both(long);
static_assert(sizeof(decltype(onDevice(1))) == 2);
void host() { static_assert(sizeof(decltype(both(1))) == 1); }

template <class T>
__host__ __device__ T zero();
template <>
__device__ int zero<int>() { return 0; }

__device__ int onlyForTheGPU() {
#ifdef __CUDA_ARCH__
  return 1;
#endif
}
