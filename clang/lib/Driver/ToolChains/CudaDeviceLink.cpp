//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Builds the commands of a device link.
///
//===----------------------------------------------------------------------===//

#include "CudaDeviceLink.h"
#include "Cuda.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;

SmallVector<StringRef, 2> tools::NVPTX::getMachineCodeArchs(const ArgList &Args,
                                                            StringRef Arch) {
  for (const Arg *A :
       Args.filtered_reverse(options::OPT_cuda_machine_code_EQ)) {
    A->claim();
    if (A->getNumValues() && A->getValue() == Arch)
      return SmallVector<StringRef, 2>(llvm::drop_begin(A->getValues()));
  }
  return {Arch};
}

static llvm::SmallSetVector<StringRef, 4> getLinkedArchs(const Driver &D,
                                                         const ArgList &Args) {
  SmallVector<StringRef> Named;
  for (const Arg *A : Args.filtered(options::OPT_offload_arch_EQ))
    llvm::append_range(Named, A->getValues());
  if (Named.empty())
    Named.push_back(
        OffloadArchToString(toolchains::getDefaultCudaArch(D, Args)));
  llvm::SmallSetVector<StringRef, 4> Archs;
  for (StringRef Arch : Named)
    Archs.insert_range(tools::NVPTX::getMachineCodeArchs(Args, Arch));
  // Code that is only PTX so far is assembled by nvlink.
  if (Archs.empty())
    Archs.insert_range(Named);
  return Archs;
}

/// Returns the arguments that tell nvlink where device code may be.
static ArgStringList getLinkerInputs(const InputInfoList &Inputs,
                                     const ArgList &Args) {
  ArgStringList List;
  Args.AddAllArgs(List, options::OPT_L);
  for (const InputInfo &Input : Inputs) {
    if (Input.isInputArg() &&
        Input.getInputArg().getOption().matches(options::OPT_l))
      List.push_back(
          Args.MakeArgString(Twine("-l") + Input.getInputArg().getValue()));
    else if (Input.isFilename() &&
             llvm::is_contained(
                 {".o", ".obj", ".a"},
                 llvm::sys::path::extension(Input.getFilename())))
      List.push_back(Input.getFilename());
  }
  for (const Arg *A : Args.filtered(options::OPT_Xcuda_nvlink)) {
    A->claim();
    List.push_back(A->getValue());
  }
  return List;
}

InputInfo tools::NVPTX::addDeviceLinkCommands(
    Compilation &C, const JobAction &JA, const Tool &T, const InputInfo &Output,
    const InputInfoList &Inputs, const ArgList &Args) {
  const Driver &D = C.getDriver();
  const llvm::Triple &Host = T.getToolChain().getTriple();
  CudaInstallationDetector Toolkit(D, Host, Args);
  if (!Toolkit.isValid())
    D.Diag(diag::err_drv_no_cuda_installation);
  auto Join = [&](const Twine &Text) { return Args.MakeArgString(Text); };
  auto MakeFile = [&](StringRef Suffix) {
    return C.addTempFile(Join(D.GetTemporaryPath("dlink", Suffix)));
  };
  auto Add = [&](const Twine &Program, const ArgStringList &Arguments) {
    C.addCommand(std::make_unique<Command>(JA, T, ResponseFileSupport::None(),
                                           Join(Program), Arguments, Inputs));
  };

  const char *Modules = MakeFile("reg.c"), *Image = MakeFile("fatbin.c");
  // nvlink may take a list that exists for that of the architecture before.
  llvm::sys::fs::remove(Modules);
  ArgStringList Fatbinary = {"-64", "-link",
                             Join(Twine("--create=") + MakeFile("fatbin")),
                             Join(Twine("--embedded-fatbin=") + Image)};
  for (StringRef Arch : getLinkedArchs(D, Args)) {
    const char *Cubin = MakeFile("cubin");
    ArgStringList NVLink = {"-m64",
                            Join("--arch=" + Arch),
                            Host.isAArch64() ? "-cpu-arch=AARCH64"
                                             : "-cpu-arch=X86_64",
                            Join(Twine("--register-link-binaries=") + Modules),
                            "-o",
                            Cubin};
    llvm::append_range(NVLink, getLinkerInputs(Inputs, Args));
    Add(Toolkit.getBinPath() + "/nvlink", NVLink);
    Fatbinary.push_back(
        Join("--image3=kind=elf,sm=" + Arch.drop_front(3) + ",file=" + Cubin));
  }
  Add(Toolkit.getBinPath() + "/fatbinary", Fatbinary);

  const char *Object = Args.hasArg(options::OPT_cuda_device_link_only)
                           ? Output.getFilename()
                           : MakeFile("o");
  Add(D.getDriverProgramPath(),
      {"--driver-mode=g++", Join("--target=" + Host.str()), "-c", "-w", "-fPIC",
       "-xc++", Join(Twine("-DFATBINFILE=\"") + Image + "\""),
       Join(Twine("-DREGISTERLINKBINARYFILE=\"") + Modules + "\""),
       "-D__NV_EXTRA_INITIALIZATION=", "-D__NV_EXTRA_FINALIZATION=",
       "-D__CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__", "-I.",
       Join("-I" + Toolkit.getIncludePath()),
       Join(Toolkit.getBinPath() + "/crt/link.stub"), "-o", Object});
  return InputInfo(types::TY_Object, Object, Object);
}
