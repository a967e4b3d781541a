// FlashAttention-2, from the copy in ONNX Runtime.
#include <contrib_ops/cuda/bert/flash_attention/flash_fwd_launch_template.h>

using namespace onnxruntime::flash;

template <int HeadSize, int Rows, int Columns>
using Tiles = Flash_fwd_kernel_traits<HeadSize, Rows, Columns, 4, false, false,
                                      cutlass::half_t>;

template <class Traits, bool IsCausal, bool IsEven>
constexpr auto Forward = flash_fwd_kernel<Traits, IsCausal, false, false,
                                          IsEven, true, false, false>;

// The tiles are those that the library picks for an A100.
void (*Kernels[])(Flash_fwd_params) = {
    Forward<Tiles<64, 128, 128>, false, true>,
    Forward<Tiles<128, 128, 64>, false, true>,
    Forward<Tiles<128, 128, 64>, true, false>,
    flash_fwd_splitkv_kernel<Tiles<128, 64, 128>, true, false, false, false,
                             true, false, true, false>};
