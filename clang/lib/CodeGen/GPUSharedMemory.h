//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks the static shared memory of NVPTX kernels, which the backend leaves
/// to ptxas.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_GPUSHAREDMEMORY_H
#define LLVM_CLANG_LIB_CODEGEN_GPUSHAREDMEMORY_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace clang {
class DiagnosticsEngine;

/// \p M should be optimized, since an array that nothing uses does not count.
void checkStaticSharedMemory(
    const llvm::Module &M, DiagnosticsEngine &Diags,
    llvm::function_ref<SourceLocation(const llvm::Function &)> Locate);

} // namespace clang

#endif // LLVM_CLANG_LIB_CODEGEN_GPUSHAREDMEMORY_H
