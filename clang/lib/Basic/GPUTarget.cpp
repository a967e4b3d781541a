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

Target::Target(const TargetInfo &Info, StringRef CPU,
               llvm::StringMap<bool> Features)
    : IsNVPTX(Info.getTriple().isNVPTX()), CPU(CPU),
      Features(std::move(Features)) {
  if (IsNVPTX)
    initNVPTXVersions();
  else if (CPU.empty() && Info.getTriple().isAMDGCN())
    this->CPU = llvm::AMDGPU::getArchNameAMDGCN(
        llvm::AMDGPU::getGPUKindFromSubArch(Info.getTriple().getSubArch()));
}

bool Target::has(StringRef Expression) const {
  return Builtin::evaluateRequiredTargetFeatures(Expression, Features);
}

bool Target::isRemoved(const Requirement &R) const {
  return (R.RemovedInSM || R.RemovedInPTX) && SM >= R.RemovedInSM &&
         PTX >= R.RemovedInPTX;
}

bool Target::evaluate(const Requirement &R) const {
  if (auto Known = Results.find(&R); Known != Results.end())
    return Known->second;
  bool Result = !R.Never && SM >= R.MinSM && PTX >= R.MinPTX && !isRemoved(R) &&
                has(R.Features) && (R.Unless.empty() || !has(R.Unless));
  Result |= R.Alternative && evaluate(*R.Alternative);
  return Results[&R] = Result;
}

std::optional<unsigned> Target::getWaveSize() const {
  if (Features.lookup("wavefrontsize32") == Features.lookup("wavefrontsize64"))
    return std::nullopt;
  return Features.lookup("wavefrontsize32") ? 32 : 64;
}

Shortfall Target::explain(ArrayRef<const Requirement *> Requirements) const {
  SmallVector<const Requirement *> All, Unmet;
  for (const Requirement *R : Requirements) {
    if (!R)
      continue;
    if (R->Never)
      return {Shortfall::Never, IsNVPTX ? "NVPTX" : "AMDGCN", "", 0, ""};
    All.push_back(R);
    if (!meets(R))
      Unmet.push_back(R);
  }
  assert(!Unmet.empty() && "nothing to explain");
  return IsNVPTX ? explainNVPTX(Unmet) : explainAMDGPU(All);
}

std::optional<bool> gpu::isBuiltinAvailable(const TargetInfo &Info,
                                            unsigned BuiltinID) {
  ArrayRef<BuiltinInfo> Builtins = getBuiltins(Info.getTriple());
  if (Builtins.empty() || BuiltinID < Builtin::FirstTSBuiltin)
    return std::nullopt;
  const TargetOptions &Options = Info.getTargetOpts();
  return Target(Info, Options.CPU, Options.FeatureMap)
      .supports(Builtins[BuiltinID - Builtin::FirstTSBuiltin]);
}

std::string gpu::joinAlternatives(ArrayRef<std::string> Items) {
  if (Items.size() < 2)
    return llvm::join(Items, "");
  return llvm::join(Items.drop_back(), ", ") + " or " + Items.back();
}
