//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks a constant argument against the values of its domain, and spells
/// them.
///
//===----------------------------------------------------------------------===//

#include "Argument.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using namespace clang::gpu;

static std::string formatValue(int64_t Value, const IntegerDomain &Values) {
  for (const ValueRange &Range : Values.Values)
    if (Values.Kind != DomainKind::Mask && Range.contains(Value))
      return formatRange({Value, Value, 1, Range.Meaning, nullptr, {}}, Values);
  return formatNumber(Value, Values);
}

/// Whether the other arguments of \p Call allow the values of \p Range.
static bool isAllowed(const ValueRange &Range, const CallExpr *Call,
                      const ASTContext &Ctx) {
  return !Range.isExcluded() &&
         llvm::all_of(Range.Conditions, [&](const ArgCondition &Condition) {
           const Expr *Other = Call->getArg(Condition.Index);
           std::optional<int64_t> Value = evaluateInteger(Other, Ctx);
           return Other->isValueDependent() ||
                  (Condition.Low <= Value && Value <= Condition.High);
         });
}

void gpu::checkInteger(CheckContext &C, const Argument &Arg, int64_t Value) {
  const auto &Values = cast<IntegerDomain>(Arg.Expected);
  if (Values.Values.empty())
    return;
  auto IsValidHere = [&](const ValueRange &Range) {
    return isAllowed(Range, Arg.Call, C.Ctx) &&
           (Values.Stops == Stage::AlwaysError || !C.GPU ||
            !C.GPU->isSpecific() || C.GPU->meets(Range.Requires));
  };

  bool IsMask = Values.Kind == DomainKind::Mask;
  if (IsMask) {
    Value = static_cast<uint32_t>(Value);
    uint32_t Unknown = Value;
    for (const ValueRange &Flag : Values.Values)
      if (IsValidHere(Flag))
        Unknown &= ~Flag.Low;
    if (!Unknown)
      return;
  } else {
    for (const ValueRange &Range : Values.Values) {
      if (!Range.contains(Value) || !isAllowed(Range, Arg.Call, C.Ctx) ||
          (Values.Stops == Stage::EmittedWarning && !IsValidHere(Range)))
        continue;
      if (Range.Requires)
        checkAvailable(C, Arg, formatValue(Value, Values), Range.Requires);
      return;
    }
  }

  SmallVector<std::string> Valid;
  for (const ValueRange &Range : Values.Values)
    if (std::string Text = formatRange(Range, Values);
        IsValidHere(Range) && !llvm::is_contained(Valid, Text))
      Valid.push_back(Text);
  reportInvalid(C, Arg, formatValue(Value, Values),
                IsMask ? "a combination of " + llvm::join(Valid, ", ")
                       : joinAlternatives(Valid));
}
