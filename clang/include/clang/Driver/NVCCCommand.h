//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A command line of NVIDIA's nvcc, which the driver takes when it is called
/// clang-nvcc or nvcc.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_DRIVER_NVCCCOMMAND_H
#define LLVM_CLANG_DRIVER_NVCCCOMMAND_H

#include "clang/Basic/LLVM.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/StringSaver.h"

namespace clang::driver {
class Compilation;
class Driver;

class NVCCCommand {
public:
  /// Reads \p Arguments, which lack the program's name, and reports their
  /// faults through \p D.
  NVCCCommand(const Driver &D, ArrayRef<const char *> Arguments);

  /// The same command in Clang's options. The strings belong to this object.
  ArrayRef<const char *> getClangArguments() const { return Translated; }

  /// Answers an option such as --version. Returns false if there is none.
  bool answerQuery(const Compilation &C) const;

  /// Adds to \p C, which has its jobs, what -v, --keep and --run ask for.
  void finish(Compilation &C) const;

private:
  llvm::BumpPtrAllocator Allocator;
  llvm::StringSaver Saver{Allocator};
  llvm::opt::InputArgList Args;
  llvm::opt::ArgStringList Translated;
};

} // namespace clang::driver

#endif // LLVM_CLANG_DRIVER_NVCCCOMMAND_H
