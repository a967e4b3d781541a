//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Implements nvcc's rules for the sides of a function.
///
//===----------------------------------------------------------------------===//

#include "SemaCUDANVCC.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/SemaCUDA.h"

using namespace clang;

static bool applies(Sema &S, const FunctionDecl *D) {
  return S.getLangOpts().NVCCExt && !D->hasAttr<CUDAGlobalAttr>() &&
         S.PP.isMacroDefined("__NVCC__");
}

template <class Side> static void addSide(FunctionDecl *D) {
  if (!D->hasAttr<Side>())
    D->addAttr(Side::Create(D->getASTContext(), D->getLocation()));
}

bool nvcc::mergeSides(Sema &S, FunctionDecl *New,
                      const LookupResult &Previous) {
  if (!applies(S, New))
    return false;
  for (NamedDecl *Found : Previous) {
    FunctionDecl *Old = Found->getAsFunction();
    if (!Old || Old->isDefined() || Old->hasAttr<CUDAGlobalAttr>() ||
        Old->isImplicit() || Old->isConstexpr() ||
        S.SourceMgr.isInSystemHeader(Old->getLocation()) ||
        S.IsOverload(New, Old, /*UseMemberUsingDeclRules=*/false,
                     /*ConsiderCudaAttrs=*/false))
      continue;
    if (!Old->hasAttr<CUDADeviceAttr>() && !New->hasAttr<CUDADeviceAttr>())
      return false;
    // Only the first declaration is for the host if it names no side.
    bool IsForHost = !Old->hasAttr<CUDADeviceAttr>() ||
                     Old->hasAttr<CUDAHostAttr>() ||
                     New->hasAttr<CUDAHostAttr>();
    SmallVector<FunctionDecl *> All(Old->redecls());
    All.push_back(New);
    for (FunctionDecl *D : All) {
      addSide<CUDADeviceAttr>(D);
      if (IsForHost)
        addSide<CUDAHostAttr>(D);
    }
    return true;
  }
  return false;
}

void nvcc::emitOnlyIfUsed(Sema &S, FunctionDecl *Definition) {
  if (S.getLangOpts().CUDAIsDevice &&
      !S.getLangOpts().GPURelocatableDeviceCode &&
      Definition->hasAttr<CUDAHostAttr>() &&
      Definition->hasAttr<CUDADeviceAttr>() && applies(S, Definition))
    Definition->setImplicitlyInline();
}

void nvcc::inferSides(Sema &S, FunctionDecl *Defaulted) {
  if (applies(S, Defaulted) && Defaulted->isFirstDecl() &&
      Defaulted->hasAttr<CUDAHostAttr>() !=
          Defaulted->hasAttr<CUDADeviceAttr>()) {
    addSide<CUDAHostAttr>(Defaulted);
    addSide<CUDADeviceAttr>(Defaulted);
  }
}

bool nvcc::isHiddenFromHost(Sema &S, const Decl *D) {
  if (!S.getLangOpts().NVCCExt || S.getLangOpts().CUDAIsDevice)
    return false;
  for (const auto *Function = dyn_cast_if_present<FunctionDecl>(D); Function;
       Function = dyn_cast_if_present<FunctionDecl>(
           Function->getParentFunctionOrMethod()))
    if (llvm::is_contained(
            {CUDAFunctionTarget::Device, CUDAFunctionTarget::Global},
            S.CUDA().IdentifyTarget(Function)))
      return S.PP.isMacroDefined("__NVCC__");
  return false;
}

bool nvcc::isHiddenWarning(Sema &S, unsigned DiagID) {
  const DiagnosticIDs &IDs = *S.Diags.getDiagnosticIDs();
  return S.getLangOpts().NVCCExt && S.CurContext &&
         IDs.isWarningOrExtension(DiagID) &&
         IDs.getDefaultMapping(DiagID).getSeverity() ==
             diag::Severity::Ignored &&
         isHiddenFromHost(S, S.getCurFunctionDecl(/*AllowLambda=*/true));
}
