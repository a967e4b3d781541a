//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds what is wrong with one operation of GPU code, for the target of the
/// function that holds it. The checker reports nothing itself, and does not
/// know whether the operation is emitted.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_ANALYSIS_GPU_CHECKER_H
#define LLVM_CLANG_ANALYSIS_GPU_CHECKER_H

#include "clang/Analysis/GPU/Environment.h"
#include "clang/Analysis/GPU/Fault.h"

namespace clang {
class CallExpr;
class CastExpr;
class GCCAsmStmt;
class Stmt;

namespace gpu {

class AsmSession;

/// What the text of an asm statement does besides computing its outputs.
enum class AsmEffect {
  None,
  ReadsMemory,
  /// It must run each time: it stores, waits or reads a clock, or is not known.
  Volatile,
};

/// Where the text of an asm statement finds an integer operand.
struct AsmRegister {
  /// The operand itself, or the output that it is tied to.
  unsigned Owner;
  /// The width of the register, or 0 if the operand's type decides.
  unsigned Bits = 0;
  bool IsImmediate = false;
};

/// Must outlive the faults that it returns.
class Checker : public Environment {
public:
  explicit Checker(ASTContext &Ctx);
  ~Checker();

  /// Checks \p S itself, and not its children.
  FaultList check(const Stmt *S, const FunctionDecl *Function);

  /// Finds only the faults of a builtin call that are errors wherever it
  /// stands.
  FaultList checkAnywhere(const CallExpr *Call);

  /// Checks a cast of an address in an array, through which memory is accessed.
  FaultList checkAlignment(const CastExpr *Cast, const FunctionDecl *Function);

  AsmRegister getRegister(const GCCAsmStmt *S, unsigned Operand,
                          const FunctionDecl *Function);

  AsmEffect getEffect(const GCCAsmStmt *S, const FunctionDecl *Function);

  /// Returns what \p S does for synchronization, as text for !gpu.effects.
  std::string summarize(const GCCAsmStmt *S, const FunctionDecl *Function);

  /// Prints how \p S is read.
  void dump(const GCCAsmStmt *S, const FunctionDecl *Function, raw_ostream &OS);

private:
  AsmSession &getAsmSession();

  std::unique_ptr<AsmSession> Assembly;
};

} // namespace gpu
} // namespace clang

#endif // LLVM_CLANG_ANALYSIS_GPU_CHECKER_H
