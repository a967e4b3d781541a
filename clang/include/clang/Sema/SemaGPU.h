//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Declares the semantic analysis that NVPTX and AMDGPU builtins share.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_SEMA_SEMAGPU_H
#define LLVM_CLANG_SEMA_SEMAGPU_H

#include "clang/AST/ASTFwd.h"
#include "clang/Basic/SourceLocation.h"
#include "clang/Sema/SemaBase.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVector.h"

namespace clang {
enum class AtomicScopeModelKind;

namespace gpu {
class Checker;
struct BuiltinInfo;
struct Fault;
enum class ScopeNumbering;
} // namespace gpu

class SemaGPU : public SemaBase {
public:
  SemaGPU(Sema &S);

  bool isGPUBuiltin(unsigned BuiltinID);

  /// Returns the prototype for one call of a builtin. It differs from \p Proto
  /// where a parameter is optional or takes more than one type.
  const FunctionProtoType *adaptPrototype(unsigned BuiltinID,
                                          const FunctionProtoType *Proto,
                                          ArrayRef<Expr *> Args);

  /// Returns true on an error that does not depend on \p Call being emitted.
  bool checkBuiltinCall(unsigned BuiltinID, CallExpr *Call);

  /// Warns if \p Scope is a constant of another numbering than \p Model.
  void checkScopeNumbering(const Expr *Scope, AtomicScopeModelKind Model);

  /// Whether a call of \p BuiltinID is accepted in the current function.
  bool isInvocable(unsigned BuiltinID);

  /// Evaluates an expression of target features for the current function.
  bool callerHas(StringRef Features);

  /// \name Finding out whether a fault is emitted
  /// @{
  void noteAtomicOperation(const Expr *E);
  void noteAtomicType();
  void noteFunctionBody(const FunctionDecl *Function) {
    if (IsDevice)
      Definitions.push_back(Function);
  }
  void noteFunctionUse(const FunctionDecl *Function) {
    if (!Suspects.empty())
      inheritSuspicion(Function);
  }
  void diagnoseEmittedCode();
  /// @}

private:
  gpu::Checker &getChecker();
  const FunctionDecl *getCaller() const;

  bool convertConstantArguments(const gpu::BuiltinInfo &Info, CallExpr *Call);
  void checkScopeSpellings(const gpu::BuiltinInfo &Info, const CallExpr *Call);
  void checkScopeNumbering(const Expr *Scope, gpu::ScopeNumbering Expected);

  void suspectCaller();
  void inheritSuspicion(const FunctionDecl *Callee);

  bool IsDevice;
  SmallVector<const FunctionDecl *, 0> Definitions;
  /// Functions that hold a fault, or use one that does. Headers are full of
  /// them, so the call graph is walked only if one may be emitted.
  llvm::DenseSet<const FunctionDecl *> Suspects;
  /// Set when a fault may be reached from a function that is not a suspect.
  bool MustWalk = false;
  /// Keeps each instantiation of a template from repeating a warning.
  llvm::DenseSet<SourceLocation> WarnedScopes;
};

} // namespace clang

#endif // LLVM_CLANG_SEMA_SEMAGPU_H
