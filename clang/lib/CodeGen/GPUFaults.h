//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks the operations that CodeGen emits for a GPU. A fault that only the
/// backend would fail on is not reported at once, but marked with !gpu.fault,
/// since the optimizer may remove it.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_GPUFAULTS_H
#define LLVM_CLANG_LIB_CODEGEN_GPUFAULTS_H

#include "CodeGenFunction.h"
#include "clang/Analysis/GPU/Builtins.h"
#include "clang/Analysis/GPU/Checker.h"
#include "clang/Analysis/GPU/Constants.h"
#include "clang/Analysis/GPU/Report.h"
#include "llvm/IR/ValueHandle.h"

namespace llvm {
struct GPUFaultMark;
} // namespace llvm

namespace clang {
class CompilerInstance;

namespace CodeGen {

class GPUFaults {
public:
  explicit GPUFaults(CodeGenModule &CGM)
      : CGM(CGM), Checker(CGM.getContext()), Report(Checker) {}

  /// Returns null where the GPU is not known yet.
  const gpu::Target *getTarget(const CodeGenFunction &CGF);

  gpu::AsmRegister getRegister(const CodeGenFunction &CGF, const GCCAsmStmt &S,
                               unsigned Operand);
  gpu::AsmEffect getEffect(const CodeGenFunction &CGF, const GCCAsmStmt &S);

  std::string summarize(const CodeGenFunction &CGF, const GCCAsmStmt &S);

  void checkAlignment(const CodeGenFunction &CGF, const CastExpr *Cast);

  gpu::Report &getReport() { return Report; }
  gpu::Environment &getEnvironment() { return Checker; }

  /// Makes \p DiagID an error at \p D if \p Var reaches the backend.
  void markVariable(llvm::GlobalVariable &Var, const VarDecl &D,
                    unsigned DiagID);

  /// Reports or marks the faults, once all code has been emitted. If there are
  /// marks, the warnings stay in the report until the optimizer has run.
  void finish();

  /// Emits the report, with the marks that are left in \p M and have at least
  /// the reach \p Least. A certain one need not wait for the linker.
  void reportMarks(llvm::Module &M, gpu::Reach Least);

  /// Returns false if \p Mark, which is in \p M, was not made here.
  bool reportMark(const llvm::GPUFaultMark &Mark, llvm::Module &M);

private:
  friend class GPUOperationScope;

  struct Operation {
    const Stmt *Site;
    gpu::FaultList Faults;
    /// What was emitted for it, without its operands.
    SmallVector<llvm::WeakVH, 1> Instructions = {};
  };
  struct MarkedFaults {
    gpu::FaultList Faults;
    gpu::Reach Where = gpu::Reach::Dead;
  };

  llvm::MDNode *createMark(const gpu::Fault &F);
  void mark(const Operation &Op, gpu::FaultList Errors, gpu::Reach Where);

  CodeGenModule &CGM;
  gpu::Checker Checker;
  gpu::Report Report;
  std::vector<Operation> Operations;
  /// The operations that are asm statements, which finish() checks.
  std::vector<std::pair<unsigned, const FunctionDecl *>> Assembly;
  llvm::DenseMap<const llvm::MDNode *, MarkedFaults> Marks;
  bool HasIntrinsicLabel = false;
};

/// Checks one operation, which is to be emitted while this object lives.
class GPUOperationScope {
public:
  GPUOperationScope(CodeGenFunction &CGF, const Stmt *S) : CGF(CGF) {
    if (S && CGF.CGM.getGPUFaults())
      begin(S);
  }
  ~GPUOperationScope() {
    if (Index)
      end();
  }
  GPUOperationScope(const GPUOperationScope &) = delete;
  GPUOperationScope &operator=(const GPUOperationScope &) = delete;

  bool canEmit() const;

  /// Checks \p E only if it is an operator or a conversion.
  static GPUOperationScope forOperator(CodeGenFunction &CGF, const Expr *E) {
    return {CGF, isa<CastExpr, UnaryOperator, BinaryOperator>(E) ? E : nullptr};
  }

private:
  void begin(const Stmt *S);
  void end();

  CodeGenFunction &CGF;
  /// Set if the operation has a fault, or may have one.
  std::optional<unsigned> Index;
  /// Where its code starts.
  llvm::BasicBlock *FirstBlock = nullptr;
  const llvm::Instruction *Before = nullptr;
};

/// Reports a mark from another compilation, at its place if the file exists.
void reportForeignMark(CompilerInstance &CI, const llvm::GPUFaultMark &Mark);

} // namespace CodeGen
} // namespace clang

#endif // LLVM_CLANG_LIB_CODEGEN_GPUFAULTS_H
