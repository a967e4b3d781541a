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
