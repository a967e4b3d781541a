//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Links a program by running clang++.
///
//===----------------------------------------------------------------------===//

#include "HostLink.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/Tool.h"
#include "clang/Driver/ToolChain.h"
#include "clang/Options/Options.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;

void nvcc::addHostLinkCommand(Compilation &C, const JobAction &JA,
                              const Tool &T, const InputInfo &Output,
                              const InputInfoList &Inputs,
                              const ArgList &Args) {
  ArgStringList Arguments = {"-Qunused-arguments", "-o", Output.getFilename()};
  for (const Arg *A : Args) {
    const Option &O = A->getOption();
    bool IsForLinker = llvm::any_of(
        ArrayRef<unsigned>{
            options::OPT_Link_Group, options::OPT_f_Group, options::OPT_pthread,
            options::OPT_pg, options::OPT_target, options::OPT__sysroot_EQ,
            options::OPT_stdlib_EQ, options::OPT_gcc_install_dir_EQ,
            options::OPT_static_libstdcxx, options::OPT_static_libgcc,
            options::OPT_no_pie, options::OPT_B},
        [&](unsigned ID) { return O.matches(ID); });
    if (IsForLinker && !O.hasFlag(options::LinkerInput) &&
        !O.matches(options::OPT_offload_Group) &&
        !O.matches(options::OPT_cuda_Group))
      A->render(Args, Arguments);
  }
  // GNU's linker needs the object of the device link before its libraries.
  InputInfoList Ordered = Inputs;
  if (Args.hasArg(options::OPT_cuda_device_link))
    std::rotate(Ordered.begin(), Ordered.end() - 1, Ordered.end());
  for (const InputInfo &Input : Ordered)
    if (Input.isFilename())
      Arguments.push_back(Input.getFilename());
    else if (Input.isInputArg() && Input.getInputArg().getOption().matches(
                                       options::OPT_Z_reserved_lib_stdcxx))
      Arguments.push_back("-lstdc++");
    else if (Input.isInputArg())
      Input.getInputArg().render(Args, Arguments);
  // The objects may need these, whatever the link's options are. CMake passes
  // on the files that it sees here when another compiler links.
  const ToolChain &TC = T.getToolChain();
  for (const std::string &Library :
       {TC.GetFilePath("libomp.a"), TC.getCompilerRT(Args, "builtins")})
    if (llvm::sys::path::is_absolute(Library) && TC.getVFS().exists(Library))
      Arguments.push_back(Args.MakeArgString(Library));
  C.addCommand(std::make_unique<Command>(
      JA, T, ResponseFileSupport::AtFileUTF8(),
      Args.MakeArgString(C.getDriver().Dir + "/clang++"), Arguments, Inputs,
      Output));
}
