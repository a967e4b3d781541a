//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds a cast such as *(float4 *)&tile[1]. CodeGen keeps the alignment of the
/// array there, so the checks of IR see narrow accesses that are right, where
/// other compilers make a wide one that traps.
///
//===----------------------------------------------------------------------===//

#include "CheckContext.h"
#include "clang/AST/ParentMap.h"
#include "clang/Analysis/GPU/Checker.h"
#include "clang/Analysis/GPU/Constants.h"
#include <numeric>

using namespace clang;
using namespace clang::gpu;

namespace {
/// Constant + PerThread * threadIdx.x + some multiple of Step.
struct Sum {
  int64_t Constant = 0, PerThread = 0, Step = 0;

  Sum operator+(const Sum &Other) const {
    return {Constant + Other.Constant, PerThread + Other.PerThread,
            std::gcd(Step, Other.Step)};
  }
  /// Only remainders matter, and they keep the numbers small.
  Sum operator*(int64_t Factor) const {
    constexpr int64_t Modulus = 1 << 20;
    Factor %= Modulus;
    return {Constant * Factor % Modulus, PerThread * Factor % Modulus,
            Step * Factor % Modulus};
  }
};

struct OffsetReader {
  ASTContext &Ctx;
  FirstValues Variables = {};

  Sum readNumber(const Expr *E);
  Sum readPointer(const Expr *E);
  Sum readElement(const Expr *Pointer, const Expr *Index);
};
} // namespace

static constexpr Sum Anything = {0, 0, 1};

static bool isThreadIndex(const Expr *E) {
  const auto *Property = dyn_cast<PseudoObjectExpr>(E);
  const auto *Call = dyn_cast<CallExpr>(
      Property ? Property->getResultExpr()->IgnoreImplicit() : E);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  return Callee &&
         llvm::is_contained({"__nvvm_read_ptx_sreg_tid_x",
                             "__cuda_builtin_threadIdx_t::__fetch_builtin_x"},
                            Callee->getQualifiedNameAsString());
}

Sum OffsetReader::readNumber(const Expr *E) {
  if (std::optional<int64_t> Value = evaluateInteger(E, Ctx))
    return Sum{1} * *Value;
  E = E->IgnoreParenImpCasts();
  if (isThreadIndex(E))
    return {0, 1};
  if (const auto *Name = dyn_cast<DeclRefExpr>(E)) {
    const Expr *First =
        Name->getType()->isIntegerType() ? Variables.read(Name) : nullptr;
    return First ? readNumber(First) : Anything;
  }
  const auto *Binary = dyn_cast<BinaryOperator>(E);
  if (!Binary || !Binary->getType()->isIntegerType() ||
      !Binary->getLHS()->getType()->isIntegerType())
    return Anything;
  const Expr *Left = Binary->getLHS(), *Right = Binary->getRHS();
  if (Binary->isAdditiveOp())
    return readNumber(Left) +
           readNumber(Right) * (Binary->getOpcode() == BO_Add ? 1 : -1);
  if (!evaluateInteger(Right, Ctx))
    std::swap(Left, Right);
  std::optional<int64_t> Factor = evaluateInteger(Right, Ctx);
  return Factor && Binary->getOpcode() == BO_Mul ? readNumber(Left) * *Factor
                                                 : Anything;
}

Sum OffsetReader::readElement(const Expr *Pointer, const Expr *Index) {
  std::optional<CharUnits> Size =
      Ctx.getTypeSizeInCharsIfKnown(Pointer->getType()->getPointeeType());
  return Size ? readPointer(Pointer) + readNumber(Index) * Size->getQuantity()
              : Anything;
}

Sum OffsetReader::readPointer(const Expr *E) {
  E = E->IgnoreParenImpCasts();
  if (const auto *Address = dyn_cast<UnaryOperator>(E);
      Address && Address->getOpcode() == UO_AddrOf)
    E = Address->getSubExpr()->IgnoreParens();
  else if (const auto *Binary = dyn_cast<BinaryOperator>(E);
           Binary && Binary->getOpcode() == BO_Add &&
           Binary->getLHS()->getType()->isPointerType())
    return readElement(Binary->getLHS(), Binary->getRHS());
  else if (!E->getType()->isArrayType())
    return Anything;
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(E);
      Element && Element->getBase()->getType()->isPointerType())
    return readElement(Element->getBase(), Element->getIdx());
  // A local array may well end in registers.
  const auto *Name = dyn_cast<DeclRefExpr>(E);
  const auto *Array = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  return Array && !Array->hasLocalStorage() &&
                 !Array->getType()->isReferenceType()
             ? Sum()
             : Anything;
}

static bool isInBranch(const Stmt *S, Stmt *Body) {
  ParentMap Parents(Body);
  while (S && !isa<IfStmt, ConditionalOperator, SwitchStmt>(S))
    S = Parents.getParent(S);
  return S;
}

FaultList Checker::checkAlignment(const CastExpr *Cast,
                                  const FunctionDecl *Function) {
  ASTContext &Ctx = getASTContext();
  QualType Wide = Cast->getType()->getPointeeType();
  if (!Function || !Function->getBody() || Wide->isIncompleteType())
    return {};
  int64_t Alignment = Ctx.getTypeAlignInChars(Wide).getQuantity();
  OffsetReader Reader = {Ctx};
  Sum Offset = Reader.readPointer(Cast->getSubExpr());
  bool FirstIsWrong = Offset.Constant % Alignment;
  bool Differs = Offset.PerThread % Alignment;
  // A branch may keep the misaligned threads out.
  if (Offset.Step % Alignment || (!FirstIsWrong && !Differs) ||
      (Differs && isInBranch(Cast, Function->getBody())) ||
      !Reader.Variables.holdIn(*Function->getBody(), Ctx))
    return {};
  CheckContext C{*this, Ctx, Function, nullptr};
  C.report(Stage::EmittedWarning, Cast->getSourceRange(),
           diag::warn_gpu_address_possible)
      << (C.quoteType(Wide) + " needs an address that is a multiple of " +
          Twine(Alignment) + ", and that of thread " + Twine(!FirstIsWrong) +
          " is not; pad the array, or use a narrower access")
             .str();
  return std::move(C.Faults);
}
