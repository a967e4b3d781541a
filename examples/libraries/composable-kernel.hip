// A GEMM on the matrix cores: MFMA on gfx9, and WMMA on gfx11 and later.
#include <ck/ck.hpp>

#include <ck/tensor_operation/gpu/device/impl/device_gemm_wmma.hpp>
#include <ck/tensor_operation/gpu/device/impl/device_gemm_xdl_cshuffle.hpp>
#include <ck/tensor_operation/gpu/element/element_wise_operation.hpp>

namespace device = ck::tensor_operation::device;

using Half = ck::half_t;
using Rows = ck::tensor_layout::gemm::RowMajor;
using Columns = ck::tensor_layout::gemm::ColumnMajor;
using Copy = ck::tensor_operation::element_wise::PassThrough;
using Threads = ck::Sequence<4, 32, 1>;
using Order = ck::Sequence<1, 0, 2>;
constexpr auto Exact = device::GemmSpecialization::Default;

#ifdef __GFX9__
template struct device::DeviceGemm_Xdl_CShuffle<
    Rows, Columns, Rows, Half, Half, Half, float, Half, Copy, Copy, Copy, Exact,
    1, 128, 128, 64, 32, 8, 8, 32, 32, 2, 2, Threads, Order, Order, 2, 8, 8,
    true, Threads, Order, Order, 2, 8, 8, true, 1, 1, ck::Sequence<1, 32, 1, 4>,
    8>;
#else
template struct device::DeviceGemmWmma_CShuffle<
    Rows, Columns, Rows, Half, Half, Half, float, Half, Copy, Copy, Copy, Exact,
    1, 128, 64, 64, 32, 8, 16, 16, 2, 2, Threads, Order, Order, 2, 8, 8, true,
    Threads, Order, Order, 2, 8, 8, true, 1, 1, ck::Sequence<1, 32, 1, 4>, 8>;
#endif
