//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks that the type of each operand of inline assembly fits a register of
/// its constraint.
///
//===----------------------------------------------------------------------===//

#include "AsmStatement.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/NVPTXAddrSpace.h"

using namespace clang;
using namespace clang::gpu;

unsigned gpu::getPTXRegisterBits(StringRef Constraint) {
  return llvm::StringSwitch<unsigned>(Constraint)
      .Cases({"c", "h"}, 16)
      .Cases({"r", "f"}, 32)
      .Cases({"l", "d"}, 64)
      .Case("q", 128)
      .Default(0);
}

StringRef gpu::getPTXConstraint(unsigned Bits, bool IsFloat) {
  switch (Bits) {
  case 8:
  case 16:
    return "h";
  case 32:
    return IsFloat ? "f" : "r";
  case 64:
    return IsFloat ? "d" : "l";
  default:
    return Bits == 128 ? "q" : "";
  }
}

uint64_t gpu::getOperandBits(QualType Type, const ASTContext &Ctx) {
  const auto *Vector = Type->getAs<VectorType>();
  if (Vector && !Type->isExtVectorBoolType())
    return Vector->getNumElements() * Ctx.getTypeSize(Vector->getElementType());
  return Type->isIncompleteType() ? 0 : Ctx.getTypeSize(Type);
}

static void checkPTXOperand(CheckContext &C, const AsmOperand &Operand) {
  QualType Type = Operand.Value->getType();
  uint64_t Bits = getOperandBits(Type, C.Ctx);
  unsigned Register = getPTXRegisterBits(Operand.Constraint);
  bool IsFloat = Type->isRealFloatingType();
  bool WantsFloat = Operand.Constraint == "f" || Operand.Constraint == "d";
  if (WantsFloat && Type->isIntegralOrEnumerationType()) {
    C.report(Stage::BackendError, Operand.Value->getSourceRange(),
             diag::warn_gpu_asm_operand_integer)
        << C.quoteType(Type) << Operand.Constraint
        << getPTXConstraint(Bits, /*IsFloat=*/false);
    return;
  }
  // A narrow value is extended, and never converted.
  bool CanExtend = Register != 128 && llvm::isPowerOf2_64(Bits) &&
                   !Type->isExtVectorBoolType() && !(IsFloat && WantsFloat);
  // Shared, constant and local addresses have only 32 bits that count.
  bool IsShortAddress =
      Type->isPointerType() && Register == 32 &&
      C.Ctx.getTargetAddressSpace(Type->getPointeeType().getAddressSpace()) >=
          llvm::NVPTXAS::ADDRESS_SPACE_SHARED;
  if (!Register || !Bits || Bits == Register ||
      (Bits < Register && CanExtend) || IsShortAddress)
    return;
  bool IsInteger = Type->isIntegralOrEnumerationType() && Bits > Register &&
                   (Bits <= 64 || !Operand.IsOutput);
  if (IsInteger && !Operand.IsOutput &&
      isKnownToFit(Operand.Value, Register, C.Ctx))
    return;
  StringRef Right = getPTXConstraint(Bits, IsFloat);
  C.report(IsInteger ? Stage::EmittedWarning : Stage::BackendError,
           Operand.Value->getSourceRange(),
           IsInteger ? diag::warn_gpu_asm_operand_truncated
                     : diag::warn_gpu_asm_operand_size)
      << C.quoteType(Type) << unsigned(Bits) << Operand.Constraint << Register
      << !Right.empty() << Right;
}

static void checkAMDGPUOperand(CheckContext &C, const AsmOperand &Operand) {
  static constexpr Requirement Accumulators = {"mai-insts", {}};
  // The backend cannot select an address. It is the letter 'V' of "VA" that
  // asks for one.
  if (!StringRef(Operand.Constraint).starts_with("{") &&
      Operand.Constraint.find_first_of("moV") != std::string::npos)
    return C.reportUnavailable(
        Stage::BackendError, Operand.ConstraintExpr->getSourceRange(),
        "the memory constraint \"" + Operand.Constraint + "\"",
        {Shortfall::Never, "AMDGPU", "", 0, ""}, "\"v\", \"s\" or \"a\"");
  if (!llvm::is_contained({"v", "s", "a"}, Operand.Constraint))
    return;
  if (Operand.Constraint == "a" && !C.GPU->meets(&Accumulators))
    return C.reportUnavailable(
        Stage::BackendError, Operand.ConstraintExpr->getSourceRange(),
        "constraint \"a\"", C.GPU->explain(&Accumulators));

  QualType Type = Operand.Value->getType();
  uint64_t Bits = getOperandBits(Type, C.Ctx);
  const auto *Vector = Type->getAs<VectorType>();
  uint64_t Words = llvm::divideCeil(Bits, 32);
  bool HasTuple = Bits % 32 == 0 && (Words <= 12 || Words == 16 || Words == 32);
  // CodeGen passes a struct as an integer, but one that it reads only if that
  // has at most 64 bits.
  bool IsInMemory = Type->isRecordType() && ((Operand.IsInput && Bits > 64) ||
                                             !llvm::isPowerOf2_64(Bits));
  bool HasByteElements = Vector && Bits / Vector->getNumElements() <= 8 &&
                         (Operand.IsInput || !Type->isExtVectorBoolType());
  bool IsSingleton = Vector && Vector->getNumElements() == 1;
  enum { AsVector, Extend, Other } Advice = Other;
  if (Bits == 8)
    Advice = Extend;
  else if (HasTuple && (IsInMemory || HasByteElements))
    Advice = AsVector;
  else if (!IsInMemory && !HasByteElements && !IsSingleton &&
           (HasTuple || Bits == 16))
    return;
  C.report(Stage::BackendError, Operand.Value->getSourceRange(),
           diag::warn_gpu_asm_operand_type)
      << C.quoteType(Type) << Operand.Constraint << Advice << unsigned(Words);
}

bool gpu::checkAsmOperands(AsmStatement &Asm) {
  CheckContext &C = Asm.C;
  bool IsNVPTX = C.Ctx.getTargetInfo().getTriple().isNVPTX();
  for (const AsmOperand &Operand : Asm.Operands)
    (IsNVPTX ? checkPTXOperand : checkAMDGPUOperand)(C, Operand);
  return llvm::none_of(
      C.Faults, [](const Fault &F) { return F.Stops == Stage::BackendError; });
}
