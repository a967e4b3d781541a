//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks the numbers and the masks of lanes against the size of the wave.
///
//===----------------------------------------------------------------------===//

#include "Argument.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ParentMap.h"
#include "clang/Analysis/GPU/Builtins.h"

using namespace clang;
using namespace clang::gpu;

void gpu::checkLane(CheckContext &C, const Argument &Arg) {
  std::optional<unsigned> Lanes = C.GPU ? C.GPU->getWaveSize() : std::nullopt;
  bool IsCount = Arg.Expected.Kind == DomainKind::LaneCount;
  std::optional<int64_t> Value = evaluateInteger(Arg.Value, C.Ctx);
  // Lane -1 is a way to name the last one.
  if (!Lanes || !Value || *Value < *Lanes + IsCount || *Value == UINT32_MAX)
    return;
  C.report(Arg.Expected.Stops, Arg.Value->getSourceRange(), diag::warn_gpu_lane)
      << Arg.Expected.Name << std::to_string(*Value) << quoteCallee(Arg.Call)
      << !C.GPU->getSM() << *Lanes << C.GPU->getCPU() << IsCount;
}

/// Whether fewer than 64 lanes may well run \p Call: it is in a branch, or in a
/// kernel for small blocks.
static bool mayHaveFewLanes(const CheckContext &C, const CallExpr *Call) {
  if (!C.Function || !C.Function->getBody())
    return true;
  if (const auto *Size = C.Function->getAttr<AMDGPUFlatWorkGroupSizeAttr>();
      Size && evaluateInteger(Size->getMax(), C.Ctx) <= 32)
    return true;
  ParentMap Parents(C.Function->getBody());
  for (const Stmt *S = Call; S; S = Parents.getParent(S))
    if (const auto *If = dyn_cast_if_present<IfStmt>(Parents.getParent(S));
        If && If->getCond() != S && !If->isConstexpr())
      return true;
  return false;
}

void gpu::checkMemberMask(CheckContext &C, const Argument &Arg) {
  std::optional<int64_t> Mask = evaluateInteger(Arg.Value, C.Ctx);
  if (!Mask || !C.GPU)
    return;
  auto Report = [&](unsigned DiagID) -> const PartialDiagnostic & {
    return C.report(Arg.Expected.Stops, Arg.Value->getSourceRange(), DiagID)
           << quoteCallee(Arg.Call);
  };
  // With a narrower width, the source lane counts from each group's first.
  std::optional<int64_t> Source;
  for (const ArgCheck &Check : lookupCallee(C.Ctx, Arg.Call)->Checks)
    if (Check.Values->Name == "lane" &&
        isa<CXXDefaultArgExpr>(Arg.Call->getArg(Arg.Call->getNumArgs() - 1)))
      Source = evaluateInteger(Arg.Call->getArg(Check.Index), C.Ctx);
  if (!*Mask || (Source && uint64_t(*Source) < 64 && !(*Mask >> *Source & 1)))
    Report(diag::warn_gpu_mask_lacks_lane)
        << (*Mask != 0) << int(Source.value_or(0));
  else if (*Mask == UINT32_MAX && C.GPU->getWaveSize() == 64U &&
           !mayHaveFewLanes(C, Arg.Call))
    Report(diag::warn_gpu_mask_half) << C.GPU->getCPU();
}

void gpu::checkLaneMask(CheckContext &C, const ImplicitCastExpr *Cast) {
  if (Cast->getCastKind() != CK_IntegralCast || Cast->isPartOfExplicitCast())
    return;
  const auto *Call = dyn_cast<CallExpr>(Cast->getSubExpr()->IgnoreParens());
  const BuiltinInfo *Info = Call ? lookupCallee(C.Ctx, Call) : nullptr;
  unsigned Kept = C.Ctx.getIntWidth(Cast->getType());
  if (Info && Info->GivesLaneMask && C.GPU->getWaveSize() == 64U && Kept < 64)
    C.report(Stage::EmittedWarning, Call->getSourceRange(),
             diag::warn_gpu_lane_mask)
        << quoteCallee(Call) << C.GPU->getCPU() << C.quoteType(Cast->getType())
        << Kept - 1;
}
