//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reports the operations that carry !gpu.fault and have survived the
/// optimizer.
///
//===----------------------------------------------------------------------===//

#include "llvm/Transforms/Utils/ReportGPUFaults.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/InitializePasses.h"
#include "llvm/Pass.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

MDNode *GPUFaultMark::getNode(LLVMContext &Context) const {
  auto Number = [&](unsigned Value) {
    return ConstantAsMetadata::get(
        ConstantInt::get(Type::getInt32Ty(Context), Value));
  };
  return MDNode::get(Context,
                     {MDString::get(Context, File), Number(Line),
                      Number(Column), MDString::get(Context, Message)});
}

std::optional<GPUFaultMark> GPUFaultMark::read(const MDNode &Node) {
  if (Node.getNumOperands() < 4)
    return std::nullopt;
  auto *File = dyn_cast_or_null<MDString>(Node.getOperand(0));
  auto *Line = mdconst::dyn_extract_or_null<ConstantInt>(Node.getOperand(1));
  auto *Column = mdconst::dyn_extract_or_null<ConstantInt>(Node.getOperand(2));
  auto *Message = dyn_cast_or_null<MDString>(Node.getOperand(3));
  if (!File || !Line || !Column || !Message)
    return std::nullopt;
  return GPUFaultMark{File->getString(), unsigned(Line->getLimitedValue()),
                      unsigned(Column->getLimitedValue()),
                      Message->getString()};
}

void DiagnosticInfoGPUFault::print(DiagnosticPrinter &DP) const {
  DP << Mark.File << ':' << Mark.Line << ':' << Mark.Column << ": "
     << Mark.Message;
}

template <typename T> static std::optional<GPUFaultMark> getMark(const T &V) {
  const MDNode *Node = V.getMetadata(LLVMContext::MD_gpu_fault);
  return Node ? GPUFaultMark::read(*Node) : std::nullopt;
}

SmallVector<GPUFaultMark> llvm::findGPUFaults(Module &M) {
  SmallVector<GPUFaultMark> Marks;
  for (Function &F : M) {
    if (F.isDeclarationForLinker())
      continue;
    // Backends drop unreachable blocks and unused values even at -O0.
    for (BasicBlock *Block : depth_first(&F))
      for (Instruction &I : *Block)
        if (auto Mark = getMark(I); Mark && !isInstructionTriviallyDead(&I))
          Marks.push_back(*Mark);
  }
  for (GlobalVariable &Var : M.globals())
    if (auto Mark = getMark(Var))
      Marks.push_back(*Mark);
  auto Key = [](const GPUFaultMark &Mark) {
    return std::tie(Mark.File, Mark.Line, Mark.Column, Mark.Message);
  };
  sort(Marks, [&](auto &A, auto &B) { return Key(A) < Key(B); });
  Marks.erase(unique(Marks, [&](auto &A, auto &B) { return Key(A) == Key(B); }),
              Marks.end());
  return Marks;
}

/// Removes what a backend may drop even at -O0: the other cases of a switch on
/// a constant, and the local functions that nothing uses.
static void removeDeadCode(Module &M) {
  for (Function &F : M) {
    for (BasicBlock &Block : F)
      if (auto *Switch = dyn_cast<SwitchInst>(Block.getTerminator());
          Switch && isa<ConstantInt>(Switch->getCondition()))
        ConstantFoldTerminator(&Block);
    if (!F.isDeclaration())
      EliminateUnreachableBlocks(F);
  }
  for (size_t Before = 0; std::exchange(Before, M.size()) != M.size();)
    for (Function &F : make_early_inc_range(M))
      if (F.hasLocalLinkage() && F.use_empty())
        F.eraseFromParent();
}

static bool reportGPUFaults(Module &M) {
  if (findGPUFaults(M).empty())
    return false;
  removeDeadCode(M);
  for (const GPUFaultMark &Mark : findGPUFaults(M))
    M.getContext().diagnose(DiagnosticInfoGPUFault(Mark));
  for (Function &F : M) {
    for (Instruction &I : make_early_inc_range(instructions(F))) {
      if (!getMark(I) || I.isTerminator())
        continue;
      if (!I.use_empty())
        I.replaceAllUsesWith(PoisonValue::get(I.getType()));
      I.eraseFromParent();
    }
  }
  for (GlobalVariable &Var : M.globals())
    if (Var.hasInitializer() && getMark(Var))
      Var.setInitializer(PoisonValue::get(Var.getValueType()));
  return true;
}

PreservedAnalyses ReportGPUFaultsPass::run(Module &M, ModuleAnalysisManager &) {
  return reportGPUFaults(M) ? PreservedAnalyses::none()
                            : PreservedAnalyses::all();
}

namespace {
struct ReportGPUFaultsLegacy : ModulePass {
  static inline char ID = 0;

  ReportGPUFaultsLegacy() : ModulePass(ID) {
    initializeReportGPUFaultsLegacyPass(*PassRegistry::getPassRegistry());
  }

  bool runOnModule(Module &M) override { return reportGPUFaults(M); }
};
} // namespace

INITIALIZE_PASS(ReportGPUFaultsLegacy, "report-gpu-faults", "Report GPU faults",
                false, false)

ModulePass *llvm::createReportGPUFaultsPass() {
  return new ReportGPUFaultsLegacy();
}
