//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What clang-nvcc does besides compiling. Build systems learn where the
/// toolkit is from what it prints, so that has nvcc's form.
///
//===----------------------------------------------------------------------===//

#include "Architectures.h"
#include "Options.h"
#include "Toolkit.h"
#include "clang/Basic/DiagnosticDriver.h"
#include "clang/Basic/Version.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/NVCCCommand.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace clang;
using namespace clang::driver;
using namespace clang::driver::nvcc;
using namespace llvm::opt;

static void printVersion(const Driver &D, const Toolkit &CUDA) {
  llvm::outs() << "clang-nvcc: Clang " CLANG_VERSION_STRING
                  ", which is not NVIDIA's compiler. It takes the options of\n"
                  "nvcc: NVIDIA (R) Cuda compiler driver\n"
                  "and uses the assembler, the headers and the libraries of\n";
  std::string Answer =
      ask(D, {(CUDA.Installation.getBinPath() + "/ptxas").str(), "--version"});
  StringRef Text =
      StringRef(Answer).substr(Answer.find("Cuda compilation tools"));
  llvm::outs() << (Text.empty() ? "a CUDA toolkit, of which none was found"
                                : Text)
               << '\n';
}

bool NVCCCommand::answerQuery(const Compilation &C) const {
  if (!Args.hasArg(OPT_help_main, OPT_version_main, OPT_list_arch_main,
                   OPT_list_code_main))
    return false;
  Toolkit CUDA(C.getDriver(), Args);
  bool ListsArch = Args.hasArg(OPT_list_arch_main),
       ListsCode = Args.hasArg(OPT_list_code_main);
  if (Args.hasArg(OPT_help_main))
    getOptionTable().printHelp(llvm::outs(), "clang-nvcc [options] file...",
                               "Clang with the command line of nvcc");
  else if (Args.hasArg(OPT_version_main))
    printVersion(C.getDriver(), CUDA);
  else
    for (StringRef GPU : getKnownGPUs(CUDA.Installation, CUDA.DefaultGPU))
      llvm::outs() << (ListsArch && ListsCode
                           ? "arch=compute_" + GPU + ",code=sm_" + GPU
                           : (ListsArch ? "compute_" : "sm_") + GPU)
                   << '\n';
  return true;
}

static void printSettings(const Compilation &C, const ArgList &Args) {
  Toolkit CUDA(C.getDriver(), Args);
  StringRef Top = CUDA.Installation.getInstallPath();
  StringRef Include = CUDA.Installation.getIncludePath();
  raw_ostream &OS = llvm::errs();
  OS << "#$ TOP=" << Top << "\n#$ NVVMIR_LIBRARY_DIR=" << Top
     << "/nvvm/libdevice\n"
     << "#$ PATH=" << CUDA.Installation.getBinPath() << "\n#$ INCLUDES=\"-I"
     << Include << "\"\n";
  if (llvm::sys::fs::exists(Include + "/cccl"))
    OS << "#$ SYSTEM_INCLUDES=\"-isystem\" \"" << Include << "/cccl\"\n";
  OS << "#$ LIBRARIES=" << llvm::join(CUDA.getLibraryOptions(), " ")
     << "\n#$ GPUS=";
  for (const auto &GPU : getArchitectures(C.getDriver(), Args,
                                          CUDA.Installation, CUDA.DefaultGPU))
    OS << " -arch compute_" << GPU.first;
  OS << '\n';

  for (const Command &Job : C.getJobs()) {
    StringRef Program = Job.getExecutable();
    if (Program.consume_front(CUDA.Installation.getBinPath()))
      Program = Program.drop_front();
    OS << "#$ " << Program;
    for (const char *Argument : Job.getArguments())
      llvm::sys::printArg(OS << ' ', Argument, /*Quote=*/false);
    OS << '\n';
  }
}

/// Copies the device code that \p Job has made into \p Folder.
static void keepOutput(const Driver &D, const Command &Job, StringRef Folder) {
  if (Job.getSource().getOffloadingDeviceKind() != Action::OFK_Cuda ||
      Job.getOutputFilenames().empty() || Job.getInputInfos().empty())
    return;
  SmallString<128> Made(Job.getOutputFilenames().front());
  StringRef Kind = Job.getSource().getType() == types::TY_PP_Asm   ? ".ptx"
                   : Job.getSource().getType() == types::TY_Object ? ".cubin"
                                                                   : ".fatbin";
  StringRef GPU = Job.getBoundArch().ArchName;
  std::string Copy =
      (Folder + "/" +
       llvm::sys::path::stem(Job.getInputInfos().front().getBaseInput()) +
       (GPU.empty() ? "" : ".") + GPU + Kind)
          .str();
  if (std::error_code Problem = llvm::sys::fs::copy_file(Made, Copy))
    D.Diag(diag::err_cannot_open_file) << Copy << Problem.message();
}

void NVCCCommand::finish(Compilation &C) const {
  if (C.getJobs().empty())
    return;
  if (Args.hasArg(OPT_run_main)) {
    const Command &Link = *C.getJobs().getJobs().back();
    SmallString<128> Program(Link.getOutputFilenames().front());
    llvm::sys::fs::make_absolute(Program);
    ArgStringList Arguments;
    for (const Arg *A : Args.filtered(OPT_run_args_main))
      for (const std::string &Argument : getElements(*A))
        Arguments.push_back(C.getArgs().MakeArgString(Argument));
    C.addCommand(std::make_unique<Command>(
        Link.getSource(), Link.getCreator(), ResponseFileSupport::None(),
        C.getArgs().MakeArgString(Program), Arguments, ArrayRef<InputInfo>()));
  }
  if (Args.hasArg(OPT_verbose_main))
    printSettings(C, Args);
  if (Args.hasArg(OPT_keep_main))
    C.setPostCallback(
        [&D = C.getDriver(),
         Folder = Args.getLastArgValue(OPT_keep_dir_main, ".").str()](
            const Command &Job, int Status) {
          if (!Status)
            keepOutput(D, Job, Folder);
        });
}
