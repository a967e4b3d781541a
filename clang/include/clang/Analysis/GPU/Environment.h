//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the analyses of GPU code share for one translation unit.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_ANALYSIS_GPU_ENVIRONMENT_H
#define LLVM_CLANG_ANALYSIS_GPU_ENVIRONMENT_H

#include "clang/Basic/GPUTarget.h"
#include "clang/Basic/PartialDiagnostic.h"
#include "llvm/ADT/DenseMap.h"
#include <memory>

namespace llvm {
class LLVMContext;
} // namespace llvm

namespace clang {
class ASTContext;
class FunctionDecl;

namespace gpu {

/// Whether code is being compiled for a GPU, and not for its host.
bool isDevice(const ASTContext &Ctx);

/// Must outlive the diagnostics that it makes.
class Environment {
public:
  explicit Environment(ASTContext &Ctx);
  ~Environment();

  ASTContext &getASTContext() const { return Ctx; }

  /// Returns the target of \p Function, or of code outside any function if
  /// that is null. Returns null where the GPU is not known now: on the host,
  /// for SPIR-V, and under --hipstdpar.
  const Target *getTarget(const FunctionDecl *Function);

  PartialDiagnostic makeDiagnostic(unsigned DiagID) {
    return PartialDiagnostic(DiagID, Allocator);
  }

  /// A context in which to ask LLVM about its intrinsics.
  llvm::LLVMContext &getScratchContext();

private:
  ASTContext &Ctx;
  DiagStorageAllocator Allocator;
  std::unique_ptr<Target> DefaultTarget;
  llvm::DenseMap<const FunctionDecl *, std::unique_ptr<Target>> OwnTargets;
  std::unique_ptr<llvm::LLVMContext> ScratchContext;
};

} // namespace gpu
} // namespace clang

#endif // LLVM_CLANG_ANALYSIS_GPU_ENVIRONMENT_H
