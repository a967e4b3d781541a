//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads nvcc's -arch, -code and -gencode.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_NVCC_ARCHITECTURES_H
#define LLVM_CLANG_LIB_DRIVER_NVCC_ARCHITECTURES_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringRef.h"
#include <map>
#include <string>

namespace llvm::opt {
class ArgList;
} // namespace llvm::opt

namespace clang::driver {
class CudaInstallationDetector;
class Driver;

namespace nvcc {

/// What becomes of the PTX for one virtual architecture.
struct Code {
  llvm::SmallSetVector<StringRef, 2> MachineCode;
  bool EmbedsPTX = false;
};

/// Orders "75", "90", "90a" and "100" so.
struct IsOlder {
  bool operator()(StringRef A, StringRef B) const {
    return A.compare_numeric(B) < 0;
  }
};

/// The names have no "sm_" or "compute_".
using Architectures = std::map<StringRef, Code, IsOlder>;

/// Returns at least one.
Architectures getArchitectures(const Driver &D, const llvm::opt::ArgList &Args,
                               const CudaInstallationDetector &Toolkit,
                               StringRef Default);

/// Returns the GPUs that both Clang and the toolkit know, without the "a" and
/// "f" forms.
SmallVector<StringRef> getKnownGPUs(const CudaInstallationDetector &Toolkit,
                                    StringRef Oldest);

} // namespace nvcc
} // namespace clang::driver

#endif // LLVM_CLANG_LIB_DRIVER_NVCC_ARCHITECTURES_H
