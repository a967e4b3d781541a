//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A CUDA or HIP file is compiled for the host and for each GPU, and each of
/// those passes has errors of its own. The AST is that of only one.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_EXTRA_CLANGD_OFFLOADDIAGNOSTICS_H
#define LLVM_CLANG_TOOLS_EXTRA_CLANGD_OFFLOADDIAGNOSTICS_H

#include "Compiler.h"
#include "Diagnostics.h"
#include <vector>

namespace clang::clangd {

/// Runs every pass over the file, and adds the diagnostics that \p Diags lacks.
void addOffloadDiagnostics(const ParseInputs &Inputs, std::vector<Diag> &Diags);

} // namespace clang::clangd

#endif // LLVM_CLANG_TOOLS_EXTRA_CLANGD_OFFLOADDIAGNOSTICS_H
