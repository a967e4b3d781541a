//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lets clangd read the compile commands of a project that uses nvcc.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_EXTRA_CLANGD_NVCCCOMMANDS_H
#define LLVM_CLANG_TOOLS_EXTRA_CLANGD_NVCCCOMMANDS_H

#include "clang/Tooling/CompilationDatabase.h"

namespace clang::clangd {

/// Rewrites \p Command for clang++ if it calls nvcc or clang-nvcc.
void translateNVCCCommand(tooling::CompileCommand &Command);

} // namespace clang::clangd

#endif // LLVM_CLANG_TOOLS_EXTRA_CLANGD_NVCCCOMMANDS_H
