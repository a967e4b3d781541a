//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs the lowering of GPU math within Clang's pipeline, and links the device
/// library for the calls that it makes.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_GPUMATH_H
#define LLVM_CLANG_LIB_CODEGEN_GPUMATH_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/IR/PassManager.h"
#include "llvm/Transforms/Utils/LowerGPUMath.h"

namespace llvm {
class PassBuilder;
class TargetMachine;
class Value;
} // namespace llvm

namespace clang {
class BackendConsumer;
class CodeGenOptions;
class CompilerInstance;

/// Math is lowered only after the optimizer has simplified it, so that
/// pow(x, 2) is still a multiplication. The device library was consumed by
/// then, so it is linked again, but only by a module that needs it.
class GPUMathLowering {
public:
  /// Returns nothing unless math is to be lowered: for a GPU, when a library
  /// is at hand or the output is not plain IR.
  static std::optional<GPUMathLowering> create(CompilerInstance &CI,
                                               BackendConsumer *Consumer,
                                               llvm::TargetMachine *TM);

  /// Call before any pass has run.
  void prepare(llvm::Module &M, llvm::PassBuilder &PB);

  /// Lowers what the optimizer made last, and reports missing functions.
  void addFinalPass(llvm::ModulePassManager &MPM);

private:
  GPUMathLowering(CompilerInstance &CI, BackendConsumer &Consumer,
                  llvm::TargetMachine &TM, llvm::GPUMath::Library Fallback)
      : CI(CI), Consumer(Consumer), TM(TM), Fallback(Fallback) {}

  bool lowerAndLink(llvm::Module &M);
  void reportMissingFunctions(llvm::Module &M) const;

  CompilerInstance &CI;
  BackendConsumer &Consumer;
  llvm::TargetMachine &TM;
  llvm::GPUMath::Library Fallback;
  bool HasRemarked = false;
};

/// Lets a missing math function be reported at \p Loc, if \p Result is a math
/// operation and there will be no library for it.
void locateGPUMath(const CodeGenOptions &Options, llvm::Value *Result,
                   SourceLocation Loc);

} // namespace clang

#endif // LLVM_CLANG_LIB_CODEGEN_GPUMATH_H
