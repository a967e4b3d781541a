//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The table of the NVPTX builtins that stand for every form of an operation.
/// BuiltinsNVPTXFormsBase.td explains its keys, words and templates.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_BASIC_NVPTXFORMS_H
#define LLVM_CLANG_BASIC_NVPTXFORMS_H

#include "clang/Basic/GPUBuiltins.h"

namespace clang::gpu {

struct FormParam {
  enum KindTy : uint8_t {
    Integer,
    /// An integer that must be constant.
    Immediate,
    /// An order or a scope.
    Constant,
    Pointer,
    /// A value of the type that the first operand points to.
    Pointee,
    /// Registers: a vector, an array, a plain struct or a scalar.
    Fragment,
    /// A fragment that is multiplied, or a descriptor in its place.
    Factor,
    /// Any number of fragments, which stay on their side of the instruction.
    Pinned,
  } Kind;
  StringRef Key;
  /// The space of a pointer, or else the keys that tell its type.
  StringRef Detail;
  /// The width of an integer. It is 64 for a pointer to an mbarrier.
  unsigned Bits;
  bool IsWritten;
  bool IsOptional;
  const Domain *Values;

  bool isFragment() const { return Kind >= Fragment; }
};

struct NamedConstant {
  /// All values of the __NVVM_* macros have these upper bits.
  static constexpr int64_t Tag = 0x4e560000;

  StringRef Name;
  int64_t Value;
  StringRef Word;
  ArrayRef<FormParam> Operands;

  static bool isTagged(int64_t Value) { return (Value & ~0xffff) == Tag; }
};

struct ConstantSet {
  StringRef Key;
  StringRef Noun;
  ArrayRef<NamedConstant> Constants;
};

struct FormModifier {
  const ConstantSet *Set;
  StringRef Default;
};

struct BuiltinForm {
  StringRef When, Intrinsic, Arguments, PTX, Sizes, Overload;
  const Requirement *Requires;
};

struct FormTable {
  StringRef Summary;
  ArrayRef<FormParam> Params;
  ArrayRef<FormModifier> Modifiers;
  ArrayRef<BuiltinForm> Forms;
  /// Separated by spaces.
  StringRef Inferred;
  bool GivesPointee;
  bool PinsFirst;
};

/// Returns the sets of the __NVVM_* macros.
ArrayRef<const ConstantSet *> getNVPTXConstants();

} // namespace clang::gpu

#endif // LLVM_CLANG_BASIC_NVPTXFORMS_H
