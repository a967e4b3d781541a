//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Looks up the memory scopes of a GPU by their spellings.
///
//===----------------------------------------------------------------------===//

#include "clang/Basic/GPUScopes.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace clang::gpu;

#define GET_GPU_SCOPES
#include "clang/Basic/GPUBuiltinsAMDGPU.inc"

ArrayRef<MemoryScope> gpu::getMemoryScopes() { return Scopes; }

StringRef MemoryScope::getConstant(ScopeNumbering Numbering) const {
  const MemoryScope *Scope = this;
  while (Scope->Constants[llvm::to_underlying(Numbering)].empty())
    ++Scope;
  return Scope->Constants[llvm::to_underlying(Numbering)];
}

std::string MemoryScope::getOneAddressSpaceString() const {
  return AMDGPUString.empty() ? "one-as" : (AMDGPUString + "-one-as").str();
}

std::optional<StringScope> gpu::parseScopeString(StringRef Text) {
  for (const MemoryScope &Scope : Scopes)
    if (Text == Scope.AMDGPUString)
      return StringScope{&Scope, false};
  for (const MemoryScope &Scope : Scopes)
    if (Text == Scope.getOneAddressSpaceString())
      return StringScope{&Scope, true};
  return std::nullopt;
}

std::optional<StringScope> gpu::guessScopeString(StringRef Text) {
  std::string Letters;
  llvm::copy_if(Text.lower(), std::back_inserter(Letters), llvm::isAlpha);
  StringRef Name = Letters;
  bool IsOneAddressSpace = Name.consume_back("oneas");
  if (Name.empty() && IsOneAddressSpace)
    return parseScopeString("one-as");

  // As for other typos, a third of the letters may be wrong.
  unsigned BestDistance = Name.size() / 3 + 1;
  std::optional<StringScope> Best;
  for (const MemoryScope &Scope : Scopes) {
    SmallVector<StringRef> Names = {Scope.AMDGPUString};
    llvm::SplitString(Scope.Aliases, Names);
    for (StringRef Known : Names) {
      unsigned Distance = Name.edit_distance(Known);
      if (!Known.empty() && Distance < BestDistance) {
        BestDistance = Distance;
        Best = StringScope{&Scope, IsOneAddressSpace};
      }
    }
  }
  return Best;
}
