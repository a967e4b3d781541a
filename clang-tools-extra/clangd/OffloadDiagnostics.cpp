//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Collects the diagnostics of all passes over a CUDA or HIP file.
///
//===----------------------------------------------------------------------===//

#include "OffloadDiagnostics.h"
#include "support/Logger.h"
#include "clang/Frontend/FrontendActions.h"

namespace clang::clangd {

/// A preamble would not do: it lacks the bodies of the functions in headers,
/// and those decide what is emitted.
static std::vector<Diag> runPass(const ParseInputs &Inputs,
                                 std::unique_ptr<CompilerInvocation> Pass) {
  StoreDiags Stored;
  auto Clang = prepareCompilerInstance(
      std::move(Pass), /*Preamble=*/nullptr,
      llvm::MemoryBuffer::getMemBufferCopy(Inputs.Contents),
      Inputs.TFS->view(Inputs.CompileCommand.Directory), Stored);
  SyntaxOnlyAction Action;
  if (!Clang ||
      !Action.BeginSourceFile(*Clang, Clang->getFrontendOpts().Inputs[0]))
    return {};
  if (llvm::Error Failure = Action.Execute())
    elog("An offloading pass failed: {0}", std::move(Failure));
  Action.EndSourceFile();
  return Stored.take();
}

void addOffloadDiagnostics(const ParseInputs &Inputs,
                           std::vector<Diag> &Diags) {
  IgnoreDiagnostics Ignore;
  for (unsigned Index = 0;; ++Index) {
    auto Pass = buildCompilerInvocation(Inputs, Ignore, nullptr, Index);
    if (!Pass)
      return;
    // One mistake is underlined once, even if its words name the GPU.
    size_t Known = Diags.size();
    for (Diag &New : runPass(Inputs, std::move(Pass)))
      if (llvm::none_of(
              ArrayRef(Diags).take_front(Known), [&](const Diag &Old) {
                return Old.ID == New.ID && Old.Range.start == New.Range.start;
              }))
        Diags.push_back(std::move(New));
  }
}

} // namespace clang::clangd
