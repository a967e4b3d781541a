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

#include "clang/Basic/GPUTarget.h"
#include "clang/Basic/PartialDiagnostic.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include <memory>

namespace llvm {
class LLVMContext;
} // namespace llvm

namespace clang {
class ASTContext;
class CallExpr;
class Expr;
class FunctionDecl;
class Stmt;

namespace gpu {
class AMDGPUAssembler;

struct Fault {
  Severity Level;
  /// A diagnostic and its notes. Those of the checker do not refer to the AST,
  /// so they can be emitted after it has been freed.
  SmallVector<PartialDiagnosticAt, 1> Messages;

  SourceLocation getLocation() const { return Messages.front().first; }
  unsigned getDiagID() const { return Messages.front().second.getDiagID(); }
  bool stopsCodeGen() const { return Level <= Severity::EmittedError; }
};

using FaultList = SmallVector<Fault, 0>;

/// Must outlive the faults that it returns.
class Checker {
public:
  explicit Checker(ASTContext &Ctx);
  ~Checker();

  ASTContext &getASTContext() const { return Ctx; }

  /// Returns the target of \p Function, or of code outside any function if
  /// that is null. Returns null where the GPU is not known now: on the host,
  /// for SPIR-V, and under --hipstdpar.
  const Target *getTarget(const FunctionDecl *Function);

  /// Checks \p S itself, and not its children.
  FaultList check(const Stmt *S, const FunctionDecl *Function);

  /// Finds only the faults of a builtin call that are errors wherever it
  /// stands.
  FaultList checkAnywhere(const CallExpr *Call);

  PartialDiagnostic makeDiagnostic(unsigned DiagID) {
    return PartialDiagnostic(DiagID, Allocator);
  }

  /// A context in which to ask LLVM about its intrinsics.
  llvm::LLVMContext &getScratchContext();

  AMDGPUAssembler &getAMDGPUAssembler();

private:
  ASTContext &Ctx;
  DiagStorageAllocator Allocator;
  std::unique_ptr<Target> DefaultTarget;
  llvm::DenseMap<const FunctionDecl *, std::unique_ptr<Target>> OwnTargets;
  std::unique_ptr<llvm::LLVMContext> ScratchContext;
  std::unique_ptr<AMDGPUAssembler> Assembler;
};

/// Whether code is being compiled for a GPU, and not for its host.
bool isDevice(const ASTContext &Ctx);

/// Whether \p BuiltinID is a builtin of the GPU that code is compiled for.
bool isDeviceBuiltin(const ASTContext &Ctx, unsigned BuiltinID);

/// Returns null unless \p BuiltinID is a GPU builtin of the target or of the
/// auxiliary target.
const BuiltinInfo *lookupBuiltin(const ASTContext &Ctx, unsigned BuiltinID);

/// Says in sentences which GPUs have a builtin and what its arguments may be.
/// Returns an empty string unless it is a GPU builtin.
std::string describeBuiltin(const ASTContext &Ctx, unsigned BuiltinID);

/// Returns the row of the function that \p Call calls in device code, or null.
const BuiltinInfo *lookupCallee(const ASTContext &Ctx, const CallExpr *Call);

/// Returns the name of the LLVM intrinsic that \p Function names in its asm
/// label, or an empty string.
StringRef getIntrinsicLabel(const FunctionDecl *Function);

/// Returns the value of \p E if it folds to an integer.
std::optional<int64_t> evaluateInteger(const Expr *E, const ASTContext &Ctx);

/// Returns the value of \p E if it folds to a string.
std::optional<std::string> evaluateString(const Expr *E, ASTContext &Ctx);

} // namespace gpu
} // namespace clang

#endif // LLVM_CLANG_ANALYSIS_GPU_CHECKER_H
