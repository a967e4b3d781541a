//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Sorts the options that an nvcc command has for its host compiler.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_NVCC_HOSTOPTIONS_H
#define LLVM_CLANG_LIB_DRIVER_NVCC_HOSTOPTIONS_H

#include "clang/Basic/LLVM.h"
#include "llvm/Option/ArgList.h"

namespace clang::driver {
class Driver;

namespace nvcc {

/// Appends to \p Out what \p Options, which are GCC's or Clang's, become. The
/// strings belong to \p Owner.
void translateHostOptions(const Driver &D, ArrayRef<const char *> Options,
                          const llvm::opt::ArgList &Owner,
                          llvm::opt::ArgStringList &Out);

/// If \p Out has -Werror, exempts the warnings that nvcc and GCC do not give.
void keepOwnWarningsHarmless(llvm::opt::ArgStringList &Out);

} // namespace nvcc
} // namespace clang::driver

#endif // LLVM_CLANG_LIB_DRIVER_NVCC_HOSTOPTIONS_H
