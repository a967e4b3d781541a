//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns nvcc's command line into Clang's.
///
//===----------------------------------------------------------------------===//

#include "Architectures.h"
#include "HostOptions.h"
#include "Options.h"
#include "Toolkit.h"
#include "clang/Basic/DiagnosticDriver.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/NVCCCommand.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace clang;
using namespace clang::driver;
using namespace clang::driver::nvcc;
using namespace llvm::opt;

namespace {
class Translator {
  const Driver &D;
  const InputArgList &Args;
  ArgStringList &Out;
  Toolkit CUDA;
  Architectures GPUs;
  /// The option that says where to stop, or OPT_link_main.
  unsigned Phase;
  ArgStringList HostOptions;
  SmallVector<StringRef> Sources;
  bool HasCUDA = false;

  void add(const Twine &Argument) {
    Out.push_back(Args.MakeArgString(Argument));
  }
  void addWords(StringRef Words, StringRef Value = "");
  StringRef choose(unsigned ID, std::initializer_list<StringRef> Allowed) const;

  void addDefaults();
  void addInput(StringRef File);
  void addChoice(const Arg &A, StringRef Value);
  void addToolOptions(const Arg &A, StringRef Value);
  void addUnknown(const Arg &A);
  void addOption(const Arg &A);
  void addHostCompiler();
  void addDeviceCode();
  void addArchitectures();
  StringRef addPhase();
  void addLibraries();
  void addOutput(StringRef Suffix);

public:
  Translator(const Driver &D, const InputArgList &Args, ArgStringList &Out);

  void run();
};
} // namespace

static SmallVector<const char *> splitWords(StringRef Text,
                                            const ArgList &Owner) {
  llvm::BumpPtrAllocator Allocator;
  llvm::StringSaver Saver(Allocator);
  SmallVector<const char *> Words;
  llvm::cl::TokenizeGNUCommandLine(Text, Saver, Words);
  for (const char *&Word : Words)
    Word = Owner.MakeArgString(StringRef(Word));
  return Words;
}

Translator::Translator(const Driver &D, const InputArgList &Args,
                       ArgStringList &Out)
    : D(D), Args(Args), Out(Out), CUDA(D, Args),
      GPUs(getArchitectures(D, Args, CUDA.Installation, CUDA.DefaultGPU)),
      Phase(OPT_link_main) {
  // The earliest phase counts, as in '-dc -c' or '-c -M'.
  for (unsigned ID :
       {OPT_device_link_main, OPT_lib_main, OPT_device_w_main,
        OPT_device_c_main, OPT_compile_main, OPT_fatbin_main, OPT_cubin_main,
        OPT_ptx_main, OPT_syntax_only_main, OPT_preprocess_main,
        OPT_own_dependencies_main, OPT_dependencies_main})
    if (Args.hasArg(ID))
      Phase = llvm::is_contained({OPT_device_c_main, OPT_device_w_main}, ID)
                  ? OPT_compile_main
                  : ID;
}

void Translator::addWords(StringRef Words, StringRef Value) {
  for (StringRef Word : llvm::split(Words, ' '))
    if (!Word.empty())
      add(llvm::join(llvm::split(Word, "{}"), Value));
}

/// Returns the value of an option. The first that is allowed is the default.
StringRef Translator::choose(unsigned ID,
                             std::initializer_list<StringRef> Allowed) const {
  const Arg *A = Args.getLastArg(ID);
  if (A && !llvm::is_contained(Allowed, A->getValue()))
    D.Diag(diag::err_drv_nvcc_value) << A->getSpelling() << A->getValue()
                                     << "one of " + llvm::join(Allowed, ", ");
  return A ? A->getValue() : *Allowed.begin();
}

void Translator::addDefaults() {
  if (CUDA.PathOption)
    add(CUDA.PathOption);
  add("-D__NVCC__");
  auto [Major, Minor] =
      StringRef(CudaVersionToString(CUDA.Installation.version())).split('.');
  if (!Minor.empty())
    for (StringRef Prefix : {"-D__CUDACC_VER_", "-D__CUDA_API_VER_"}) {
      add(Prefix + "MAJOR__=" + Major);
      add(Prefix + "MINOR__=" + Minor);
    }
  // The host's files see the toolkit's headers too.
  addWords("-isystem {} -isystem {}/cccl", CUDA.Installation.getIncludePath());
  // The older driver writes nvcc's objects. GCC has typeof under any standard,
  // and only warns about old C.
  addWords("--no-offload-new-driver -fgnu-keywords -Qunused-arguments "
           "-Wno-unknown-warning-option -Wno-ignored-optimization-argument "
           "-Wno-unknown-cuda-version -Wno-error=c++11-narrowing "
           "-Wno-error=register -Wno-error=return-mismatch "
           "-Wno-error=implicit-function-declaration -Wno-error=implicit-int "
           "-Wno-error=int-conversion -Wno-error=incompatible-pointer-types");
}

void Translator::addInput(StringRef File) {
  StringRef Extension = llvm::sys::path::extension(File);
  if (llvm::is_contained({".ptx", ".cubin", ".fatbin", ".gpu"}, Extension)) {
    D.Diag(diag::err_drv_nvcc_unsupported)
        << File
        << "give the CUDA source, or run 'ptxas' and 'fatbinary' yourself";
    return;
  }
  StringRef Language = llvm::StringSwitch<StringRef>(Extension)
                           .Case(".cu", "cu")
                           .Case(".c", "c")
                           .Cases({".cc", ".cpp", ".cxx", ".C"}, "c++")
                           .Default("none");
  if (Args.hasArg(OPT_language_main) &&
      !llvm::is_contained({".o", ".a", ".so"}, Extension))
    Language = choose(OPT_language_main, {"cu", "c", "c++"});
  HasCUDA |= Language == "cu";
  if (Language != "none")
    Sources.push_back(File);
  addWords("-x {}", Language == "cu" ? "cuda" : Language);
  add(File);
}

void Translator::addChoice(const Arg &A, StringRef Value) {
  SmallVector<StringRef> Allowed;
  for (StringRef Choice : llvm::split(A.getOption().getHelpText(), '|')) {
    auto [Name, Words] = Choice.split(':');
    if (Name == Value)
      return addWords(Words);
    Allowed.push_back(Name);
  }
  D.Diag(diag::err_drv_nvcc_value)
      << A.getSpelling() << Value << "one of " + llvm::join(Allowed, ", ");
}

/// nvcc hands these to a shell, which splits them again.
void Translator::addToolOptions(const Arg &A, StringRef Value) {
  static constexpr std::pair<unsigned, const char *> Tools[] = {
      {OPT_linker_options_main, "-Xlinker"},
      {OPT_ptxas_options_main, "-Xcuda-ptxas"},
      {OPT_nvlink_options_main, "-Xcuda-nvlink"},
      {OPT_fatbin_options_main, "-Xcuda-fatbinary"}};
  if (A.getOption().matches(OPT_host_options_main))
    return llvm::append_range(HostOptions, splitWords(Value, Args));
  for (auto [ID, Prefix] : Tools)
    if (A.getOption().matches(ID))
      for (const char *Word : splitWords(Value, Args))
        Out.append({Prefix, Word});
}

void Translator::addUnknown(const Arg &A) {
  StringRef Text = A.getValue();
  if (Text.starts_with("--driver-mode="))
    return;
  // Clang's own options are taken too, so that its checks can be steered.
  unsigned MissingIndex, MissingCount;
  InputArgList Own =
      D.getOpts().ParseArgs(A.getValue(), MissingIndex, MissingCount,
                            llvm::opt::Visibility(options::ClangOption));
  bool IsOwn = !MissingCount &&
               !Own.hasArg(options::OPT_UNKNOWN, options::OPT_e, options::OPT_u,
                           options::OPT_o, options::OPT_x);
  std::string Nearest;
  if (IsOwn || Args.hasArg(OPT_forward_main))
    HostOptions.push_back(A.getValue());
  else if (getOptionTable().findNearest(Text, Nearest) <= 1)
    D.Diag(diag::err_drv_unknown_argument_with_suggestion) << Text << Nearest;
  else
    D.Diag(diag::err_drv_unknown_argument) << Text;
}

void Translator::addOption(const Arg &A) {
  const Option &O = A.getOption();
  if (O.matches(OPT_Refused_Group))
    D.Diag(diag::err_drv_nvcc_unsupported)
        << A.getSpelling() << O.getHelpText();
  for (StringRef Value : getElements(A))
    if (O.matches(OPT_Becomes_Group))
      addWords(O.getHelpText(), Value);
    else if (O.matches(OPT_Chooses_Group))
      addChoice(A, Value);
    else
      addToolOptions(A, Value);
}

/// The objects must fit the C++ library of the compiler that the project uses.
void Translator::addHostCompiler() {
  std::string Program = Args.getLastArgValue(OPT_host_compiler_main).str();
  if (llvm::sys::fs::is_directory(Program))
    Program += "/gcc";
  auto Path = llvm::sys::findProgramByName(Program.empty() ? "/" : Program);
  if (Program.empty() || !Path)
    return;
  std::string File = ask(D, {*Path, "-print-file-name=crtbegin.o"});
  if (llvm::sys::path::has_parent_path(File))
    add("--gcc-install-dir=" + llvm::sys::path::parent_path(File));
}

void Translator::addDeviceCode() {
  bool IsRelocatable = Args.hasArg(OPT_dlto_main);
  if (const Arg *A =
          Args.getLastArg(OPT_rdc_main, OPT_device_c_main, OPT_device_w_main))
    IsRelocatable |= A->getNumValues()
                         ? choose(OPT_rdc_main, {"false", "true"}) == "true"
                         : A->getOption().matches(OPT_device_c_main);
  if (IsRelocatable)
    addWords("-fgpu-rdc -D__CUDACC_RDC__");

  bool Debugs = Args.hasArg(OPT_device_debug_main);
  if (Debugs)
    add("-D__CUDACC_DEBUG__");
  choose(OPT_dopt_main, {"on"});
  if (Debugs && !Args.hasArg(OPT_dopt_main))
    return addWords("-Xarch_device -O0 -Xarch_device -g");
  addWords("-Xarch_device -O3");
  if (Debugs || Args.hasArg(OPT_line_info_main))
    addWords("-Xarch_device -gline-directives-only");
}

void Translator::addArchitectures() {
  SmallVector<std::string> Numbers;
  for (const auto &[Name, Made] : GPUs)
    Numbers.push_back((Name.rtrim("af") + "0").str());
  Numbers.erase(llvm::unique(Numbers), Numbers.end());
  add("-D__CUDA_ARCH_LIST__=" + llvm::join(Numbers, ","));

  // These write one file, for the newest.
  if (llvm::is_contained({OPT_preprocess_main, OPT_dependencies_main,
                          OPT_own_dependencies_main},
                         Phase))
    GPUs.erase(GPUs.begin(), std::prev(GPUs.end()));
  if (GPUs.size() > 1 && (Phase == OPT_ptx_main || Phase == OPT_cubin_main))
    D.Diag(diag::err_drv_nvcc_unsupported)
        << Args.getLastArg(Phase)->getSpelling()
        << "the file is for one GPU, so name only one";
  for (const auto &[Name, Made] : GPUs) {
    add("--offload-arch=sm_" + Name);
    std::string List = ("sm_" + Name).str();
    for (StringRef GPU : Made.MachineCode)
      List += (",sm_" + GPU).str();
    add("--cuda-machine-code=" + List);
    add((Made.EmbedsPTX ? "--cuda-include-ptx=sm_"
                        : "--no-cuda-include-ptx=sm_") +
        Name);
  }
  if (StringRef Threads = Args.getLastArgValue(OPT_threads_main);
      !Threads.empty())
    add("--offload-jobs=" +
        (Threads == "0"
             ? llvm::utostr(llvm::hardware_concurrency().compute_thread_count())
             : Threads));
}

void Translator::addLibraries() {
  for (const std::string &Folder : CUDA.getLibraryOptions())
    add(Folder);
  if (choose(OPT_cudadevrt_main, {"static", "none"}) == "static" &&
      Phase != OPT_lib_main)
    add("-lcudadevrt");
  StringRef Runtime = choose(OPT_cudart_main, {"static", "shared", "none"});
  if (Phase == OPT_link_main && Runtime != "none")
    addWords(Runtime == "static" ? "-lcudart_static -lrt -lpthread -ldl"
                                 : "-lcudart");
}

/// Returns the suffix of a file that is named after its source, or the whole
/// name of another.
StringRef Translator::addPhase() {
  auto ForDevice = [&](StringRef Words, StringRef Suffix) {
    if (HasCUDA)
      add("--cuda-device-only");
    addWords(Words);
    return Suffix;
  };
  switch (Phase) {
  case OPT_preprocess_main:
    return ForDevice("-E", "");
  case OPT_dependencies_main:
    return ForDevice("-M", "");
  case OPT_own_dependencies_main:
    return ForDevice("-MM", "");
  case OPT_syntax_only_main:
    return ForDevice("-fsyntax-only", "");
  case OPT_ptx_main:
    return ForDevice("-S", ".ptx");
  case OPT_cubin_main:
    return ForDevice("-c", ".cubin");
  case OPT_fatbin_main:
    return ForDevice("-c --gpu-bundle-output", ".fatbin");
  case OPT_compile_main:
    add("-c");
    return ".o";
  }
  addLibraries();
  if (Phase == OPT_device_link_main) {
    add("--cuda-device-link-only");
    return "a_dlink.o";
  }
  if (Phase == OPT_lib_main ? Args.hasArg(OPT_device_link_main)
                            : !Args.hasArg(OPT_no_device_link_main))
    add("--cuda-device-link");
  if (Phase == OPT_lib_main)
    add("--emit-static-lib");
  return Phase == OPT_lib_main ? "a.a" : "a.out";
}

void Translator::addOutput(StringRef Suffix) {
  SmallString<128> Name(Args.getLastArgValue(OPT_output_main));
  if (Name.empty() && !Suffix.starts_with("."))
    Name = Suffix;
  else if (Name.empty() && Sources.size() == 1)
    Name = (llvm::sys::path::stem(Sources.front()) + Suffix).str();
  else if (Name.empty() && !Sources.empty() &&
           (Suffix != ".o" || Args.hasArg(OPT_output_directory_main)))
    D.Diag(diag::err_drv_nvcc_unsupported)
        << Sources.back() << "with these options, give one source to a command";
  if (StringRef Folder = Args.getLastArgValue(OPT_output_directory_main);
      !Folder.empty()) {
    if (Suffix.empty() && Sources.size() == 1 && Phase != OPT_preprocess_main)
      addWords("-MQ {}.o",
               (Folder + "/" + llvm::sys::path::stem(Sources.front())).str());
    else if (!Args.hasArg(OPT_output_main))
      Name = (Folder + "/" + Name).str();
  }
  if (!Name.empty())
    addWords("-o {}", Name);
}

void Translator::run() {
  addDefaults();
  addDeviceCode();
  addHostCompiler();
  for (const Arg *A : Args)
    if (A->getOption().getKind() == Option::InputClass)
      addInput(A->getValue());
    else if (A->getOption().getKind() == Option::UnknownClass)
      addUnknown(*A);
    else
      addOption(*A);
  translateHostOptions(D, HostOptions, Args, Out);
  keepOwnWarningsHarmless(Out);
  addArchitectures();
  addOutput(addPhase());
}

/// Replaces each --options-file by the options in it.
static void expandFiles(const Driver &D, ArrayRef<const char *> Arguments,
                        const ArgList &Owner, ArgStringList &Expanded,
                        unsigned Depth) {
  unsigned MissingIndex, MissingCount;
  InputArgList Args =
      getOptionTable().ParseArgs(Arguments, MissingIndex, MissingCount);
  size_t Next = 0;
  for (const Arg *A : Args.filtered(OPT_options_file_main)) {
    llvm::append_range(Expanded, Arguments.slice(Next, A->getIndex() - Next));
    Next =
        A->getIndex() + 1 + !StringRef(Arguments[A->getIndex()]).contains('=');
    for (StringRef File : getElements(*A)) {
      constexpr unsigned MaxDepth = 16;
      auto Text = D.getVFS().getBufferForFile(File);
      if (!Text || Depth == MaxDepth)
        D.Diag(diag::err_cannot_open_file)
            << File
            << (Text ? "it includes itself" : Text.getError().message());
      else if (!D.getDiags().hasErrorOccurred())
        expandFiles(D, splitWords((*Text)->getBuffer(), Owner), Owner, Expanded,
                    Depth + 1);
    }
  }
  llvm::append_range(Expanded, Arguments.drop_front(Next));
}

NVCCCommand::NVCCCommand(const Driver &D, ArrayRef<const char *> Arguments) {
  InputArgList Strings(nullptr, nullptr);
  auto FromEnvironment = [&](StringRef Name) {
    return splitWords(llvm::sys::Process::GetEnv(Name).value_or(""), Strings);
  };
  ArgStringList Expanded;
  expandFiles(D, FromEnvironment("NVCC_PREPEND_FLAGS"), Strings, Expanded, 0);
  expandFiles(D, Arguments, Strings, Expanded, 0);
  expandFiles(D, FromEnvironment("NVCC_APPEND_FLAGS"), Strings, Expanded, 0);
  for (const char *&Argument : Expanded)
    Argument = Argument ? Saver.save(Argument).data() : nullptr;

  unsigned MissingIndex, MissingCount;
  Args = getOptionTable().ParseArgs(Expanded, MissingIndex, MissingCount);
  if (MissingCount)
    D.Diag(diag::err_drv_missing_argument)
        << Args.getArgString(MissingIndex) << MissingCount;
  Translator(D, Args, Translated).run();
}
