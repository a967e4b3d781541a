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

struct Requirement {
  StringRef Features;
  StringRef Unless;
  unsigned MinSM = 0;
  unsigned MinPTX = 0;
  unsigned RemovedInSM = 0;
  unsigned RemovedInPTX = 0;
  bool Never = false;
  const Requirement *Alternative = nullptr;
};

enum class Severity : uint8_t {
  /// An error wherever the call stands.
  AlwaysError,
  /// The others apply only to a call that is emitted.
  EmittedError,
  /// An error that can be switched off, and that a guard which the optimizer
  /// is known to fold suppresses.
  OverridableError,
  /// A warning, suppressed by the same guards.
  EmittedWarning,
};

enum class TypeClass : uint8_t {
  NoType,
  SignedType,
  UnsignedType,
  EnumType,
  FloatType,
  PointerType,
  Vector4x32Type,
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
  TypeClass Type;
  StringRef Meaning;
  const Requirement *Requires;
  ArrayRef<ArgCondition> Conditions;

  bool contains(int64_t Value) const {
    return Low <= Value && Value <= High && (Value - Low) % Step == 0;
  }
  /// Whether the range is listed only to give a name to an invalid value.
  bool isExcluded() const { return Requires && Requires->Never; }
};

enum class DomainKind : uint8_t {
  AnyValue,
  AnyBool,
  OneOf,
  Mask,
  Scope,
  CUDAScope,
  ScopeOrString,
  String,
  GlobalPointer,
  Lossless,
  Width,
  Operand,
  GlobalOperand,
};

struct Domain {
  DomainKind Kind;
  Severity Level;
  bool Symbolic;
  StringRef Name;
  ArrayRef<ValueRange> Values;

  bool isOperand() const {
    return Kind == DomainKind::Operand || Kind == DomainKind::GlobalOperand;
  }
  bool holdsTypes() const { return isOperand() || Kind == DomainKind::Width; }
};

struct ArgCheck {
  uint8_t Index;
  bool Repeats;
  std::optional<Severity> NotConstant;
  const Domain *Values;
};

struct BuiltinInfo {
  const Requirement *Requires;
  const Requirement *AlsoRequires;
  ArrayRef<ArgCheck> Checks;
  /// A bit for each argument that must be an integer constant expression.
  uint32_t ICEArguments;
  /// A builtin ID, or 0.
  unsigned Replacement;
};

/// Returns the target builtins of \p Triple in the order of their IDs, or
/// nothing if they are not those of NVPTX or AMDGCN.
ArrayRef<BuiltinInfo> getBuiltins(const llvm::Triple &Triple);

} // namespace clang::gpu

#endif // LLVM_CLANG_BASIC_GPUBUILTINS_H
