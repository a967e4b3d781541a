//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the constants that a GPU cannot hold in an initializer.
///
//===----------------------------------------------------------------------===//

#include "GPUInitializers.h"
#include "CodeGenModule.h"
#include "ConstantEmitter.h"
#include "GPUFaults.h"
#include "clang/Basic/DiagnosticAnalysis.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;
using namespace CodeGen;

using VariableList = SmallVector<const llvm::GlobalVariable *, 2>;

/// Returns the variables whose addresses are in \p C.
static VariableList getVariables(const llvm::Constant *C) {
  VariableList Variables;
  llvm::SmallSetVector<const llvm::Value *, 8> Parts;
  Parts.insert(C);
  for (size_t I = 0; I != Parts.size(); ++I)
    if (const auto *Var = dyn_cast<llvm::GlobalVariable>(Parts[I]))
      Variables.push_back(Var);
    else if (isa<llvm::ConstantAggregate, llvm::ConstantExpr>(Parts[I]))
      Parts.insert_range(cast<llvm::User>(Parts[I])->operand_values());
  return Variables;
}

bool CodeGen::holdsSharedAddress(const CodeGenModule &CGM,
                                 const llvm::Constant *C) {
  return C && CGM.getTriple().isGPU() &&
         llvm::any_of(getVariables(C), [&](const llvm::GlobalVariable *Var) {
           return Var->getAddressSpace() ==
                  CGM.getTarget().getTargetAddressSpace(LangAS::cuda_shared);
         });
}

bool CodeGen::holdsSharedAddress(CodeGenFunction &CGF, const Expr *E) {
  return CGF.CGM.getTriple().isGPU() &&
         holdsSharedAddress(
             CGF.CGM, ConstantEmitter(CGF).tryEmitAbstract(E, E->getType()));
}

/// Returns the variables at which a search finds a ring of initializers closed.
static llvm::SmallPtrSet<const llvm::GlobalVariable *, 4>
findRings(const llvm::Module &M) {
  llvm::SmallPtrSet<const llvm::GlobalVariable *, 4> Closers, Seen, OnPath;
  SmallVector<std::pair<const llvm::GlobalVariable *, VariableList>> Path;
  auto Enter = [&](const llvm::GlobalVariable *Var) {
    if (OnPath.contains(Var))
      Closers.insert(Path.back().first);
    if (!Var->hasInitializer() || !Seen.insert(Var).second)
      return;
    OnPath.insert(Var);
    Path.emplace_back(Var, getVariables(Var->getInitializer()));
  };
  for (const llvm::GlobalVariable &Root : M.globals()) {
    for (Enter(&Root); !Path.empty();) {
      if (Path.back().second.empty())
        OnPath.erase(Path.pop_back_val().first);
      else
        Enter(Path.back().second.pop_back_val());
    }
  }
  return Closers;
}

void CodeGen::markInvalidGPUInitializers(CodeGenModule &CGM) {
  // PTX cannot name a variable before its definition is complete.
  llvm::SmallPtrSet<const llvm::GlobalVariable *, 4> Rings;
  if (CGM.getTriple().isNVPTX())
    Rings = findRings(CGM.getModule());
  for (llvm::GlobalVariable &Var : CGM.getModule().globals()) {
    bool IsInRing = Rings.contains(&Var);
    GlobalDecl GD;
    if (!Var.hasInitializer() ||
        (!IsInRing && !holdsSharedAddress(CGM, Var.getInitializer())) ||
        !CGM.lookupRepresentativeDecl(Var.getName(), GD))
      continue;
    const auto *D = cast<VarDecl>(GD.getDecl());
    if (const VarDecl *Definition = D->getDefinition())
      D = Definition;
    CGM.getGPUFaults()->markVariable(Var, *D,
                                     IsInRing
                                         ? diag::err_gpu_initializer_ring
                                         : diag::err_gpu_initializer_shared);
  }
}
