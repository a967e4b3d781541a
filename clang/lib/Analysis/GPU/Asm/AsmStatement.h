//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An inline assembly statement as its assembler will see it, with the way back
/// to the source.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_ASMSTATEMENT_H
#define LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_ASMSTATEMENT_H

#include "AsmChecks.h"

namespace clang::gpu {

struct AsmOperand {
  unsigned Number;
  const Expr *Value;
  const Expr *ConstraintExpr;
  /// Without '=', '+' and '&'. A tied input has that of its output.
  std::string Constraint;
  bool IsOutput;
  /// Whether it has a value when the statement starts.
  bool IsInput;

  std::string getName() const { return "%" + std::to_string(Number); }
};

class AsmStatement {
public:
  AsmStatement(CheckContext &C, AsmSession &Session, const GCCAsmStmt *S);

  CheckContext &C;
  AsmSession &Session;
  const GCCAsmStmt *const S;
  SmallVector<AsmOperand> Operands;

  /// Replaces the escapes and the references to operands, other than constants
  /// and strings, by what \p Spell returns, and the comments by spaces. Returns
  /// false if the string is invalid, or if it uses what this does not follow.
  bool expand(llvm::function_ref<std::string(const AsmOperand &)> Spell);

  /// Returns the output that operand \p Number is tied to, or else that number.
  unsigned getOwner(unsigned Number) const { return Canonical[Number]; }

  StringRef getText() const { return Text; }

  /// Where an operand stands in the text.
  struct Reference {
    size_t Begin, End;
    const AsmOperand *Operand;
    /// The number that is written, which differs for a tied input.
    unsigned Number;
  };
  ArrayRef<Reference> getReferences() const { return References; }

  /// Returns where \p Part, a slice of the text, is written.
  SourceRange locate(StringRef Part) const;
  FixItHint replace(StringRef Part, StringRef By) const;

  /// Whether a few faults have been found. More would hardly help, and each
  /// takes time to locate.
  bool hasEnoughFaults() const { return C.Faults.size() >= 8; }

private:
  const AsmOperand *resolve(unsigned Number) const;

  /// For each operand, the output that it is tied to, or else itself.
  SmallVector<unsigned> Canonical;
  std::string Text;
  /// For each byte of the text, its offset in the source string.
  std::vector<unsigned> Offsets;
  SmallVector<Reference> References;
};

/// Returns false if an operand's type has no register of its constraint.
bool checkAsmOperands(AsmStatement &Asm);

/// Returns the bits of a register of an NVPTX constraint, or else 0.
unsigned getPTXRegisterBits(StringRef Constraint);
/// Returns the NVPTX constraint for a value, or else an empty string.
StringRef getPTXConstraint(unsigned Bits, bool IsFloat);

/// The size of \p Type, without the padding of a vector of three.
uint64_t getOperandBits(QualType Type, const ASTContext &Ctx);

void checkPTX(AsmStatement &Asm);
void checkAMDGPUAsm(AsmStatement &Asm);
/// Returns 0 unless \p Operand is a 16-bit value in a whole register.
unsigned getAMDGPURegisterBits(AsmStatement &Asm, const AsmOperand &Operand);
AsmEffect getPTXEffect(AsmStatement &Asm);
AsmEffect getAMDGPUEffect(AsmStatement &Asm);
std::string summarizePTX(AsmStatement &Asm);
std::string summarizeAMDGPUAsm(AsmStatement &Asm);

} // namespace clang::gpu

#endif // LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_ASMSTATEMENT_H
