//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What each NVPTX and AMDGPU builtin needs from the target and from its
/// arguments. The tables are generated from the records of BuiltinsGPUBase.td,
/// which documents their fields.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_BASIC_GPUBUILTINS_H
#define LLVM_CLANG_BASIC_GPUBUILTINS_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <optional>

namespace llvm {
class Triple;
} // namespace llvm

namespace clang::gpu {

/// AMD GPUs by the digits of their names, as in 0x90a.
struct GFXRange {
  unsigned First;
  unsigned Last;
};

struct Requirement {
  StringRef Features;
  ArrayRef<GFXRange> GPUs;
  unsigned MinSM = 0;
  unsigned MinPTX = 0;
  unsigned RemovedInSM = 0;
  unsigned RemovedInPTX = 0;
  bool Never = false;
  const Requirement *Alternative = nullptr;
};

/// The stage that a fault would stop, which decides when it counts.
enum class Stage : uint8_t {
  /// An error wherever the call stands.
  AlwaysError,
  /// An error if the call is emitted.
  EmittedError,
  /// An error if the call survives the optimizer. It can be switched off.
  BackendError,
  /// A warning if the call is emitted, unless a guard rules it out.
  EmittedWarning,
};

enum class TypeClass : uint8_t {
  SignedType,
  UnsignedType,
  EnumType,
  FloatType,
  PointerType,
  Vector4x32Type,
  AlignedCopyableType,
  AnyType,
};

struct ArgCondition {
  unsigned Index;
  int64_t Low;
  int64_t High;
};

struct ValueRange {
  int64_t Low;
  int64_t High;
  unsigned Step;
  StringRef Meaning;
  const Requirement *Requires;
  ArrayRef<ArgCondition> Conditions;

  bool contains(int64_t Value) const {
    return Low <= Value && Value <= High && (Value - Low) % Step == 0;
  }
  /// Whether the range is listed only to give a name to an invalid value.
  bool isExcluded() const { return Requires && Requires->Never; }
};

struct TypeRange {
  TypeClass Type;
  unsigned Low;
  unsigned High;
  StringRef Meaning;
  const Requirement *Requires;
};

enum class DomainKind : uint8_t {
  // IntegerDomain
  AnyValue,
  AnyBool,
  OneOf,
  Mask,
  Order,
  Scope,
  CUDAScope,
  ScopeOrString,
  // StringDomain
  String,
  // TypeDomain
  Width,
  Operand,
  GlobalOperand,
  // The kind alone says what is valid.
  GlobalPointer,
  LaneData,
  ReducedData,
  Lane,
  LaneCount,
  MemberMask,
  WaitCounts,
};

/// What an argument may be.
struct Domain {
  DomainKind Kind;
  Stage Stops;
  StringRef Name;

  bool isOperand() const {
    return Kind == DomainKind::Operand || Kind == DomainKind::GlobalOperand;
  }
};

struct IntegerDomain : Domain {
  bool Symbolic;
  ArrayRef<ValueRange> Values;

  static bool classof(const Domain *D) { return D->Kind < DomainKind::String; }
};

struct StringDomain : Domain {
  ArrayRef<StringRef> Texts;

  static bool classof(const Domain *D) { return D->Kind == DomainKind::String; }
};

struct TypeDomain : Domain {
  ArrayRef<TypeRange> Accepted;

  static bool classof(const Domain *D) {
    return D->Kind == DomainKind::Width || D->isOperand();
  }
};

struct ArgCheck {
  uint8_t Index;
  bool Repeats;
  std::optional<Stage> NotConstant;
  const Domain *Values;
};

struct FormTable;

struct BuiltinInfo {
  const Requirement *Requires;
  const Requirement *BackendRequires;
  ArrayRef<ArgCheck> Checks;
  /// A bit for each argument that must be an integer constant expression.
  uint32_t ICEArguments;
  /// A builtin ID, or 0.
  unsigned Replacement;
  bool GivesLaneMask;
  /// If set, this describes the arguments, and the prototype does not.
  const FormTable *Forms;
};

struct FunctionInfo {
  StringRef Name;
  BuiltinInfo Info;
};

/// Returns the target builtins of \p Triple in the order of their IDs, or
/// nothing if they are not those of NVPTX or AMDGCN.
ArrayRef<BuiltinInfo> getBuiltins(const llvm::Triple &Triple);

/// Returns the other functions whose calls are checked for \p Triple.
ArrayRef<FunctionInfo> getFunctions(const llvm::Triple &Triple);

} // namespace clang::gpu

#endif // LLVM_CLANG_BASIC_GPUBUILTINS_H
