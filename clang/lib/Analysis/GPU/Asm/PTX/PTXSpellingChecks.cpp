//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reports misspelt names in inline PTX. A name that is not close to a known
/// one may be one that the table lacks, and is left to ptxas.
///
//===----------------------------------------------------------------------===//

#include "PTXChecks.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace clang::gpu;
using namespace clang::gpu::ptx;

namespace {
class Guess {
  StringRef Given;
  unsigned BestScore = UINT_MAX;

public:
  StringRef Best;

  explicit Guess(StringRef Given) : Given(Given) {}

  /// \p Names are separated by spaces.
  void consider(StringRef Names) {
    unsigned MaxDistance = Given.size() < 5 ? 1 : 2;
    for (StringRef Known : llvm::split(Names, ' ')) {
      if (Known.ends_with("*") || Given.size() > Known.size() + MaxDistance)
        continue;
      unsigned Distance = Given.edit_distance_insensitive(Known);
      if (Distance == 2 && std::is_permutation(Given.begin(), Given.end(),
                                               Known.begin(), Known.end()))
        Distance = 1;
      // Of equally close names, prefer one that only adds a letter.
      unsigned Score = 2 * Distance + (Known.size() <= Given.size());
      if (Distance <= MaxDistance && Score < BestScore) {
        BestScore = Score;
        Best = Known;
      }
    }
  }
};

enum class NameKind { Instruction, Modifier, Register };
} // namespace

static void report(Context &PTX, NameKind Kind, StringRef Given,
                   StringRef Meant) {
  CheckContext &C = PTX.Asm.C;
  // A newer PTX may have added the name.
  if (Meant.empty() || Given.empty() || Given.contains(UnknownConstant) ||
      C.GPU->getPTX() > getNewestKnownVersion())
    return;
  std::string Sign = Kind == NameKind::Modifier   ? "."
                     : Kind == NameKind::Register ? "%"
                                                  : "";
  C.report(Stage::BackendError, PTX.Asm.locate(Given), diag::warn_ptx_misspelt)
      << llvm::to_underlying(Kind) << Sign + Given.str() << Sign + Meant.str()
      << PTX.Asm.replace(Given, Meant);
}

void ptx::checkSpelling(Context &PTX, const Statement &S) {
  const Opcode *Row = findOpcode(S.Name);
  if (Row) {
    StringRef Unknown = *llvm::find_if_not(
        S.Modifiers, [&](StringRef M) { return Row->hasModifier(M); });
    Guess Modifier(Unknown);
    Modifier.consider(Row->Modifiers);
    return report(PTX, NameKind::Modifier, Unknown, Modifier.Best);
  }

  // First try the opcodes that have all these modifiers.
  Guess Name(S.Name);
  for (bool MustFit : {true, false}) {
    for (const Opcode &Known : getOpcodes()) {
      auto Fits = [&](StringRef Word) { return Known.hasModifier(Word); };
      if (!MustFit || llvm::all_of(S.Modifiers, Fits))
        Name.consider(Known.Name);
    }
    if (!Name.Best.empty())
      return report(PTX, NameKind::Instruction, S.Name, Name.Best);
  }
}

void ptx::checkRegisterSpelling(Context &PTX, StringRef Name) {
  Guess Register(Name.drop_front());
  for (const RegisterGroup &Group : getSpecialRegisters())
    Register.consider(Group.Names);
  if (!Register.Best.empty() && Name.size() > 4 &&
      !PTX.Asm.Session.Names.ofTranslationUnit().declares(Name))
    report(PTX, NameKind::Register, Name.drop_front(), Register.Best);
}
