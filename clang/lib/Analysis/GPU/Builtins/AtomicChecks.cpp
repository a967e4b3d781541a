//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks that an NVIDIA GPU has the order, the scope and the size of an
/// ordinary atomic operation.
///
//===----------------------------------------------------------------------===//

#include "BuiltinChecks.h"
#include "clang/Basic/SyncScope.h"
#include "llvm/Support/AtomicOrdering.h"

using namespace clang;
using namespace clang::gpu;
using llvm::AtomicOrderingCABI;

// From the target notes of ld, st and atom in the PTX ISA manual.
static constexpr Requirement MemoryOrders = {"", {}, /*MinSM=*/70};
static constexpr Requirement SystemScopeAtom = {"", {}, /*MinSM=*/60};
static constexpr Requirement Atom128 = {"", {}, /*MinSM=*/90, /*MinPTX=*/83};
static constexpr Requirement SystemScopeAtom128 = {"", {}, 90, /*MinPTX=*/84};
static constexpr Requirement NoSuchSize = {"", {}, 0, 0, 0, 0, /*Never=*/true};

namespace {
struct AtomicOperation {
  QualType Type;
  /// Null for an operator on an _Atomic object, which is seq_cst.
  const AtomicExpr *Builtin = nullptr;
  bool IsLoadOrStore = false;
};
} // namespace

static std::optional<AtomicOperation> matchAtomic(const Expr *E) {
  if (const auto *Builtin = dyn_cast<AtomicExpr>(E)) {
    StringRef Name = Builtin->getOpAsString();
    if (Name.ends_with("_init"))
      return std::nullopt;
    return AtomicOperation{Builtin->getPtr()->getType()->getPointeeType(),
                           Builtin,
                           Name.contains("_load") || Name.contains("_store") ||
                               Name.ends_with("_clear")};
  }

  const Expr *Object = nullptr;
  bool IsLoadOrStore = false;
  if (const auto *Cast = dyn_cast<CastExpr>(E)) {
    IsLoadOrStore = true;
    if (Cast->getCastKind() == CK_LValueToRValue)
      Object = Cast->getSubExpr();
  } else if (const auto *Binary = dyn_cast<BinaryOperator>(E)) {
    IsLoadOrStore = Binary->getOpcode() == BO_Assign;
    if (Binary->isAssignmentOp())
      Object = Binary->getLHS();
  } else if (const auto *Unary = dyn_cast<UnaryOperator>(E)) {
    if (Unary->isIncrementDecrementOp())
      Object = Unary->getSubExpr();
  }
  if (!Object || !Object->getType()->isAtomicType())
    return std::nullopt;
  return AtomicOperation{Object->getType(), nullptr, IsLoadOrStore};
}

/// Returns the scope, if the operation names a constant one.
static std::optional<SyncScope> getNamedScope(const AtomicExpr *Builtin,
                                              const ASTContext &Ctx) {
  auto Model = Builtin ? Builtin->getScopeModel() : nullptr;
  if (!Model)
    return std::nullopt;
  std::optional<int64_t> Value = evaluateInteger(Builtin->getScope(), Ctx);
  if (!Value || !Model->isValid(*Value))
    return std::nullopt;
  return Model->map(*Value);
}

/// Whether the backend builds the operation from a loop between fences, which
/// gives it any order on any SM.
static bool isEmulated(const AtomicOperation &Operation, int64_t Size) {
  if (Operation.IsLoadOrStore)
    return false;
  return Size < 4 ||
         Operation.Type.getAtomicUnqualifiedType()->isFloatingType() ||
         (Operation.Builtin &&
          Operation.Builtin->getOpAsString().contains("nand"));
}

void gpu::checkAtomic(CheckContext &C, const Expr *E) {
  static constexpr StringRef Orders[] = {"relaxed", "consume", "acquire",
                                         "release", "acq_rel", "seq_cst"};
  const ASTContext &Ctx = C.Ctx;
  if (!C.GPU->getSM() || E->isInstantiationDependent())
    return;
  std::optional<AtomicOperation> Operation = matchAtomic(E);
  if (!Operation || Operation->Type->isIncompleteType())
    return;

  const AtomicExpr *Builtin = Operation->Builtin;
  int64_t Size = Ctx.getTypeSizeInChars(Operation->Type).getQuantity();
  std::optional<SyncScope> Scope = getNamedScope(Builtin, Ctx);
  bool NamesSystem = Scope == SyncScope::SystemScope ||
                     Scope == SyncScope::HIPSystem ||
                     Scope == SyncScope::OpenCLAllSVMDevices;
  bool NamesThread =
      Scope == SyncScope::SingleScope || Scope == SyncScope::HIPSingleThread;
  // An order that is not constant may still be folded to relaxed.
  int64_t Order = llvm::to_underlying(AtomicOrderingCABI::seq_cst);
  if (Builtin)
    Order = evaluateInteger(Builtin->getOrder(), Ctx).value_or(0);

  auto Require = [&](const Requirement &Needed, const Twine &What) {
    if (!C.GPU->meets(&Needed))
      C.reportUnavailable(Stage::BackendError, E->getSourceRange(),
                          "atomic operation " + What, C.GPU->explain(&Needed));
  };
  bool IsSystem = NamesSystem || !Builtin || !Builtin->getScopeModel();
  if (Size > 16 || (Size && !llvm::isPowerOf2_64(Size)))
    Require(NoSuchSize, "on " + Twine(Size) + " bytes");
  else if (Size == 16)
    Require(IsSystem ? SystemScopeAtom128 : Atom128, "on 16 bytes");
  else if (Order && llvm::isValidAtomicOrderingCABI(Order) && !NamesThread &&
           !isEmulated(*Operation, Size))
    Require(MemoryOrders, "with " + Orders[Order] + " order");
  else if (NamesSystem && !Operation->IsLoadOrStore)
    Require(SystemScopeAtom, "with system scope");
}
