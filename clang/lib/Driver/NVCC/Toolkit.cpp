//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the CUDA toolkit for an nvcc command.
///
//===----------------------------------------------------------------------===//

#include "Toolkit.h"
#include "Options.h"
#include "ToolChains/Cuda.h"
#include "clang/Driver/Driver.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;

static const char *getPathOption(const ArgList &Args) {
  std::string Path = Args.getLastArgValue(nvcc::OPT_cuda_path_main).str();
  // nvcc reads neither variable, so a stale one is no error. Nor is a prefix
  // such as /usr, which has only scripts that call the toolkit's programs.
  for (StringRef Name : {"CUDA_PATH", "CUDA_HOME"})
    if (auto Folder = llvm::sys::Process::GetEnv(Name);
        Path.empty() && Folder &&
        llvm::sys::fs::exists(*Folder + "/nvvm/libdevice"))
      Path = *Folder;
  return Path.empty() ? nullptr : Args.MakeArgString("--cuda-path=" + Path);
}

static InputArgList parse(const Driver &D, ArrayRef<const char *> Arguments) {
  unsigned MissingIndex, MissingCount;
  return D.getOpts().ParseArgs(Arguments, MissingIndex, MissingCount);
}

nvcc::Toolkit::Toolkit(const Driver &D, const ArgList &NVCCArgs)
    : PathOption(getPathOption(NVCCArgs)),
      Args(parse(D, ArrayRef(&PathOption, PathOption != nullptr))),
      Installation(D, llvm::Triple(D.getTargetTriple()), Args),
      DefaultGPU(StringRef(OffloadArchToString(
                               toolchains::getDefaultCudaArch(D, Args)))
                     .drop_front(3)) {}

SmallVector<std::string, 2> nvcc::Toolkit::getLibraryOptions() const {
  StringRef Top = llvm::sys::path::parent_path(Installation.getIncludePath());
  std::string Folder = (Top + "/lib64").str();
  if (!llvm::sys::fs::exists(Folder))
    Folder = (Top + "/lib").str();
  return {"-L" + Folder + "/stubs", "-L" + Folder};
}

std::string nvcc::ask(const Driver &D, ArrayRef<StringRef> Command) {
  if (!D.IsNVCCMode())
    return "";
  auto Answer = llvm::expectedToOptional(D.executeProgram(Command));
  return Answer ? (*Answer)->getBuffer().trim().str() : "";
}
