//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps __AMDGCN_WAVEFRONT_SIZE out of HIP's host code, where it would give
/// the host other types and kernels than a GPU has.
///
//===----------------------------------------------------------------------===//

#include "clang/Basic/DiagnosticAnalysis.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaGPU.h"

using namespace clang;

static bool isInDeviceFunction(const DeclContext *Context) {
  for (; Context; Context = Context->getParent())
    if (const auto *Function = dyn_cast<FunctionDecl>(Context);
        Function && !Function->hasAttr<CUDAHostAttr>() &&
        (Function->hasAttr<CUDADeviceAttr>() ||
         Function->hasAttr<CUDAGlobalAttr>()))
      return true;
  return false;
}

void SemaGPU::checkHostWaveSize(SourceLocation Loc) {
  const SourceManager &SM = SemaRef.getSourceManager();
  if (!Loc.isMacroID() ||
      !SM.isWrittenInCommandLineFile(SM.getSpellingLoc(Loc)) ||
      Lexer::getImmediateMacroName(Loc, SM, getLangOpts()) !=
          "__HIP_HOST_WAVE_SIZE__")
    return;
  // The headers of HIP 6 define warpSize with it.
  SourceLocation Use = SM.getFileLoc(Loc);
  if (!SM.isInSystemHeader(Use) && !isInDeviceFunction(SemaRef.CurContext))
    SemaRef.Diags.Report(Use, diag::err_gpu_host_wave_size);
}
