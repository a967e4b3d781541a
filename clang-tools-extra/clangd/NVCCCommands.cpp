//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Rewrites a command of nvcc with the table of Clang's driver.
///
//===----------------------------------------------------------------------===//

#include "NVCCCommands.h"
#include "clang/Basic/Diagnostic.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/NVCCCommand.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/TargetParser/Host.h"

void clang::clangd::translateNVCCCommand(tooling::CompileCommand &Command) {
  std::vector<std::string> &Words = Command.CommandLine;
  llvm::SmallVector<const char *> Arguments;
  for (const std::string &Word : llvm::drop_begin(Words))
    Arguments.push_back(Word.c_str());
  if (driver::getDriverMode(Words.front(), Arguments) != "nvcc")
    return;

  // An options file is named from the folder of the command.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files =
      llvm::vfs::createPhysicalFileSystem();
  Files->setCurrentWorkingDirectory(Command.Directory);
  llvm::StringRef Bin = llvm::sys::path::parent_path(Words.front());
  std::string Toolkit = ("--cuda-path=" + Bin + "/..").str();
  if (!Bin.empty() && Files->exists(Bin + "/ptxas"))
    Arguments.insert(Arguments.begin(), Toolkit.c_str());

  DiagnosticOptions Options;
  DiagnosticsEngine Diags(DiagnosticIDs::create(), Options,
                          new IgnoringDiagConsumer);
  driver::Driver Driver("clang++", llvm::sys::getDefaultTargetTriple(), Diags,
                        "clangd", Files);
  driver::NVCCCommand NVCC(Driver, Arguments);
  Words = {"clang++"};
  llvm::append_range(Words, NVCC.getClangArguments());
}
