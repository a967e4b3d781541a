//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The CUDA toolkit that an nvcc command uses.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_NVCC_TOOLKIT_H
#define LLVM_CLANG_LIB_DRIVER_NVCC_TOOLKIT_H

#include "clang/Driver/CudaInstallationDetector.h"
#include "llvm/Option/ArgList.h"

namespace clang::driver::nvcc {

struct Toolkit {
  Toolkit(const Driver &D, const llvm::opt::ArgList &NVCCArgs);

  /// Clang's option that names it, or null if it is found without one.
  const char *PathOption = nullptr;
  /// That option, parsed.
  llvm::opt::InputArgList Args;
  CudaInstallationDetector Installation;
  /// Without "sm_".
  StringRef DefaultGPU;

  /// Returns the -L options for its libraries.
  SmallVector<std::string, 2> getLibraryOptions() const;
};

/// Returns what a program prints, or nothing if it fails. Nothing is run for a
/// tool such as an editor, which only reads a command and may not trust it.
std::string ask(const Driver &D, ArrayRef<StringRef> Command);

} // namespace clang::driver::nvcc

#endif // LLVM_CLANG_LIB_DRIVER_NVCC_TOOLKIT_H
