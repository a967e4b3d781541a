//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks that the GPU has a builtin, and then checks its arguments.
///
//===----------------------------------------------------------------------===//

#include "Argument.h"
#include "BuiltinChecks.h"
#include "clang/AST/Attr.h"
#include "llvm/Support/TimeProfiler.h"

using namespace clang;
using namespace clang::gpu;

std::string gpu::quoteCallee(const CallExpr *Call) {
  const FunctionDecl *Callee = Call->getDirectCallee();
  if (StringRef Label = getIntrinsicLabel(Callee); !Label.empty())
    return quote(Label);
  return quote(Callee->getName());
}

void gpu::checkUnavailableFunction(CheckContext &C, const CallExpr *Call) {
  const FunctionDecl *Callee = Call->getDirectCallee();
  const auto *Note = Callee ? Callee->getAttr<AnnotateAttr>() : nullptr;
  if (!Note || Note->getAnnotation() != "needs_sm" || Note->args_size() != 1)
    return;
  std::optional<int64_t> SM = evaluateInteger(*Note->args_begin(), C.Ctx);
  if (SM && C.GPU)
    C.reportUnavailable(
        Stage::EmittedError, Call->getSourceRange(), quoteCallee(Call),
        {Shortfall::Needs, "sm_" + std::to_string(*SM) + " or later",
         C.GPU->getCPU().str(), 0, ""});
}

void gpu::checkCall(CheckContext &C, const CallExpr *Call,
                    const BuiltinInfo &Info) {
  llvm::TimeTraceScope Time("GPUChecks");
  if (C.GPU && !C.GPU->supports(Info)) {
    bool CanReplace = Info.Replacement &&
                      C.GPU->supports(*lookupBuiltin(C.Ctx, Info.Replacement));
    C.reportUnavailable(
        C.GPU->meets(Info.Requires) ? Stage::BackendError : Stage::EmittedError,
        Call->getSourceRange(), quoteCallee(Call),
        C.GPU->explain({Info.Requires, Info.BackendRequires}),
        CanReplace ? C.Ctx.BuiltinInfo.getQuotedName(Info.Replacement) : "");
  }
  checkArguments(C, Call, Info);
  // Sema has refused such a call, and the rest may follow from the same
  // mistake.
  auto IsAlwaysError = [](const Fault &F) {
    return F.Stops == Stage::AlwaysError;
  };
  if (llvm::any_of(C.Faults, IsAlwaysError))
    llvm::erase_if(C.Faults, std::not_fn(IsAlwaysError));
}
