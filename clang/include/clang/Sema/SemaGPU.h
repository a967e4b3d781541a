//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Declares the semantic analysis that NVPTX and AMDGPU share.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_SEMA_SEMAGPU_H
#define LLVM_CLANG_SEMA_SEMAGPU_H

#include "clang/AST/ASTFwd.h"
#include "clang/AST/TypeBase.h"
#include "clang/Basic/SourceLocation.h"
#include "clang/Sema/SemaBase.h"
#include <memory>

namespace clang {
class AtomicExpr;

namespace gpu {
class Checker;
class Report;
struct BuiltinInfo;
struct Fault;
enum class ScopeNumbering;
} // namespace gpu

class SemaGPU : public SemaBase {
public:
  SemaGPU(Sema &S);
  ~SemaGPU();

  gpu::Checker &getChecker();

  bool isGPUBuiltin(unsigned BuiltinID);

  /// Returns true if \p Call is invalid, and that has been reported.
  bool checkBuiltinCall(unsigned BuiltinID, CallExpr *Call);

  /// Whether a call of \p BuiltinID is accepted in the current function.
  bool isInvocable(unsigned BuiltinID);

  /// Evaluates an expression of target features for the current function.
  bool callerHas(StringRef Features);

  /// Records whether \p S would be a fault if it were emitted.
  void noteOperation(const Stmt *S);
  void noteAsm();

  /// Reports the faults of the translation unit, in source order. If code is
  /// going to be generated, those that depend on it are left to CodeGen.
  void diagnoseTranslationUnit();

  /// Returns the prototype for one call of a builtin. It differs from \p Proto
  /// where a parameter is optional or takes more than one type.
  const FunctionProtoType *adaptPrototype(unsigned BuiltinID,
                                          const FunctionProtoType *Proto,
                                          ArrayRef<Expr *> Args);

  /// Warns about a constant of another family than its place asks for.
  void checkOrderAndScope(const AtomicExpr *Atomic);
  void checkOrderAndScope(ArrayRef<const Expr *> Orders, const Expr *Scope,
                          gpu::ScopeNumbering Numbering);

  /// Looks at a call of a function that is not a builtin.
  void checkFunctionCall(CallExpr *Call);

  void noteAtomicType();

  /// Warns, at the end of the translation unit, about blocks that are too
  /// large.
  void noteLaunch(const CUDAKernelCallExpr *Launch);

  /// Refuses the number at \p Loc if it is a GPU's wave size in host code.
  void checkHostWaveSize(SourceLocation Loc);

  /// Lets the vectors in \p Type, that of a builtin, convert as GCC's do.
  QualType relaxVectors(unsigned BuiltinID, QualType Type);
  /// Whether two vectors convert because one is of such a type.
  bool isRelaxedConversion(QualType From, QualType To);
  void checkRelaxedConversion(const Expr *E, QualType To);

  /// Whether \p Callee is __builtin_is_single_instruction, whose operand is
  /// unevaluated.
  static bool isMathQuery(const Expr *Callee);

private:
  const FunctionDecl *getCaller() const;
  bool convertConstantArguments(const gpu::BuiltinInfo &Info, CallExpr *Call);
  bool convertFormOperands(CallExpr *Call);
  void checkSpellings(const gpu::BuiltinInfo &Info, const CallExpr *Call);

  void diagnoseLaunches();

  /// Reports a fault that stands wherever its code does. Returns true if it is
  /// an error that could not wait for the end of the translation unit.
  bool report(gpu::Fault F);

  std::unique_ptr<gpu::Checker> Checker;
  std::unique_ptr<gpu::Report> Pending;
  /// The launches that may be too large, and the functions that they are in.
  SmallVector<std::pair<const CUDAKernelCallExpr *, const FunctionDecl *>, 0>
      Launches;
  /// Without this, the emitted code need not be walked.
  bool MayHaveFault = false;
};

} // namespace clang

#endif // LLVM_CLANG_SEMA_SEMAGPU_H
