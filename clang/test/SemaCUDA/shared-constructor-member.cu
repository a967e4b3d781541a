// RUN: %clang_cc1 -triple nvptx64 -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/cuda.h"

# 6 "library.h" 1 3
template <class T>
struct Array {
  T elements[4];
};
struct Barrier {
  int count = 1;
};
template <class T>
struct Guarded : Barrier, Array<T> {};
# 14 "shared-constructor-member.cu" 2

struct Tally {
  int hits = 7;
};
struct Plain {
  int hits;
};

__global__ void kernel() {
  __shared__ Array<Tally> tallies;   // expected-warning {{'tallies' is neither constructed nor destroyed}}
  __shared__ Guarded<Tally> guarded; // expected-warning {{'guarded' is neither constructed nor destroyed}}
  __shared__ Guarded<Plain> plain;
  __shared__ Array<Barrier> barriers;
}
