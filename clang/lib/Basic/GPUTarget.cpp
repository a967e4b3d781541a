//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Evaluates the requirements of GPU builtins.
///
//===----------------------------------------------------------------------===//

#include "clang/Basic/GPUTarget.h"
#include "clang/Basic/Builtins.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TargetParser/AMDGPUTargetParser.h"

using namespace clang;
using namespace clang::gpu;

std::unique_ptr<Target> Target::create(const TargetInfo &Info, StringRef CPU,
                                       llvm::StringMap<bool> Features) {
  const llvm::Triple &Triple = Info.getTriple();
  if (Triple.isNVPTX())
    return createNVPTXTarget(CPU, std::move(Features));
  if (CPU.empty() && Triple.isAMDGCN())
    CPU = llvm::AMDGPU::getArchNameAMDGCN(
        llvm::AMDGPU::getGPUKindFromSubArch(Triple.getSubArch()));
  return createAMDGPUTarget(CPU, std::move(Features));
}

bool Target::has(StringRef Expression) const {
  return Builtin::evaluateRequiredTargetFeatures(Expression, Features);
}

bool Target::evaluate(const Requirement &R) const {
  if (auto Known = Results.find(&R); Known != Results.end())
    return Known->second;
  bool Result = !R.Never && hasVersion(R) && has(R.Features);
  Result |= R.Alternative && evaluate(*R.Alternative);
  return Results[&R] = Result;
}

Shortfall Target::explain(ArrayRef<const Requirement *> Requirements) const {
  SmallVector<const Requirement *> All;
  for (const Requirement *R : Requirements) {
    if (R && R->Never)
      return {Shortfall::Never, getArchName().str(), "", 0, ""};
    if (R)
      All.push_back(R);
  }
  return describe(All);
}

std::optional<bool> gpu::isBuiltinAvailable(const TargetInfo &Info,
                                            unsigned BuiltinID) {
  ArrayRef<BuiltinInfo> Builtins = getBuiltins(Info.getTriple());
  if (Builtins.empty() || BuiltinID < Builtin::FirstTSBuiltin)
    return std::nullopt;
  const TargetOptions &Options = Info.getTargetOpts();
  return Target::create(Info, Options.CPU, Options.FeatureMap)
      ->supports(Builtins[BuiltinID - Builtin::FirstTSBuiltin]);
}

std::string gpu::joinAlternatives(ArrayRef<std::string> Items) {
  if (Items.size() < 2)
    return llvm::join(Items, "");
  return llvm::join(Items.drop_back(), ", ") + " or " + Items.back();
}
