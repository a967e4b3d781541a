//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the table row of a GPU builtin.
///
//===----------------------------------------------------------------------===//

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "clang/Analysis/GPU/Builtins.h"
#include "clang/Basic/Builtins.h"
#include "clang/Basic/TargetInfo.h"

using namespace clang;
using namespace clang::gpu;

static ArrayRef<BuiltinInfo> getDeviceBuiltins(const ASTContext &Ctx) {
  return getBuiltins(Ctx.getTargetInfo().getTriple());
}

bool gpu::isDeviceBuiltin(const ASTContext &Ctx, unsigned BuiltinID) {
  return BuiltinID >= Builtin::FirstTSBuiltin &&
         BuiltinID - Builtin::FirstTSBuiltin < getDeviceBuiltins(Ctx).size();
}

const BuiltinInfo *gpu::lookupBuiltin(const ASTContext &Ctx,
                                      unsigned BuiltinID) {
  if (isDeviceBuiltin(Ctx, BuiltinID))
    return &getDeviceBuiltins(Ctx)[BuiltinID - Builtin::FirstTSBuiltin];
  const TargetInfo *Aux = Ctx.getAuxTargetInfo();
  if (!Aux || !Ctx.BuiltinInfo.isAuxBuiltinID(BuiltinID))
    return nullptr;
  ArrayRef<BuiltinInfo> Builtins = getBuiltins(Aux->getTriple());
  return Builtins.empty()
             ? nullptr
             : &Builtins[Ctx.BuiltinInfo.getAuxBuiltinID(BuiltinID) -
                         Builtin::FirstTSBuiltin];
}

const BuiltinInfo *gpu::lookupCallee(const ASTContext &Ctx,
                                     const CallExpr *Call) {
  const FunctionDecl *Callee = Call->getDirectCallee();
  if (!Callee || !Callee->getIdentifier() ||
      !Callee->getName().starts_with("__"))
    return nullptr;
  if (unsigned ID = Callee->getBuiltinID(); isDeviceBuiltin(Ctx, ID))
    return lookupBuiltin(Ctx, ID);
  if (Ctx.getLangOpts().CUDA &&
      Callee->getDeclContext()->getRedeclContext()->isTranslationUnit())
    for (const FunctionInfo &Row :
         getFunctions(Ctx.getTargetInfo().getTriple()))
      if (Row.Name == Callee->getName())
        return &Row.Info;
  return nullptr;
}
