//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks the operations that CodeGen emits for a GPU.
///
//===----------------------------------------------------------------------===//

#include "GPUFaults.h"
#include "GPUInitializers.h"
#include "clang/Analysis/GPU/EmittedCode.h"
#include "clang/Basic/DiagnosticAnalysis.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/IR/AutoUpgrade.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/ReportGPUFaults.h"

using namespace clang;
using namespace CodeGen;
using gpu::Reach;

static const FunctionDecl *getFunction(const CodeGenFunction &CGF) {
  // A block or a captured statement has the target of the enclosing function.
  return dyn_cast_if_present<FunctionDecl>(
      isa_and_present<FunctionDecl>(CGF.CurCodeDecl) ? CGF.CurCodeDecl
                                                     : CGF.CurFuncDecl);
}

const gpu::Target *GPUFaults::getTarget(const CodeGenFunction &CGF) {
  return Checker.getTarget(getFunction(CGF));
}

gpu::AsmRegister GPUFaults::getRegister(const CodeGenFunction &CGF,
                                        const GCCAsmStmt &S, unsigned Operand) {
  return Checker.getRegister(&S, Operand, getFunction(CGF));
}

gpu::AsmEffect GPUFaults::getEffect(const CodeGenFunction &CGF,
                                    const GCCAsmStmt &S) {
  return Checker.getEffect(&S, getFunction(CGF));
}

std::string GPUFaults::summarize(const CodeGenFunction &CGF,
                                 const GCCAsmStmt &S) {
  return Checker.summarize(&S, getFunction(CGF));
}

void GPUFaults::checkAlignment(const CodeGenFunction &CGF,
                               const CastExpr *Cast) {
  // AMD's GPUs take unaligned addresses.
  if (CGM.getTriple().isNVPTX() &&
      !CGM.getDiags().isIgnored(diag::warn_gpu_address_possible,
                                Cast->getExprLoc()))
    for (gpu::Fault &F : Checker.checkAlignment(Cast, getFunction(CGF)))
      Report.add(std::move(F));
}

void GPUOperationScope::begin(const Stmt *S) {
  GPUFaults &Owner = *CGF.CGM.getGPUFaults();
  if (const auto *Call = dyn_cast<CallExpr>(S))
    Owner.HasIntrinsicLabel |=
        !gpu::getIntrinsicLabel(Call->getDirectCallee()).empty();
  gpu::FaultList Faults;
  // A later function may declare a name for assembly, so that has to wait.
  if (isa<AsmStmt>(S))
    Owner.Assembly.emplace_back(Owner.Operations.size(), getFunction(CGF));
  else if ((Faults = Owner.Checker.check(S, getFunction(CGF))).empty())
    return;
  Index = Owner.Operations.size();
  Owner.Operations.push_back({S, std::move(Faults)});
  FirstBlock = CGF.Builder.GetInsertBlock();
  if (FirstBlock && !FirstBlock->empty())
    Before = &FirstBlock->back();
}

bool GPUOperationScope::canEmit() const {
  return !Index ||
         llvm::none_of(CGF.CGM.getGPUFaults()->Operations[*Index].Faults,
                       std::mem_fn(&gpu::Fault::stopsCodeGen));
}

/// Whether \p I may be an operation, and not what moves its operands.
static bool mayBeOperation(const llvm::Instruction &I) {
  if (const auto *Intrinsic = dyn_cast<llvm::IntrinsicInst>(&I))
    return !isa<llvm::MemIntrinsic>(I) && !Intrinsic->isAssumeLikeIntrinsic();
  const auto *Call = dyn_cast<llvm::CallBase>(&I);
  return Call ? Call->isInlineAsm() ||
                    Call->getCalledOperand()->getName().starts_with("__atomic_")
              : I.isAtomic();
}

void GPUOperationScope::end() {
  // The operands come first, so the operation is the last one on each path.
  llvm::SmallSetVector<llvm::BasicBlock *, 4> Blocks;
  if (CGF.HaveInsertPoint())
    Blocks.insert(CGF.Builder.GetInsertBlock());
  for (size_t Next = 0; Next != Blocks.size(); ++Next) {
    llvm::BasicBlock *Block = Blocks[Next];
    auto Last = llvm::find_if(llvm::reverse(*Block), [&](llvm::Instruction &I) {
      return &I == Before || mayBeOperation(I);
    });
    if (Last != Block->rend() && &*Last != Before)
      CGF.CGM.getGPUFaults()->Operations[*Index].Instructions.push_back(&*Last);
    else if (Block != FirstBlock)
      Blocks.insert_range(llvm::predecessors(Block));
  }
}

llvm::MDNode *GPUFaults::createMark(const gpu::Fault &First) {
  // A linker shows only the mark, so give it the user's line if there is one.
  const SourceManager &SM = CGM.getContext().getSourceManager();
  const auto *InUserCode = llvm::find_if(First.Messages, [&](auto &Message) {
    return !SM.isInSystemHeader(Message.first);
  });
  PresumedLoc Place = SM.getPresumedLoc(
      SM.getFileLoc(InUserCode == First.Messages.end() ? First.getLocation()
                                                       : InUserCode->first));
  SmallString<128> File(Place.getFilename());
  CGM.getLangOpts().remapPathPrefix(File);
  std::string Message = gpu::getMessage(First, CGM.getDiags());
  return llvm::GPUFaultMark{File, Place.getLine(), Place.getColumn(), Message}
      .getNode(CGM.getLLVMContext());
}

void GPUFaults::markVariable(llvm::GlobalVariable &Var, const VarDecl &D,
                             unsigned DiagID) {
  gpu::Fault F = {gpu::Stage::BackendError,
                  {{D.getLocation(), Checker.makeDiagnostic(DiagID)
                                         << "'" + D.getNameAsString() + "'"}}};
  llvm::MDNode *Node = createMark(F);
  Var.setMetadata(llvm::LLVMContext::MD_gpu_fault, Node);
  Marks[Node] = {{std::move(F)}, Reach::Conditional};
}

void GPUFaults::mark(const Operation &Op, gpu::FaultList Errors, Reach Where) {
  llvm::MDNode *Node = createMark(Errors.front());
  for (llvm::Value *I : Op.Instructions)
    if (I)
      cast<llvm::Instruction>(I)->setMetadata(llvm::LLVMContext::MD_gpu_fault,
                                              Node);
  if (MarkedFaults &Known = Marks[Node]; Where > Known.Where)
    Known = {std::move(Errors), Where};
}

void GPUFaults::finish() {
  for (auto [Index, Function] : std::exchange(Assembly, {}))
    Operations[Index].Faults = Checker.check(Operations[Index].Site, Function);
  llvm::erase_if(Operations, [](auto &Op) { return Op.Faults.empty(); });

  // The walk finds the callers, and the guards that spare a warning.
  gpu::EmittedCode Code(Checker, CGM.getCodeGenOpts().PrepareForLTO);
  llvm::DenseMap<const Stmt *, std::pair<Reach, const gpu::EmittedCode::Node *>>
      Places;
  for (const Operation &Op : Operations)
    Places.try_emplace(Op.Site);
  if (!Places.empty())
    Code.walk([&](const Stmt *S, const auto &Node, Reach Where) {
      if (auto It = Places.find(S);
          It != Places.end() && Where > It->second.first)
        It->second = {Where, &Node};
    });

  DiagnosticsEngine &Diags = CGM.getDiags();
  bool WillOptimize = !Diags.hasErrorOccurred();
  for (const Operation &Op : Operations)
    WillOptimize &=
        llvm::none_of(Op.Faults, std::mem_fn(&gpu::Fault::stopsCodeGen));

  for (Operation &Op : std::exchange(Operations, {})) {
    Reach Where = Reach::Conditional;
    if (auto [Predicted, Node] = Places[Op.Site]; Node) {
      Where = Predicted;
      for (gpu::Fault &F : Op.Faults)
        Code.noteCallers(*Node, F);
    }
    gpu::FaultList Errors;
    for (gpu::Fault &F : Op.Faults) {
      if (WillOptimize && !Op.Instructions.empty() &&
          F.Stops == gpu::Stage::BackendError && gpu::isError(F, Diags))
        Errors.push_back(std::move(F));
      else
        Report.add(std::move(F), Where);
    }
    if (!Errors.empty())
      mark(Op, std::move(Errors), Where);
  }
  markInvalidGPUInitializers(CGM);
  if (Marks.empty() || Report.hasErrors())
    Report.emit();

  // Reading bitcode does this too, so the route must not make a difference.
  if (HasIntrinsicLabel && WillOptimize)
    for (llvm::Function &F : llvm::make_early_inc_range(CGM.getModule()))
      if (F.isIntrinsic())
        llvm::UpgradeCallsToIntrinsic(&F);
}

void GPUFaults::reportMarks(llvm::Module &M, Reach Least) {
  if (Marks.empty())
    return;
  for (const llvm::GPUFaultMark &Mark : llvm::findGPUFaults(M))
    if (auto It = Marks.find(Mark.getNode(M.getContext()));
        It != Marks.end() && It->second.Where >= Least)
      for (gpu::Fault &F : std::exchange(It->second.Faults, {}))
        Report.add(std::move(F));
  Report.emit();
}

bool GPUFaults::reportMark(const llvm::GPUFaultMark &Mark, llvm::Module &M) {
  auto It = Marks.find(Mark.getNode(M.getContext()));
  if (It == Marks.end())
    return false;
  // The first mark brings the others with it, so that they can be sorted.
  if (!It->second.Faults.empty())
    reportMarks(M, Reach::Dead);
  return true;
}

void CodeGen::reportForeignMark(CompilerInstance &CI,
                                const llvm::GPUFaultMark &Mark) {
  SourceManager &SM = CI.getSourceManager();
  OptionalFileEntryRef File = CI.getFileManager().getOptionalFileRef(Mark.File);
  if (File && Mark.Line && Mark.Column)
    CI.getDiagnostics().Report(
        SM.translateLineCol(SM.getOrCreateFileID(*File, SrcMgr::C_User),
                            Mark.Line, Mark.Column),
        diag::err_gpu_marked)
        << Mark.Message;
  else
    CI.getDiagnostics().Report(diag::err_gpu_marked)
        << (Mark.File + ":" + Twine(Mark.Line) + ":" + Twine(Mark.Column) +
            ": " + Mark.Message)
               .str();
}
