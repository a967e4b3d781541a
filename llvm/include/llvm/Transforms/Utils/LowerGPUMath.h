//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// NVPTX and AMDGPU have no library calls, so their backends cannot compile
/// most math intrinsics. This pass rewrites those, and calls of undefined libm
/// functions, as GPUMath.h says. A library call goes to the module's own
/// definition of the C function, else to the vendor's library if the module
/// flag "gpu-math-library" is "vendor", else to libm.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TRANSFORMS_UTILS_LOWERGPUMATH_H
#define LLVM_TRANSFORMS_UTILS_LOWERGPUMATH_H

#include "llvm/IR/PassManager.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

class LowerGPUMathPass : public RequiredPassInfoMixin<LowerGPUMathPass> {
public:
  LLVM_ABI PreservedAnalyses run(Module &M, ModuleAnalysisManager &);
};

namespace GPUMath {

/// Where a function comes from if the module does not define it.
enum class Library {
  /// Leave the operation for a later run.
  None,
  /// libdevice or OCML, which the caller links afterwards.
  Vendor,
  LibM,
};

/// Returns true if it changed \p M. Remarks on operations that stay as they
/// are would repeat in each run, so they need \p RemarkOnAll.
LLVM_ABI bool lower(Module &M, Library Fallback, bool RemarkOnAll);

/// Whether \p I is an operation that lower() looks at.
LLVM_ABI bool isMath(const Instruction &I);

/// Whether lower() made \p Call from an operation that was no library call.
LLVM_ABI bool isLoweredOperation(const CallInst &Call);

} // namespace GPUMath
} // namespace llvm

#endif // LLVM_TRANSFORMS_UTILS_LOWERGPUMATH_H
