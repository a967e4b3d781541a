//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the GPUs that an nvcc command asks for.
///
//===----------------------------------------------------------------------===//

#include "Architectures.h"
#include "Options.h"
#include "Toolkit.h"
#include "clang/Basic/DiagnosticDriver.h"
#include "clang/Driver/CudaInstallationDetector.h"
#include "clang/Driver/Driver.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Option/ArgList.h"

using namespace clang;
using namespace clang::driver;
using namespace clang::driver::nvcc;

SmallVector<StringRef>
nvcc::getKnownGPUs(const CudaInstallationDetector &Toolkit, StringRef Oldest) {
  SmallVector<StringRef> GPUs;
  for (int I = 0; I != int(OffloadArch::LAST); ++I) {
    StringRef Name = OffloadArchToString(OffloadArch(I));
    if (Name.consume_front("sm_") && llvm::isDigit(Name.back()) &&
        !IsOlder()(Name, Oldest) &&
        MinVersionForOffloadArch(OffloadArch(I)) <= Toolkit.version() &&
        Toolkit.version() <= MaxVersionForOffloadArch(OffloadArch(I)))
      GPUs.push_back(Name);
  }
  return GPUs;
}

/// Returns the words of a value such as arch=compute_80,code=[sm_80,sm_86].
static SmallVector<StringRef> getWords(StringRef Value) {
  SmallVector<StringRef> Words;
  llvm::SplitString(Value, Words, ",[]\"'\\ \n");
  return Words;
}

static void addCode(const Driver &D, Architectures &All, StringRef Option,
                    StringRef Arch, ArrayRef<StringRef> Codes) {
  auto GetNumber = [&](StringRef Name) {
    auto [Kind, Number] = Name.split('_');
    if (!llvm::is_contained({"sm", "compute", "lto"}, Kind) ||
        !IsNVIDIAOffloadArch(StringToOffloadArch(("sm_" + Number).str())))
      D.Diag(diag::err_drv_nvcc_value)
          << Option << Name << "a GPU such as 'sm_80' or 'compute_80'";
    return Number;
  };
  StringRef Virtual = GetNumber(Arch);
  for (StringRef Name : Codes) {
    StringRef Number = Name == Arch ? Virtual : GetNumber(Name);
    if (IsOlder()(Number.rtrim("af"), Virtual.rtrim("af")))
      D.Diag(diag::err_drv_nvcc_gpu_code) << Arch << Name;
    else if (Name.starts_with("compute"))
      All[Virtual].EmbedsPTX = true;
    else
      // The code of a family serves each of its members.
      All[Virtual].MachineCode.insert(Virtual == (Number + "f").str() ? Virtual
                                                                      : Number);
  }
}

static void addArch(const Driver &D, const llvm::opt::ArgList &Args,
                    Architectures &All, const CudaInstallationDetector &Toolkit,
                    StringRef Arch, StringRef Default) {
  SmallVector<StringRef> GPUs;
  if (Arch == "native") {
    // As under nvcc, a machine without a GPU gets the default.
    GPUs = getWords(Args.MakeArgString(
        ask(D, {(Toolkit.getBinPath() + "/__nvcc_device_query").str()})));
    if (GPUs.empty())
      GPUs.push_back(Default);
  } else if (Arch == "all" || Arch == "all-major") {
    GPUs = getKnownGPUs(Toolkit, Default);
    if (Arch == "all-major")
      llvm::erase_if(GPUs, [&](StringRef GPU) {
        return GPU != Default && !GPU.ends_with("0");
      });
    auto Major = llvm::find_if(
        llvm::reverse(GPUs), [](StringRef GPU) { return GPU.ends_with("0"); });
    if (Major != GPUs.rend())
      All[*Major].EmbedsPTX = true;
  } else {
    addCode(D, All, "-arch", Arch, Arch);
    All[Arch.split('_').second].EmbedsPTX = true;
  }
  for (StringRef GPU : GPUs)
    All[GPU].MachineCode.insert(GPU);
}

Architectures nvcc::getArchitectures(const Driver &D,
                                     const llvm::opt::ArgList &Args,
                                     const CudaInstallationDetector &Toolkit,
                                     StringRef Default) {
  Architectures All;
  for (const llvm::opt::Arg *A : Args.filtered(OPT_gencode_main)) {
    StringRef Arch;
    SmallVector<StringRef> Codes;
    for (StringRef Word : getWords(A->getValue()))
      if (Word.consume_front("arch="))
        Arch = Word;
      else if (Word.consume_front("code="); !Word.empty())
        Codes.push_back(Word);
    if (Arch.empty() || Codes.empty())
      D.Diag(diag::err_drv_nvcc_value)
          << "-gencode" << A->getValue()
          << "a pair such as 'arch=compute_80,code=sm_80'";
    else
      addCode(D, All, "-gencode", Arch, Codes);
  }

  SmallVector<StringRef> Codes;
  for (const llvm::opt::Arg *A : Args.filtered(OPT_gpu_code_main))
    llvm::append_range(Codes, getWords(A->getValue()));
  StringRef DefaultArch = Args.MakeArgString("sm_" + Default);
  StringRef Arch = Args.getLastArgValue(OPT_arch_main, DefaultArch).trim("\"'");
  if (!Codes.empty())
    addCode(D, All, "-code", Arch, Codes);
  else if (Args.hasArg(OPT_arch_main))
    addArch(D, Args, All, Toolkit, Arch, Default);
  if (All.empty())
    addArch(D, Args, All, Toolkit, DefaultArch, Default);
  return All;
}
