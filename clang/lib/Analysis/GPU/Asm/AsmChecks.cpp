//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Hands an asm statement to the checks of its target.
///
//===----------------------------------------------------------------------===//

#include "AsmChecks.h"
#include "AMDGPU/AMDGPUAssembler.h"
#include "AsmStatement.h"
#include "PTX/PTXParser.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/Support/TimeProfiler.h"

using namespace clang;
using namespace clang::gpu;

AsmSession::AsmSession(ASTContext &Ctx) : Names(Ctx) {}
AsmSession::~AsmSession() = default;

static bool canBeRead(const CheckContext &C, const GCCAsmStmt *S) {
  auto IsInvalid = [](const Stmt *Child) {
    return !Child || cast<Expr>(Child)->isInstantiationDependent();
  };
  return C.GPU && C.GPU->isSpecific() && !IsInvalid(S->getAsmStringExpr()) &&
         llvm::none_of(S->children(), IsInvalid);
}

void gpu::checkAsm(CheckContext &C, AsmSession &Session, const GCCAsmStmt *S) {
  llvm::TimeTraceScope Time("GPUChecks");
  if (!canBeRead(C, S))
    return;
  AsmStatement Asm(C, Session, S);
  if (!checkAsmOperands(Asm))
    return;
  if (C.Ctx.getTargetInfo().getTriple().isNVPTX())
    checkPTX(Asm);
  else
    checkAMDGPUAsm(Asm);
}

AsmRegister gpu::getAsmRegister(CheckContext &C, AsmSession &Session,
                                const GCCAsmStmt *S, unsigned Number) {
  if (!C.GPU)
    return {Number};
  AsmStatement Asm(C, Session, S);
  const AsmOperand &Operand = Asm.Operands[Asm.getOwner(Number)];
  if (Operand.Constraint == "n" || Operand.Constraint == "i")
    return {Number, 0, /*IsImmediate=*/true};
  if (!Operand.Value->getType()->isIntegralOrEnumerationType())
    return {Number};
  return {Operand.Number, C.Ctx.getTargetInfo().getTriple().isNVPTX()
                              ? getPTXRegisterBits(Operand.Constraint)
                              : getAMDGPURegisterBits(Asm, Operand)};
}

AsmEffect gpu::getAsmEffect(CheckContext &C, AsmSession &Session,
                            const GCCAsmStmt *S) {
  if (!canBeRead(C, S))
    return AsmEffect::None;
  AsmStatement Asm(C, Session, S);
  return C.Ctx.getTargetInfo().getTriple().isNVPTX() ? getPTXEffect(Asm)
                                                     : getAMDGPUEffect(Asm);
}

std::string gpu::summarizeAsm(CheckContext &C, AsmSession &Session,
                              const GCCAsmStmt *S) {
  if (!canBeRead(C, S))
    return "unknown";
  AsmStatement Asm(C, Session, S);
  return C.Ctx.getTargetInfo().getTriple().isNVPTX() ? summarizePTX(Asm)
                                                     : summarizeAMDGPUAsm(Asm);
}

void gpu::dumpAsm(CheckContext &C, AsmSession &Session, const GCCAsmStmt *S,
                  raw_ostream &OS) {
  if (!canBeRead(C, S))
    return;
  AsmStatement Asm(C, Session, S);
  if (!Asm.expand(std::mem_fn(&AsmOperand::getName)))
    return;
  OS << "  text: \"";
  OS.write_escaped(Asm.getText()) << "\"\n";
  for (const AsmOperand &Operand : Asm.Operands)
    OS << "  " << Operand.getName() << ": \"" << Operand.Constraint << '"'
       << (Operand.IsInput ? " in" : "") << (Operand.IsOutput ? " out" : "")
       << '\n';
  if (C.Ctx.getTargetInfo().getTriple().isNVPTX())
    ptx::parse(Asm.getText()).print(OS);
  if (std::string Summary = summarizeAsm(C, Session, S); !Summary.empty())
    OS << "  effects: " << Summary << '\n';
}
