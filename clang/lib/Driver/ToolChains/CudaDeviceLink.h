//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Links relocatable device code as nvcc does. nvlink finds it in the host's
/// objects and archives, and the toolkit's stub makes an object that registers
/// the result.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDADEVICELINK_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDADEVICELINK_H

#include "clang/Driver/InputInfo.h"
#include "clang/Driver/Tool.h"

namespace clang::driver::tools::NVPTX {

/// Adds the commands that link the device code of \p Inputs, on behalf of the
/// host's linker \p T. Returns the object that they make, which is \p Output
/// under --cuda-device-link-only.
InputInfo addDeviceLinkCommands(Compilation &C, const JobAction &JA,
                                const Tool &T, const InputInfo &Output,
                                const InputInfoList &Inputs,
                                const llvm::opt::ArgList &Args);

/// Returns the GPUs for which the PTX of \p Arch is assembled.
SmallVector<StringRef, 2> getMachineCodeArchs(const llvm::opt::ArgList &Args,
                                              StringRef Arch);

} // namespace clang::driver::tools::NVPTX

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDADEVICELINK_H
