//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Puts the table row of a builtin into words.
///
//===----------------------------------------------------------------------===//

#include "BuiltinChecks.h"
#include "Forms/Forms.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using namespace clang::gpu;

static std::string describeTargets(const BuiltinInfo &Info, bool IsNVPTX) {
  // What a GPU without any feature lacks is all that is needed.
  std::unique_ptr<Target> Bare =
      IsNVPTX ? createNVPTXTarget("", {}) : createAMDGPUTarget("", {});
  if (!Info.Requires && !Info.BackendRequires)
    return "Every GPU has it.";
  Shortfall Lack = Bare->explain({Info.Requires, Info.BackendRequires});
  if (Lack.Kind == Shortfall::Never)
    return "No GPU has it.";
  std::string Text =
      Lack.Condition.empty() ? "" : "It needs " + Lack.Condition + ". ";
  for (const Requirement *R : {Info.Requires, Info.BackendRequires})
    if (R && R->RemovedInPTX)
      Text += llvm::formatv(
          "PTX {0} removed it{1}.", formatPTXVersion(R->RemovedInPTX),
          R->RemovedInSM
              ? " for sm_" + llvm::utostr(R->RemovedInSM) + " and later"
              : "");
  return StringRef(Text).rtrim().str();
}

static std::string describeValues(const Domain &Expected) {
  SmallVector<std::string> Valid;
  auto Add = [&](const std::string &Text) {
    if (!llvm::is_contained(Valid, Text))
      Valid.push_back(Text);
  };
  if (const auto *Integers = dyn_cast<IntegerDomain>(&Expected))
    for (const ValueRange &Range : Integers->Values)
      if (!Range.isExcluded())
        Add(formatRange(Range, *Integers));
  if (const auto *Strings = dyn_cast<StringDomain>(&Expected))
    for (StringRef Text : Strings->Texts)
      Add('"' + Text.str() + '"');
  if (const auto *Types = dyn_cast<TypeDomain>(&Expected))
    for (const TypeRange &Range : Types->Accepted)
      Add(Range.Meaning.str());
  if (Expected.Kind == DomainKind::ScopeOrString)
    Add("a scope string");
  if (Expected.Kind == DomainKind::Mask)
    return "a combination of " + llvm::join(Valid, ", ");
  return (Expected.isOperand() ? "a pointer to " : "") +
         joinAlternatives(Valid);
}

std::string gpu::describeBuiltin(const ASTContext &Ctx, unsigned BuiltinID) {
  const BuiltinInfo *Info = lookupBuiltin(Ctx, BuiltinID);
  if (!Info)
    return "";
  const TargetInfo &Owner = isDeviceBuiltin(Ctx, BuiltinID)
                                ? Ctx.getTargetInfo()
                                : *Ctx.getAuxTargetInfo();
  std::string Text = describeTargets(*Info, Owner.getTriple().isNVPTX());
  if (Info->Forms)
    return describeForms(*Info->Forms) + "\n" + Text;
  for (const ArgCheck &Check : Info->Checks)
    if (std::string Values = describeValues(*Check.Values); !Values.empty())
      Text += llvm::formatv("\nArgument {0} ({1}) may be {2}.", Check.Index + 1,
                            Check.Values->Name, Values);
  return Text;
}
