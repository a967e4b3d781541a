//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Declares what the checker asks about inline assembly.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_ASMCHECKS_H
#define LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_ASMCHECKS_H

#include "AsmNames.h"
#include "CheckContext.h"
#include "clang/Analysis/GPU/Checker.h"

namespace clang::gpu {
class AMDGPUAssembler;

/// What the asm statements of a translation unit share.
class AsmSession {
public:
  explicit AsmSession(ASTContext &Ctx);
  ~AsmSession();

  AsmNames Names;
  /// Made for the first statement that needs it.
  std::unique_ptr<AMDGPUAssembler> Assembler;
};

void checkAsm(CheckContext &C, AsmSession &Session, const GCCAsmStmt *S);

AsmRegister getAsmRegister(CheckContext &C, AsmSession &Session,
                           const GCCAsmStmt *S, unsigned Number);

AsmEffect getAsmEffect(CheckContext &C, AsmSession &Session,
                       const GCCAsmStmt *S);

std::string summarizeAsm(CheckContext &C, AsmSession &Session,
                         const GCCAsmStmt *S);

/// Prints the text of \p S as it is checked, and its operands.
void dumpAsm(CheckContext &C, AsmSession &Session, const GCCAsmStmt *S,
             raw_ostream &OS);

} // namespace clang::gpu

#endif // LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_ASMCHECKS_H
