// Holds a product of matrices against the host's.

#ifndef GPU_CLANG_CI_TESTS_GPU_LIBRARIES_PRODUCT_H
#define GPU_CLANG_CI_TESTS_GPU_LIBRARIES_PRODUCT_H

#include "../harness.h"
#include <cutlass/cutlass.h>
#include <cutlass/half.h>

/// No multiple of a tile. With factors up to 2, a half holds every sum exactly.
constexpr int Side = 456;

/// \p Multiply gets a factor by rows, one by columns, and the result by rows.
template <class Result, class Fn> int checkProduct(Fn Multiply) {
  auto Factors = randomIntegers<cutlass::half_t>(2 * Side * Side, -2, 2);
  std::vector<Result> Want;
  for (int Row = 0; Row != Side; ++Row)
    for (int Column = 0; Column != Side; ++Column) {
      float Sum = 0;
      for (int K = 0; K != Side; ++K)
        Sum += float(Factors[Row * Side + K]) *
               float(Factors[(Side + Column) * Side + K]);
      Want.push_back(Result(Sum));
    }
  DeviceArray<cutlass::half_t> In(Factors);
  DeviceArray<Result> Out(Want.size());
  cutlass::Status Status =
      Multiply(In.data(), In.data() + Side * Side, Out.data());
  Checks.expect(Status == cutlass::Status::kSuccess && Out.read() == Want,
                std::string("the product, with the status ") +
                    cutlassGetStatusString(Status));
  return Checks.finish();
}

#endif
