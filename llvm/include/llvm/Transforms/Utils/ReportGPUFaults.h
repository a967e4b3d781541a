//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A front end marks an operation that the GPU cannot run with !gpu.fault, and
/// leaves it to the optimizer to remove. This pass reports the marked
/// operations that are left, and deletes them so that the backend does not fail
/// on them.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TRANSFORMS_UTILS_REPORTGPUFAULTS_H
#define LLVM_TRANSFORMS_UTILS_REPORTGPUFAULTS_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/PassManager.h"
#include "llvm/Support/Compiler.h"
#include <optional>

namespace llvm {
class MDNode;
class ModulePass;

/// The contents of a !gpu.fault node.
struct GPUFaultMark {
  StringRef File;
  unsigned Line;
  unsigned Column;
  StringRef Message;

  LLVM_ABI MDNode *getNode(LLVMContext &Context) const;
  /// Returns nothing if \p Node is malformed.
  LLVM_ABI static std::optional<GPUFaultMark> read(const MDNode &Node);
};

class LLVM_ABI DiagnosticInfoGPUFault : public DiagnosticInfo {
  GPUFaultMark Mark;

public:
  explicit DiagnosticInfoGPUFault(const GPUFaultMark &Mark)
      : DiagnosticInfo(DK_GPUFault, DS_Error), Mark(Mark) {}

  const GPUFaultMark &getMark() const { return Mark; }

  void print(DiagnosticPrinter &DP) const override;

  static bool classof(const DiagnosticInfo *DI) {
    return DI->getKind() == DK_GPUFault;
  }
};

/// Returns the marks of the operations that a backend would compile, each once
/// and in the order of their places.
LLVM_ABI SmallVector<GPUFaultMark> findGPUFaults(Module &M);

class ReportGPUFaultsPass : public RequiredPassInfoMixin<ReportGPUFaultsPass> {
public:
  LLVM_ABI PreservedAnalyses run(Module &M, ModuleAnalysisManager &);
};

LLVM_ABI ModulePass *createReportGPUFaultsPass();

} // namespace llvm

#endif // LLVM_TRANSFORMS_UTILS_REPORTGPUFAULTS_H
