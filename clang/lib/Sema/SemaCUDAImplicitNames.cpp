//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lets a program reuse the names of the types of the implicit <cuda.h>.
///
//===----------------------------------------------------------------------===//

#include "SemaCUDAImplicitNames.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/Scope.h"
#include "llvm/Support/Path.h"

using namespace clang;

void clang::hideImplicitDriverType(Sema &S, LookupResult &Previous) {
  auto *Old =
      S.getLangOpts().NVCCExt ? Previous.getAsSingle<TypeDecl>() : nullptr;
  if (!Old || !S.CurContext->getRedeclContext()->isTranslationUnit())
    return;
  const SourceManager &SM = S.getSourceManager();
  SourceLocation Loc = SM.getFileLoc(Old->getLocation());
  auto IsIn = [&](SourceLocation Place, StringRef Name) {
    return llvm::sys::path::filename(SM.getFilename(Place)) == Name;
  };
  if (SM.isInSystemHeader(Previous.getNameLoc()) || !IsIn(Loc, "cuda.h") ||
      !IsIn(SM.getIncludeLoc(SM.getFileID(Loc)),
            "__clang_cuda_runtime_wrapper.h"))
    return;
  S.TUScope->RemoveDecl(Old);
  S.IdResolver.RemoveDecl(Old);
  Old->getLexicalDeclContext()->removeDecl(Old);
  Previous.clear();
}
