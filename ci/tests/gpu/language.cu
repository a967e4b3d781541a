// Runs ordinary C++, inline PTX and functions of the headers whose values are
// easily lost.

#include "harness.h"
#include <climits>
#include <cmath>
#include <variant>

template <class Fn> __global__ void evaluate(Fn Function, bool *Holds) {
  *Holds = Function();
}

template <class Fn> void check(const char *What, Fn Function) {
  DeviceArray<char> Holds(1);
  launch(evaluate<Fn>, {1, 1}, Function, (bool *)Holds.data());
  Checks.expect(Holds.read()[0], What);
}

#define CHECK(...) check(#__VA_ARGS__, [] __device__ { return __VA_ARGS__; })
#define CALLED static __device__ __noinline__

/// Hides a constant from the optimizer.
template <class T> __device__ T unknown(T Value) {
  volatile T Copy = Value;
  return Copy;
}

struct Padded {
  char Tag;
  long Number;
};
using Variant = std::variant<Padded, int>;
CALLED Variant makeVariant(int Value) { return Value; }
CALLED int readVariant(Variant V) { return *std::get_if<int>(&V); }

CALLED long widen(int Value) {
  long Result;
  asm("mov.b64 %0, %1;" : "=l"(Result) : "l"(Value));
  return Result;
}

CALLED int immediateTrue() {
  int Result;
  asm("mov.b32 %0, %1;" : "=r"(Result) : "n"(true));
  return Result;
}

__device__ int Cell;
CALLED int readTwice() {
  auto Read = [] {
    int Value;
    asm("ld.u32 %0, [%1];" : "=r"(Value) : "l"(&Cell));
    return Value;
  };
  Cell = 1;
  int First = Read();
  Cell = 20;
  return First + Read();
}

CALLED int doubleBuffer(int Stage) {
  __shared__ int Front[2], Back[2];
  int *Buffers[] = {Front, Back};
  Front[1] = 1;
  Back[1] = 2;
  return Buffers[Stage][1];
}

struct Shape {
  __device__ virtual int corners() const = 0;
  __device__ virtual ~Shape() {}
};
struct alignas(64) Square : Shape {
  __device__ int corners() const override { return size_t(this) % 64 + 4; }
};
CALLED int countAndDelete(Shape *S) {
  int Corners = S->corners();
  delete S;
  return Corners;
}

__managed__ int Shared = 5;

int main() {
  CHECK(readVariant(makeVariant(unknown(0x12345678))) == 0x12345678);
  CHECK(widen(unknown(-2)) == -2);
  CHECK(immediateTrue() == 1);
  CHECK(readTwice() == 21);
  CHECK(doubleBuffer(unknown(1)) == 2);
  CHECK(countAndDelete(new Square) == 4);
  CHECK(__vimax3_u32(unknown(1u), 2, UINT_MAX) == UINT_MAX);
  CHECK(scalbln(unknown(0.0), LONG_MAX) == 0);
  CHECK(__fmaf_ieee_rn(unknown(0x1p-140f), 1, 0) == 0x1p-140f);
  CHECK(fabs(pow(unknown(1.0000001), unknown(100000000)) - 22026.454910) <
        1e-5);
  Checks.expect(__vimin3_u32(1, 2, UINT_MAX) == 1, "__vimin3_u32 on the host");

  ++Shared;
  CHECK(Shared++ == 6);
  Checks.expect(Shared == 7, "the host sees a managed variable change");
  return Checks.finish();
}
