// A GEMM that feeds the tensor cores of Hopper or Blackwell through TMA.
#include <cutlass/cutlass.h>

#include <cutlass/epilogue/collective/collective_builder.hpp>
#include <cutlass/gemm/collective/collective_builder.hpp>
#include <cutlass/gemm/device/gemm_universal_adapter.h>
#include <cutlass/gemm/kernel/gemm_universal.hpp>

namespace epilogue = cutlass::epilogue::collective;
namespace gemm = cutlass::gemm::collective;

#if __CUDA_ARCH__ >= 1000
using Arch = cutlass::arch::Sm100;
#else
using Arch = cutlass::arch::Sm90;
#endif
using Half = cutlass::half_t;
using Rows = cutlass::layout::RowMajor;
using Columns = cutlass::layout::ColumnMajor;
using Cores = cutlass::arch::OpClassTensorOp;
using Tile = cute::Shape<cute::_128, cute::_128, cute::_64>;
using Cluster = cute::Shape<cute::_2, cute::_1, cute::_1>;

using Epilogue = epilogue::CollectiveBuilder<
    Arch, Cores, Tile, Cluster, epilogue::EpilogueTileAuto, float, float, Half,
    Rows, 8, Half, Rows, 8, epilogue::EpilogueScheduleAuto>::CollectiveOp;
using Mainloop = gemm::CollectiveBuilder<
    Arch, Cores, Half, Rows, 8, Half, Columns, 8, float, Tile, Cluster,
    gemm::StageCountAutoCarveout<sizeof(Epilogue::SharedStorage)>,
    gemm::KernelScheduleAuto>::CollectiveOp;
using Gemm = cutlass::gemm::device::GemmUniversalAdapter<
    cutlass::gemm::kernel::GemmUniversal<cute::Shape<int, int, int, int>,
                                         Mainloop, Epilogue>>;

cutlass::Status multiply(const Gemm::Arguments &Arguments, void *Workspace) {
  return Gemm().run(Arguments, Workspace);
}
