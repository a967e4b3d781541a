//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A call of a builtin that stands for every form of an operation, with the
/// form that its arguments choose.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_ANALYSIS_GPU_FORMCALL_H
#define LLVM_CLANG_ANALYSIS_GPU_FORMCALL_H

#include "clang/Basic/NVPTXForms.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"

namespace clang {
class ASTContext;
class CallExpr;
class QualType;

namespace gpu {
class Environment;

/// The word of each key.
struct FormWords : llvm::StringMap<std::string> {
  std::string expand(StringRef Template) const;
  bool satisfy(StringRef Condition) const;
};

struct FormCall {
  struct Operand {
    const FormParam *Param;
    unsigned Index;
  };
  struct Choice {
    const ConstantSet *Set;
    const NamedConstant *Constant;
    unsigned Index;
  };

  const CallExpr *Call;
  const FormTable &Table;
  SmallVector<Operand, 8> Operands = {};
  SmallVector<Choice, 4> Choices = {};

  /// These are set once the call is resolved.
  FormWords Words = {};
  const BuiltinForm *Form = nullptr;
  unsigned Intrinsic = 0;

  const Operand *findOperand(StringRef Key) const;
  const Choice *findChoice(StringRef Key) const;

  /// Returns the value of an argument of the form, unless it is an operand that
  /// is computed at run time.
  std::optional<uint64_t> getConstant(StringRef Argument) const;

  /// Returns the address space in which a pointer is passed to the intrinsic.
  unsigned getAddressSpace(const FormParam &Pointer) const;
};

/// Returns the size of a fragment, without the padding of a vector.
uint64_t getFragmentBytes(QualType Type, const ASTContext &Ctx);

/// Finds the parameter of each argument, without a look at their types. These
/// return nothing for a call that the checker refuses.
std::optional<FormCall> bindFormCall(Environment &Owner, const CallExpr *Call);
std::optional<FormCall> resolveFormCall(Environment &Owner,
                                        const CallExpr *Call);

} // namespace gpu
} // namespace clang

#endif // LLVM_CLANG_ANALYSIS_GPU_FORMCALL_H
