//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The table of nvcc's options, which is generated from Options.td.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_NVCC_OPTIONS_H
#define LLVM_CLANG_LIB_DRIVER_NVCC_OPTIONS_H

#include "clang/Basic/LLVM.h"
#include "llvm/Option/Arg.h"
#include "llvm/Option/OptTable.h"
#include "llvm/Option/Option.h"

namespace clang::driver::nvcc {

enum OptionID {
  OPT_INVALID = 0,
#define OPTION(...) LLVM_MAKE_OPT_ID(__VA_ARGS__),
#include "NVCCOptions.inc"
#undef OPTION
};

const llvm::opt::OptTable &getOptionTable();

/// Returns the elements of the value of \p A, of which there is one unless the
/// option takes a list.
SmallVector<std::string> getElements(const llvm::opt::Arg &A);

} // namespace clang::driver::nvcc

#endif // LLVM_CLANG_LIB_DRIVER_NVCC_OPTIONS_H
