//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Selects the intrinsics of IntrinsicsNVVMModified.td, whose lists of
/// registers no pattern can match.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_NVPTX_NVPTXISELMODIFIED_H
#define LLVM_LIB_TARGET_NVPTX_NVPTXISELMODIFIED_H

#include "llvm/CodeGen/SelectionDAG.h"

namespace llvm::NVPTX {

/// Returns the base and the offset of an address.
using AddressSelector = function_ref<std::pair<SDValue, SDValue>(SDValue)>;

/// Returns null if \p N is another intrinsic.
SDNode *selectModifiedIntrinsic(SDNode *N, SelectionDAG &DAG,
                                AddressSelector SelectAddress);

bool isWGMMA(unsigned Opcode);

} // namespace llvm::NVPTX

#endif // LLVM_LIB_TARGET_NVPTX_NVPTXISELMODIFIED_H
