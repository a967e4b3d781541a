//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Holds the generated tables of NVPTX and AMDGPU builtins.
///
//===----------------------------------------------------------------------===//

#include "clang/Basic/GPUBuiltins.h"
#include "clang/Basic/NVPTXForms.h"
#include "clang/Basic/TargetBuiltins.h"
#include "llvm/TargetParser/Triple.h"

using namespace clang;

#define GET_GPU_BUILTINS
namespace clang::AMDGPU {
using namespace gpu;
#include "clang/Basic/GPUBuiltinsAMDGPU.inc"
static_assert(std::size(Builtins) == LastTSBuiltin - Builtin::FirstTSBuiltin);
} // namespace clang::AMDGPU

namespace clang::NVPTX {
using namespace gpu;
#include "clang/Basic/GPUBuiltinsNVPTX.inc"
static_assert(std::size(Builtins) == LastTSBuiltin - Builtin::FirstTSBuiltin);
} // namespace clang::NVPTX

ArrayRef<gpu::BuiltinInfo> gpu::getBuiltins(const llvm::Triple &Triple) {
  if (Triple.isNVPTX())
    return NVPTX::Builtins;
  if (Triple.isAMDGCN() ||
      (Triple.isSPIRV() && Triple.getOS() == llvm::Triple::AMDHSA))
    return AMDGPU::Builtins;
  return {};
}

ArrayRef<const gpu::ConstantSet *> gpu::getNVPTXConstants() {
  return NVPTX::ConstantSets;
}

ArrayRef<gpu::FunctionInfo> gpu::getFunctions(const llvm::Triple &Triple) {
  if (Triple.isNVPTX())
    return NVPTX::Functions;
  if (Triple.isAMDGCN())
    return AMDGPU::Functions;
  return {};
}
