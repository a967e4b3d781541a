//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// nvcc's host compiler preprocesses the device's code too, and compiles only
/// the host's. So macros and the dialect reach both sides, and the rest only
/// one.
///
//===----------------------------------------------------------------------===//

#include "HostOptions.h"
#include "clang/Basic/DiagnosticDriver.h"
#include "clang/Driver/Driver.h"
#include "clang/Options/Options.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;

static bool isOnlyForHostCode(const Arg &A) {
  const Option &O = A.getOption();
  if (O.matches(options::OPT_O_Group) ||
      O.matches(options::OPT_DebugInfo_Group))
    return true;
  // The device pass meets the same code, and would repeat each warning.
  StringRef Name = A.getSpelling();
  if (O.matches(options::OPT_W_Group))
    return !(A.getNumValues() && StringRef(A.getValue()).contains("gpu-")) &&
           !Name.starts_with("-Wno-") &&
           !(A.getNumValues() && StringRef(A.getValue()).starts_with("no-"));
  static constexpr StringRef Words[] = {
      "math",       "fp-",         "sanitize",   "profile",
      "coverage",   "stack-",      "unroll",     "vector",
      "inline",     "lto",         "instrument", "-cf-protection",
      "reciprocal", "signed-zeros"};
  return llvm::any_of(Words,
                      [&](StringRef Word) { return Name.contains(Word); });
}

void nvcc::translateHostOptions(const Driver &D, ArrayRef<const char *> Options,
                                const ArgList &Owner, ArgStringList &Out) {
  unsigned MissingIndex, MissingCount;
  InputArgList Args =
      D.getOpts().ParseArgs(Options, MissingIndex, MissingCount,
                            llvm::opt::Visibility(options::ClangOption));
  if (MissingCount)
    D.Diag(diag::err_drv_missing_argument)
        << Args.getArgString(MissingIndex) << MissingCount;
  for (const Arg *A : Args) {
    const Option &O = A->getOption();
    if (O.matches(options::OPT_UNKNOWN) || O.hasFlag(options::Unsupported)) {
      D.Diag(diag::warn_drv_nvcc_host_option) << A->getAsString(Args);
      continue;
    }
    // Another compiler's linker could not read an object of bitcode.
    if (O.matches(options::OPT_flto_EQ))
      continue;
    ArgStringList Words;
    A->render(Args, Words);
    if (O.getKind() == Option::InputClass)
      Out.append({"-x", "none"});
    else if (Words.size() == 1 && isOnlyForHostCode(*A))
      Out.push_back("-Xarch_host");
    for (const char *Word : Words)
      Out.push_back(Owner.MakeArgString(StringRef(Word)));
  }
}

void nvcc::keepOwnWarningsHarmless(ArgStringList &Out) {
  static constexpr const char *Exemptions[] = {
      "-Wno-error=absolute-value",
      "-Wno-error=c++98-compat-extra-semi",
      "-Wno-error=gnu",
      "-Wno-error=implicit-const-int-float-conversion",
      "-Wno-error=inconsistent-missing-override",
      "-Wno-error=mismatched-tags",
      "-Wno-error=missing-braces",
      "-Wno-error=nan-infinity-disabled",
      "-Wno-error=nvcc-extensions",
      "-Wno-error=option-ignored",
      "-Wno-error=pass-failed",
      "-Wno-error=self-assign",
      "-Wno-error=unknown-pragmas",
      "-Wno-error=unneeded-internal-declaration",
      "-Wno-error=unused-const-variable",
      "-Wno-error=unused-function",
      "-Wno-error=unused-lambda-capture",
      "-Wno-error=unused-private-field",
      "-Wno-error=vla-cxx-extension"};
  // They go first, so that the project's own -Werror=NAME still counts.
  if (llvm::is_contained(Out, StringRef("-Werror")))
    Out.insert(Out.begin(), std::begin(Exemptions), std::end(Exemptions));
}
