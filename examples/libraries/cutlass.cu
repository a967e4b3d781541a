#include <cutlass/gemm/device/gemm.h>

using Half = cutlass::half_t;
using Rows = cutlass::layout::RowMajor;
using Columns = cutlass::layout::ColumnMajor;
using Gemm = cutlass::gemm::device::Gemm<Half, Rows, Half, Columns, float, Rows,
                                         float, cutlass::arch::OpClassTensorOp,
                                         cutlass::arch::Sm80>;

cutlass::Status multiply(int N, const Half *A, const Half *B, float *C) {
  return Gemm()({{N, N, N}, {A, N}, {B, N}, {C, N}, {C, N}, {1, 0}});
}
