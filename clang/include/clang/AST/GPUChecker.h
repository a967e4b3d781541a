//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds what is wrong with a call of a GPU builtin, or with an atomic
/// operation, for the target of the function that holds it. Sema reports what
/// it knows will be emitted; CodeGen reports the rest, in the same words.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_AST_GPUCHECKER_H
#define LLVM_CLANG_AST_GPUCHECKER_H

#include "clang/Basic/Builtins.h"
#include "clang/Basic/GPUTarget.h"
#include "clang/Basic/PartialDiagnostic.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVector.h"
#include <memory>

namespace clang {
class ASTContext;
class CallExpr;
class Expr;
class FunctionDecl;

namespace gpu {

/// One thing that is wrong. It is cheap to make, because most faults lie in
/// code that is never emitted; Checker::describe() finds the words.
struct Fault {
  enum KindTy : uint8_t {
    UnavailableBuiltin,
    UnavailableValue,
    UnavailableAtomicOrder,
    UnavailableAtomicScope,
    UnavailableAtomicSize,
    NotConstant,
    InvalidValue,
    UnknownScopeString,
    WrongAddressSpace,
    LossyConversion,
  };

  KindTy Kind;
  Severity Level;
  /// The call or the atomic operation.
  const Expr *Site;
  /// What the diagnostic points at: an argument, or Site.
  const Expr *Culprit;
  const Target *GPU = nullptr;
  const Requirement *Missing = nullptr;
  const Domain *Values = nullptr;
  int64_t Value = 0;

  /// Whether the fault stands even if the optimizer would remove the code.
  bool isHard() const { return Level <= Severity::EmittedError; }
};

using FaultList = SmallVector<Fault, 1>;

class Checker {
public:
  explicit Checker(ASTContext &Ctx);

  /// Returns null unless \p BuiltinID is a GPU builtin of the target or of
  /// the auxiliary target.
  const BuiltinInfo *lookup(unsigned BuiltinID) const;

  /// Whether \p BuiltinID is a builtin of the GPU that code is emitted for.
  bool isDeviceBuiltin(unsigned BuiltinID) const {
    return BuiltinID >= Builtin::FirstTSBuiltin &&
           BuiltinID - Builtin::FirstTSBuiltin < Builtins.size();
  }

  /// Returns the target of \p Function, or of code outside any function if
  /// that is null. Returns null where availability is not decided now: on the
  /// host, for SPIR-V, and under --hipstdpar.
  const Target *getTarget(const FunctionDecl *Function);

  /// Checks a call of the builtin \p Info. Without a \p GPU, it finds only
  /// what is wrong on every GPU.
  FaultList checkCall(const CallExpr *Call, const BuiltinInfo &Info,
                      const Target *GPU) const;

  /// Checks \p E if it is an atomic operation.
  FaultList checkAtomic(const Expr *E, const Target *GPU) const;

  /// Checks \p E if it is either of the above.
  FaultList check(const Expr *E, const Target *GPU) const;

  /// Returns a diagnostic and its notes.
  SmallVector<PartialDiagnosticAt, 2> describe(const Fault &F) const;

  /// Emits \p F unless another instantiation has had the same fault. Returns
  /// true if it was shown, so that notes may follow.
  bool report(const Fault &F);

  /// Records that Sema has decided what to say about \p Site.
  void settle(const Expr *Site) { Settled.insert(Site); }

  /// Checks \p E for CodeGen, and returns false if it cannot be emitted. Faults
  /// wait for reportDeferred(), since an early error would stop CodeGen and
  /// precede the better report from Sema.
  bool admit(const Expr *E, const FunctionDecl *Function);
  void reportDeferred(bool IsOptimizing);

private:
  ASTContext &Ctx;
  ArrayRef<BuiltinInfo> Builtins, AuxBuiltins;
  std::unique_ptr<Target> DefaultTarget;
  llvm::DenseMap<const FunctionDecl *, std::unique_ptr<Target>> OwnTargets;

  llvm::DenseSet<std::tuple<SourceLocation, unsigned, uint64_t>> Reported;
  llvm::DenseSet<const Expr *> Settled;
  SmallVector<std::pair<Fault, const FunctionDecl *>, 0> Deferred;
};

/// Returns the value of \p Arg if it folds to an integer.
std::optional<int64_t> evaluateInteger(const Expr *Arg, const ASTContext &Ctx);

/// Whether the other arguments of \p Call allow the values of \p Range.
bool meetsConditions(const ValueRange &Range, const CallExpr *Call,
                     const ASTContext &Ctx);

/// Returns the value of \p Arg if it folds to a string.
std::optional<std::string> evaluateString(const Expr *Arg, ASTContext &Ctx);

} // namespace gpu
} // namespace clang

#endif // LLVM_CLANG_AST_GPUCHECKER_H
