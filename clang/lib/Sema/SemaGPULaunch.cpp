//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Warns about a kernel launch whose blocks have more threads than the kernel
/// or any GPU allows.
///
//===----------------------------------------------------------------------===//

#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Analysis/Analyses/CFGReachabilityAnalysis.h"
#include "clang/Analysis/AnalysisDeclContext.h"
#include "clang/Analysis/CFG.h"
#include "clang/Analysis/CFGStmtMap.h"
#include "clang/Analysis/GPU/Constants.h"
#include "clang/Basic/DiagnosticAnalysis.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaGPU.h"

using namespace clang;

namespace {
struct Excess {
  uint64_t Threads, Limit;
  /// Null if the limit is that of every GPU.
  const Attr *Bound;
  gpu::FirstValues Variables;
};
} // namespace

/// Returns the product of the extents in \p E, a number or a dim3.
static std::optional<uint64_t> countThreads(const Expr *E, ASTContext &Ctx,
                                            gpu::FirstValues &Variables) {
  E = E->IgnoreParenCasts()->IgnoreImplicit();
  if (E->isValueDependent() || E->containsErrors())
    return std::nullopt;
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(E))
    return countThreads(Default->getExpr(), Ctx, Variables);
  if (E->getType()->isIntegralOrEnumerationType())
    if (std::optional<int64_t> Value = gpu::evaluateInteger(E, Ctx))
      return uint32_t(*Value);
  if (const auto *Name = dyn_cast<DeclRefExpr>(E)) {
    const Expr *First = Variables.read(Name);
    return First ? countThreads(First, Ctx, Variables) : std::nullopt;
  }
  const auto *Construct = dyn_cast<CXXConstructExpr>(E);
  if (!Construct ||
      Construct->getConstructor()->getParent()->getName() != "dim3")
    return std::nullopt;
  uint64_t Product = 1;
  for (const Expr *Argument : Construct->arguments()) {
    std::optional<uint64_t> Extent = countThreads(Argument, Ctx, Variables);
    if (!Extent)
      return std::nullopt;
    Product = llvm::SaturatingMultiply(Product, *Extent);
  }
  return Product;
}

static std::optional<Excess> findExcess(const CUDAKernelCallExpr *Launch,
                                        ASTContext &Ctx) {
  const FunctionDecl *Kernel = Launch->getDirectCallee();
  const CallExpr *Config = Launch->getConfig();
  if (!Kernel || !Config || Config->getNumArgs() < 2)
    return std::nullopt;
  Excess Found = {0, 1024, nullptr, {}};
  auto Restrict = [&](const Attr *Bound, const Expr *Most) {
    std::optional<int64_t> Value = Most->isValueDependent()
                                       ? std::nullopt
                                       : gpu::evaluateInteger(Most, Ctx);
    if (Value > 0 && uint64_t(*Value) < Found.Limit)
      Found = {0, uint64_t(*Value), Bound, {}};
  };
  if (const auto *Bound = Kernel->getAttr<CUDALaunchBoundsAttr>())
    Restrict(Bound, Bound->getMaxThreads());
  if (const auto *Bound = Kernel->getAttr<AMDGPUFlatWorkGroupSizeAttr>())
    Restrict(Bound, Bound->getMax());
  Found.Threads =
      countThreads(Config->getArg(1), Ctx, Found.Variables).value_or(0);
  return Found.Threads > Found.Limit ? std::optional(Found) : std::nullopt;
}

static bool isReachable(const Stmt *S, const FunctionDecl *Function) {
  AnalysisDeclContext Analysis(nullptr, Function);
  Analysis.getCFGBuildOptions().setAllAlwaysAdd();
  const CFG *Graph = Analysis.getCFG();
  const CFGBlock *Block =
      Graph ? Analysis.getCFGStmtMap()->getBlock(S) : nullptr;
  return Block && Analysis.getCFGReachablityAnalysis()->isReachable(
                      &Graph->getEntry(), Block);
}

void SemaGPU::noteLaunch(const CUDAKernelCallExpr *Launch) {
  const FunctionDecl *Caller = getCaller();
  if (Caller && !Caller->isDependentContext() &&
      findExcess(Launch, getASTContext()))
    Launches.emplace_back(Launch, Caller);
}

void SemaGPU::diagnoseLaunches() {
  ASTContext &Ctx = getASTContext();
  for (auto [Launch, Caller] : std::exchange(Launches, {})) {
    std::optional<Excess> Found = findExcess(Launch, Ctx);
    if (!Found || !Caller->getBody() || Caller->isInvalidDecl() ||
        !isReachable(Launch, Caller) ||
        !Found->Variables.holdIn(*Caller->getBody(), Ctx))
      continue;
    const Expr *Size = Launch->getConfig()->getArg(1);
    Diag(Size->getBeginLoc(), diag::warn_gpu_launch_size)
        << std::to_string(Found->Threads) << unsigned(Found->Limit)
        << Launch->getDirectCallee() << !Found->Bound << Size->getSourceRange();
    if (Found->Bound)
      Diag(Found->Bound->getLocation(), diag::note_gpu_launch_bounds);
  }
}
