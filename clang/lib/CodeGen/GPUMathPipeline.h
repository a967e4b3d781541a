//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Puts the lowering of GPU math into Clang's pipeline, and links the device
/// library for the calls that it makes.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_GPUMATHPIPELINE_H
#define LLVM_CLANG_LIB_CODEGEN_GPUMATHPIPELINE_H

#include "llvm/IR/PassManager.h"
#include "llvm/Transforms/Utils/LowerGPUMath.h"

namespace llvm {
class DiagnosticInfoOptimizationBase;
class PassBuilder;
class TargetMachine;
} // namespace llvm

namespace clang {
class BackendConsumer;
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

  void addFirstPass(llvm::ModulePassManager &MPM);
  void registerCallbacks(llvm::PassBuilder &PB);

  /// Lowers what the optimizer made last.
  void addFinalPass(llvm::ModulePassManager &MPM);

  /// Call after the passes have run.
  void reportMissingFunctions(llvm::Module &M) const;

private:
  GPUMathLowering(CompilerInstance &CI, BackendConsumer &Consumer,
                  llvm::TargetMachine &TM)
      : CI(CI), Consumer(Consumer), TM(TM) {}

  llvm::LowerGPUMathPass createPass(bool IsEarly) const;

  CompilerInstance &CI;
  BackendConsumer &Consumer;
  llvm::TargetMachine &TM;
};

/// Returns the text of \p Remark, with Clang's flags for what the lowering of
/// math would need.
std::string
nameGPUMathFlags(const llvm::DiagnosticInfoOptimizationBase &Remark);

/// Whether \p Library is libdevice or OCML.
bool isGPUMathLibrary(const llvm::Module &Library);

/// Prepares \p M, fresh from source, for the vendor's math library.
void prepareForGPUMathLibrary(CompilerInstance &CI, llvm::Module &M);

} // namespace clang

#endif // LLVM_CLANG_LIB_CODEGEN_GPUMATHPIPELINE_H
