//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What is known about the instructions of PTX. The table is generated from
/// PTXInstructions.td, and PTXInstructionsBase.td explains its patterns.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_PTX_PTXTABLE_H
#define LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_PTX_PTXTABLE_H

#include "PTXParser.h"
#include "clang/Basic/GPUBuiltins.h"

namespace clang::gpu::ptx {

enum class Role : uint8_t { In, Out, Address, InOrAddress, Constant, Rest };

/// The width of the registers of an operand.
enum class Size : uint8_t {
  Any,
  Predicate,
  Bits16,
  Bits32,
  Bits64,
  FirstType,
  SecondType,
  TwiceFirstType,
  /// 64 bits in a matrix of f64, and otherwise 32.
  Fragment,
};

/// The number of registers in an operand.
enum class Length : uint8_t {
  Scalar,
  AnyLength,
  /// As the modifier .vN or .xN says.
  ByV,
  ByX,
  /// One thread's share of a matrix of the instruction's shape.
  MatrixD,
  MatrixA,
  MatrixB,
  MatrixC,
  WarpgroupD,
};

struct OperandRule {
  Role Use;
  Size Width;
  Length Count;
  unsigned Factor;
  bool MayBeWider;
  bool IsOptional;
  const IntegerDomain *Values;
};

struct Form {
  StringRef When;
  ArrayRef<OperandRule> Operands;
};

struct Gate {
  StringRef When;
  const Requirement *Requires;
};

struct Demand {
  StringRef When;
  StringRef OneOf;
};

struct Opcode {
  StringRef Name;
  StringRef Modifiers;
  ArrayRef<Form> Forms;
  ArrayRef<Gate> Gates;
  ArrayRef<Demand> Demands;
  StringRef HasEffectWhen;
  StringRef VolatileWhen;
  StringRef ReadsMemoryWhen;

  bool hasModifier(StringRef Word) const;
};

struct SyncRow {
  StringRef Opcode;
  StringRef When;
  StringRef Effects;
};

struct RegisterGroup {
  StringRef Names;
  const Requirement *Requires;
  bool IsVolatile;
};

ArrayRef<Opcode> getOpcodes();
ArrayRef<RegisterGroup> getSpecialRegisters();
/// The last version of PTX whose names are all in the table.
unsigned getNewestKnownVersion();

const Opcode *findOpcode(StringRef Name);
const RegisterGroup *findSpecialRegister(StringRef Name);
/// Returns 0 unless \p Modifier is a type.
unsigned getTypeBits(StringRef Modifier);

/// A statement whose opcode and modifiers are all in the table.
class Instruction {
public:
  static std::optional<Instruction> recognize(const Statement &S);
  /// The same, whatever the modifiers are.
  static std::optional<Instruction> recognizeOpcode(const Statement &S);

  const Statement &S;
  const Opcode &Row;
  SmallVector<StringRef, 4> Types;
  /// Has a bit for each operand that is known to be a predicate.
  uint32_t Predicates = 0;

  bool matches(StringRef Pattern) const;
  /// Returns the first modifier that \p Pattern asks for, or else the opcode.
  StringRef findMatch(StringRef Pattern) const;

  /// Returns null if the operands are not described.
  const Form *getForm() const;

  /// Returns its description in PTXSyncEffects.td, which may be empty.
  StringRef getSyncEffects() const;

  /// Returns the width of the type with that index, or 0.
  unsigned getBits(size_t Type) const;
  unsigned getBits(Size Width) const;
  /// Returns the number of registers in an operand, or 0 if any will do.
  unsigned getLength(const OperandRule &Rule) const;

  /// Returns the state space of \p Address, if a modifier names it.
  StringRef getStateSpace(const Operand &Address) const;

  /// The opcode with its modifiers, shortened for a diagnostic.
  std::string getName() const;

private:
  Instruction(const Statement &S, const Opcode &Row) : S(S), Row(Row) {}

  std::optional<StringRef> find(StringRef Alternative) const;
  unsigned getNumber(char Letter) const;
  unsigned getFragmentLength(Length Count) const;
};

} // namespace clang::gpu::ptx

#endif // LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_PTX_PTXTABLE_H
