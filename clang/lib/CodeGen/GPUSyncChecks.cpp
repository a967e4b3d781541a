//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs LLVM's checks across statements, and reports what they find.
///
//===----------------------------------------------------------------------===//

#include "GPUSyncChecks.h"
#include "GPUFaults.h"
#include "clang/Basic/DiagnosticAnalysis.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Analysis/GPUSync.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/Path.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace clang;
using namespace CodeGen;
using llvm::GPUSyncFinding;

namespace {
struct Warnings {
  GPUSyncFinding::SubjectTy Subject;
  /// Either is 0 if the subject has no such findings.
  unsigned Certain, Possible;
};

/// Checks the module, and removes what was in it only for that.
struct CheckPass : llvm::RequiredPassInfoMixin<CheckPass> {
  bool OnlyCertain, OwnsLocations, IsOptimized;
  llvm::TargetMachine *TM;
  IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files;

  void checkOptimizedCopy(const llvm::Module &M) const;
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &AM);
};
} // namespace

static constexpr Warnings BySubject[] = {
    {GPUSyncFinding::Convergence, diag::warn_gpu_convergence_certain,
     diag::warn_gpu_convergence_possible},
    {GPUSyncFinding::LaneMask, diag::warn_gpu_member_mask_certain,
     diag::warn_gpu_member_mask_possible},
    {GPUSyncFinding::Async, diag::warn_gpu_async_certain,
     diag::warn_gpu_async_possible},
    {GPUSyncFinding::Fence, 0, diag::warn_gpu_fence},
    {GPUSyncFinding::Race, 0, diag::warn_gpu_race},
    {GPUSyncFinding::Address, diag::warn_gpu_address_certain,
     diag::warn_gpu_address_possible},
    {GPUSyncFinding::Resources, 0, diag::warn_gpu_resources},
    {GPUSyncFinding::AsmResult, diag::warn_gpu_asm_result, 0},
    {GPUSyncFinding::AsmScalar, diag::warn_gpu_asm_scalar, 0}};

static bool isAnyShown(const CodeGenModule &CGM, unsigned Warnings::*Level) {
  return llvm::any_of(BySubject, [&](const Warnings &Row) {
    return Row.*Level && !CGM.getDiags().isIgnored(Row.*Level, {});
  });
}

GPUSyncChecks::GPUSyncChecks(CodeGenModule &CGM)
    : CGM(CGM), OwnsLocations(!CGM.getModuleDebugInfo()),
      WantsPossible(isAnyShown(CGM, &Warnings::Possible)) {}

std::unique_ptr<GPUSyncChecks> GPUSyncChecks::create(CodeGenModule &CGM) {
  const CodeGenOptions &Options = CGM.getCodeGenOpts();
  if (!CGM.getGPUFaults() || Options.DisableLLVMPasses ||
      CGM.getTriple().isSPIRV())
    return nullptr;
  // Code that is not optimized costs an optimizer's run to check.
  if (!isAnyShown(CGM, &Warnings::Possible) &&
      (!Options.OptimizationLevel || !isAnyShown(CGM, &Warnings::Certain)))
    return nullptr;
  return std::unique_ptr<GPUSyncChecks>(new GPUSyncChecks(CGM));
}

void GPUSyncChecks::describe(CodeGenFunction &CGF, const GCCAsmStmt &S,
                             llvm::CallBase &Call) {
  llvm::LLVMContext &Context = CGM.getLLVMContext();
  Call.setMetadata(
      llvm::GPUEffectsMetadata,
      llvm::MDNode::get(
          Context,
          llvm::MDString::get(Context, CGM.getGPUFaults()->summarize(CGF, S))));
}

void CheckPass::checkOptimizedCopy(const llvm::Module &M) const {
  std::unique_ptr<llvm::Module> Copy = llvm::CloneModule(M);
  for (llvm::Function &F : *Copy) {
    F.removeFnAttr(llvm::Attribute::OptimizeNone);
    F.removeFnAttr(llvm::Attribute::NoInline);
  }
  llvm::LoopAnalysisManager LAM;
  llvm::FunctionAnalysisManager FAM;
  llvm::CGSCCAnalysisManager CGAM;
  llvm::ModuleAnalysisManager MAM;
  llvm::PassBuilder PB(TM, llvm::PipelineTuningOptions(), std::nullopt,
                       /*PIC=*/nullptr, Files);
  PB.registerModuleAnalyses(MAM);
  PB.registerCGSCCAnalyses(CGAM);
  PB.registerFunctionAnalyses(FAM);
  PB.registerLoopAnalyses(LAM);
  PB.crossRegisterProxies(LAM, FAM, CGAM, MAM);
  llvm::ModulePassManager Passes = PB.buildModuleSimplificationPipeline(
      llvm::OptimizationLevel::O2, llvm::ThinOrFullLTOPhase::None);
  Passes.addPass(llvm::createModuleToFunctionPassAdaptor(
      llvm::CheckGPUSyncPass(OnlyCertain)));
  Passes.run(*Copy, MAM);
}

llvm::PreservedAnalyses CheckPass::run(llvm::Module &M,
                                       llvm::ModuleAnalysisManager &AM) {
  if (IsOptimized)
    llvm::createModuleToFunctionPassAdaptor(llvm::CheckGPUSyncPass(OnlyCertain))
        .run(M, AM);
  else
    checkOptimizedCopy(M);

  unsigned Effects = M.getMDKindID(llvm::GPUEffectsMetadata);
  for (llvm::Function &F : M)
    for (llvm::Instruction &I : llvm::instructions(F))
      I.setMetadata(Effects, nullptr);
  // A library that was linked in may have brought debug information.
  if (OwnsLocations && M.debug_compile_units().empty())
    llvm::StripDebugInfo(M);
  return llvm::PreservedAnalyses::all();
}

void GPUSyncChecks::registerCallbacks(llvm::PassBuilder &PB,
                                      llvm::TargetMachine *TM) {
  // A pragma may have turned them on for the rest of the file.
  bool OnlyCertain = !WantsPossible && !isAnyShown(CGM, &Warnings::Possible);
  CheckPass Pass = {{},
                    OnlyCertain,
                    OwnsLocations,
                    CGM.getCodeGenOpts().OptimizationLevel > 0,
                    TM,
                    CGM.getFileSystem()};
  PB.registerOptimizerEarlyEPCallback(
      [Pass](llvm::ModulePassManager &MPM, auto...) {
        MPM.addPass(CheckPass(Pass));
      });
}

SourceLocation GPUSyncChecks::locate(const llvm::DILocation *Place) const {
  SourceManager &SM = CGM.getContext().getSourceManager();
  SmallString<128> Path(Place->getFilename());
  OptionalFileEntryRef File = SM.getFileManager().getOptionalFileRef(Path);
  if (!File) {
    llvm::sys::path::make_absolute(Place->getDirectory(), Path);
    File = SM.getFileManager().getOptionalFileRef(Path);
  }
  return File && Place->getLine()
             ? SM.translateFileLineCol(*File, Place->getLine(),
                                       std::max(Place->getColumn(), 1U))
             : SourceLocation();
}

/// Returns the place of \p I, and then those of the calls that it was inlined
/// through. What the optimizer made up takes the place of a neighbour.
static SmallVector<const llvm::DILocation *>
getFrames(const llvm::Instruction *I) {
  auto HasLine = [](const llvm::Instruction *I) {
    return I->getDebugLoc() && I->getDebugLoc().getLine();
  };
  while (I && !HasLine(I) && I->getNextNode() &&
         !(I->getDebugLoc() && I->getDebugLoc().getInlinedAt()))
    I = I->getNextNode();
  SmallVector<const llvm::DILocation *> Frames;
  for (const llvm::DILocation *Place = I ? I->getDebugLoc().get() : nullptr;
       Place; Place = Place->getInlinedAt())
    Frames.push_back(Place);
  return Frames;
}

void GPUSyncChecks::report(const GPUSyncFinding &Finding) {
  const Warnings &Row = BySubject[Finding.Subject];
  unsigned DiagID = Finding.IsCertain ? Row.Certain : Row.Possible;
  assert(Row.Subject == Finding.Subject && DiagID && "no such warning");
  const SourceManager &SM = CGM.getContext().getSourceManager();
  auto Site = getFrames(Finding.Site), Other = getFrames(Finding.Other);

  // The mistake is in the innermost function that has both of its ends.
  size_t Common = 1;
  while (Common < std::min(Site.size(), Other.size()) &&
         Site.end()[-Common]->getLine() == Other.end()[-Common]->getLine() &&
         Site.end()[-Common]->getColumn() == Other.end()[-Common]->getColumn())
    ++Common;
  auto GetUserPlaces = [&](ArrayRef<const llvm::DILocation *> Frames) {
    SmallVector<SourceLocation> Places;
    for (const llvm::DILocation *Frame : Frames)
      if (SourceLocation Loc = locate(Frame);
          Loc.isValid() && !SM.isInSystemHeader(Loc))
        Places.push_back(Loc);
    return Places;
  };
  SmallVector<SourceLocation> All = GetUserPlaces(Site);
  SmallVector<SourceLocation> Outer =
      Other.empty() ? All : GetUserPlaces(ArrayRef(Site).take_back(Common));
  // With one end, it is in the first function that is not a library's.
  if (auto *Own =
          llvm::find_if(Outer, [&](auto L) { return SM.isInMainFile(L); });
      Other.empty() && Own != Outer.end())
    Outer.erase(Outer.begin(), Own);
  if (Outer.empty() || llvm::any_of(All, [&](SourceLocation Loc) {
        return CGM.getDiags().isIgnored(DiagID, Loc);
      }))
    return;

  GPUFaults &Faults = *CGM.getGPUFaults();
  gpu::Fault F = {gpu::Stage::EmittedWarning, {}};
  auto Add = [&](SourceLocation Loc, unsigned ID) -> PartialDiagnostic & {
    return F.Messages
        .emplace_back(Loc, Faults.getEnvironment().makeDiagnostic(ID))
        .second;
  };
  Add(Outer.front(), DiagID) << Finding.Message;
  if (auto Ends = GetUserPlaces(ArrayRef(Other).take_back(Common));
      !Ends.empty())
    Add(Ends.front(), diag::note_gpu_finding) << Finding.Note;
  if (All.front() != Outer.front())
    Add(All.front(), diag::note_gpu_inlined_operation);
  for (SourceLocation Call : ArrayRef(Outer).drop_front().take_back(4))
    Add(Call, diag::note_gpu_inlined_call);
  Faults.getReport().add(std::move(F));
}
