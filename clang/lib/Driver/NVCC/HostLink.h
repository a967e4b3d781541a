//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// nvcc links through its host compiler. CMake takes that command from what -v
/// prints, and links with the same program, so it must be a compiler's driver
/// here too.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_NVCC_HOSTLINK_H
#define LLVM_CLANG_LIB_DRIVER_NVCC_HOSTLINK_H

#include "clang/Driver/InputInfo.h"
#include "clang/Driver/Tool.h"

namespace clang::driver::nvcc {

void addHostLinkCommand(Compilation &C, const JobAction &JA, const Tool &T,
                        const InputInfo &Output, const InputInfoList &Inputs,
                        const llvm::opt::ArgList &Args);

} // namespace clang::driver::nvcc

#endif // LLVM_CLANG_LIB_DRIVER_NVCC_HOSTLINK_H
