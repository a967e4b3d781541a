//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lowers the math operations of one function.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TRANSFORMS_UTILS_LOWERGPUMATHFUNCTION_H
#define LLVM_LIB_TRANSFORMS_UTILS_LOWERGPUMATHFUNCTION_H

#include "llvm/IR/Function.h"
#include "llvm/Transforms/Utils/LowerGPUMath.h"

namespace llvm::GPUMath {

/// On a call that the lowering made. Its value is "call" if that replaced a
/// call of a C function.
inline constexpr StringLiteral LoweredAttribute = "gpu-math-lowered";
/// On a function that addWeakDefinitions() made.
inline constexpr StringLiteral WeakAttribute = "gpu-math-default";

inline bool isInVendorLibrary(const Function &F) {
  return F.getName().starts_with("__nv_") ||
         F.getName().starts_with("__ocml") ||
         F.getName().starts_with("__internal_");
}

/// Returns true if it changed \p F. Remarks on the operations that stay as they
/// are need \p RemarkOnAll.
bool lowerFunction(Function &F, Library Fallback, bool IsEarly,
                   bool RemarkOnAll);

} // namespace llvm::GPUMath

#endif // LLVM_LIB_TRANSFORMS_UTILS_LOWERGPUMATHFUNCTION_H
