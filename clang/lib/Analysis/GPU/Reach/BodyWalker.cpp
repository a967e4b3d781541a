//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Follows the control flow of a definition as CodeGen does: it folds constant
/// conditions, and drops what follows a jump. Where the two may differ, this
/// takes the code for dead, since CodeGen checks whatever it does emit.
///
//===----------------------------------------------------------------------===//

#include "BodyWalker.h"
#include "Guards.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/CXXInheritance.h"
#include "clang/AST/StmtVisitor.h"
#include "clang/Basic/Builtins.h"
#include "clang/Basic/Stack.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace clang::gpu;

namespace {
/// The reach of the two ways out of a condition.
struct Branches {
  Reach IfTrue, IfFalse;
};

/// What is known about a value that selects a branch.
struct Selection {
  std::optional<llvm::APSInt> Value;
  /// The reach of the branch that Value selects, and of all others.
  Reach Taken, NotTaken;
};

class BodyWalker : public ConstStmtVisitor<BodyWalker> {
  ASTContext &Ctx;
  const Target *GPU;
  const bool IsOptimizing;
  BodyVisitor Visitor;
  const Reach Entry;

  Reach State;
  /// The best reach of a break or a continue in the innermost construct, and of
  /// any other jump so far.
  Reach Breaks = Reach::Dead, Continues = Reach::Dead, Exits = Reach::Dead;
  Selection Switch = {};
  const SwitchCase *SelectedCase = nullptr;

  void join(Reach Other) { State = std::max(State, Other); }
  void jump(Reach &To) { To = std::max(To, std::exchange(State, Reach::Dead)); }

  /// The reach of code that the optimizer may remove, and that it will remove.
  Reach maybe(Reach R) const {
    return IsOptimizing ? std::min(R, Reach::Conditional) : R;
  }
  Reach ruledOut(Reach R) const {
    return std::min(R, IsOptimizing ? Reach::RuledOut : Reach::Conditional);
  }

  Reach walkFrom(Reach Start, const Stmt *S) {
    State = Start;
    walk(S);
    return State;
  }

  Selection walkSelector(const Expr *E);
  Branches walkCondition(const Expr *Condition);
  void walkBranches(Branches Ways, const Stmt *Then, const Stmt *Else);
  void walkLoop(const Expr *Condition, const Stmt *Variable, const Stmt *Body,
                const Stmt *Increment, const Stmt *Element = nullptr);
  void useAddresses(const APValue &Value, SourceLocation Loc);
  void useVTable(const CXXRecordDecl *Class, SourceLocation Loc);

  void use(const ValueDecl *D, SourceLocation Loc, Reach Where) {
    if (D && Where != Reach::Dead)
      Visitor.VisitUse(D, Loc, Where);
  }
  void destroy(QualType Type, SourceLocation Loc, Reach Where) {
    const CXXRecordDecl *Class =
        Ctx.getBaseElementType(Type)->getAsCXXRecordDecl();
    if (Class && Class->hasDefinition() && !Class->hasTrivialDestructor())
      use(Class->getDestructor(), Loc, Where);
  }
  /// Walks \p S where a class object that it yields is a temporary.
  void walkTemporary(const Stmt *S) {
    walk(S);
    if (const auto *E = dyn_cast_if_present<Expr>(S); E && E->isPRValue())
      destroy(E->getType(), E->getExprLoc(), State);
  }

public:
  BodyWalker(ASTContext &Ctx, Reach Entry, const Target *GPU, bool IsOptimizing,
             BodyVisitor Visitor)
      : Ctx(Ctx), GPU(GPU), IsOptimizing(IsOptimizing), Visitor(Visitor),
        Entry(Entry), State(Entry) {}

  void walk(const Stmt *S);
  void walkVariable(const VarDecl *Var);
  void walkFunction(const FunctionDecl *Function);

  void VisitStmt(const Stmt *S) {
    for (const Stmt *Child : S->children())
      walk(Child);
  }
  void VisitCompoundStmt(const CompoundStmt *S) {
    for (const Stmt *Child : S->body())
      walkTemporary(Child);
  }

  // Jumps.
  void VisitReturnStmt(const ReturnStmt *S) {
    const VarDecl *Result = S->getNRVOCandidate();
    if (!Result || !Result->isNRVOVariable() ||
        !Ctx.getLangOpts().ElideConstructors)
      walk(S->getRetValue());
    jump(Exits);
  }
  void VisitGotoStmt(const GotoStmt *) { jump(Exits); }
  void VisitBreakStmt(const BreakStmt *) { jump(Breaks); }
  void VisitContinueStmt(const ContinueStmt *) { jump(Continues); }
  void VisitLabelStmt(const LabelStmt *S) {
    join(S->getDecl()->isUsed() ? std::min(Entry, Reach::Conditional)
                                : std::min(Entry, Reach::RuledOut));
    walk(S->getSubStmt());
  }

  // Selection.
  void VisitIfStmt(const IfStmt *S);
  void VisitSwitchStmt(const SwitchStmt *S);
  void VisitSwitchCase(const SwitchCase *S) {
    const Stmt *Body = S;
    for (; (S = dyn_cast_if_present<SwitchCase>(Body)); Body = S->getSubStmt())
      join(S == SelectedCase ? Switch.Taken : Switch.NotTaken);
    walk(Body);
  }
  void VisitConditionalOperator(const ConditionalOperator *E) {
    walkBranches(walkCondition(E->getCond()), E->getTrueExpr(),
                 E->getFalseExpr());
  }
  void VisitBinaryConditionalOperator(const BinaryConditionalOperator *E) {
    walkBranches(walkCondition(E->getCommon()), nullptr, E->getFalseExpr());
  }
  void VisitBinLAnd(const BinaryOperator *E) {
    walkBranches(walkCondition(E), nullptr, nullptr);
  }
  void VisitBinLOr(const BinaryOperator *E) { VisitBinLAnd(E); }
  void VisitChooseExpr(const ChooseExpr *E) {
    if (!E->isConditionDependent())
      walk(E->getChosenSubExpr());
  }
  void VisitGenericSelectionExpr(const GenericSelectionExpr *E) {
    if (!E->isResultDependent())
      walk(E->getResultExpr());
  }

  // Loops.
  void VisitWhileStmt(const WhileStmt *S) {
    walkLoop(S->getCond(), S->getConditionVariableDeclStmt(), S->getBody(),
             nullptr);
  }
  void VisitForStmt(const ForStmt *S) {
    walk(S->getInit());
    walkLoop(S->getCond(), S->getConditionVariableDeclStmt(), S->getBody(),
             S->getInc());
  }
  void VisitCXXForRangeStmt(const CXXForRangeStmt *S) {
    walk(S->getInit());
    for (const Stmt *Part :
         {S->getRangeStmt(), S->getBeginStmt(), S->getEndStmt()})
      walk(Part);
    walkLoop(S->getCond(), nullptr, S->getBody(), S->getInc(),
             S->getLoopVarStmt());
  }
  void VisitDoStmt(const DoStmt *S);

  // Operands that are not evaluated at run time.
  void VisitUnaryExprOrTypeTraitExpr(const UnaryExprOrTypeTraitExpr *) {}
  void VisitCXXNoexceptExpr(const CXXNoexceptExpr *) {}
  void VisitCXXTypeidExpr(const CXXTypeidExpr *) {}
  void VisitConstantExpr(const ConstantExpr *) {}
  void VisitLambdaExpr(const LambdaExpr *E) {
    for (const Expr *Capture : E->capture_inits())
      walk(Capture);
  }

  // Operands that are not among the children.
  void VisitCXXDefaultArgExpr(const CXXDefaultArgExpr *E) {
    walk(E->getExpr());
  }
  void VisitCXXDefaultInitExpr(const CXXDefaultInitExpr *E) {
    walk(E->getExpr());
  }
  void VisitInitListExpr(const InitListExpr *E) {
    VisitStmt(E);
    walk(E->getArrayFiller());
  }
  void walkOutlined(const Stmt *Body, Reach Start) {
    BodyWalker(Ctx, Start, GPU, IsOptimizing, Visitor).walk(Body);
  }
  void VisitCapturedStmt(const CapturedStmt *S) {
    walkOutlined(S->getCapturedStmt(), State);
  }
  void VisitBlockExpr(const BlockExpr *E) {
    walkOutlined(E->getBody(), maybe(State));
  }
  void VisitPseudoObjectExpr(const PseudoObjectExpr *E) {
    for (const Expr *Step : E->semantics()) {
      const auto *Binding = dyn_cast<OpaqueValueExpr>(Step);
      walk(Binding ? Binding->getSourceExpr() : Step);
    }
  }

  // Uses of other definitions.
  void VisitDeclStmt(const DeclStmt *S) {
    for (const Decl *D : S->decls())
      if (const auto *Var = dyn_cast<VarDecl>(D))
        walkVariable(Var);
  }
  void VisitCallExpr(const CallExpr *E);
  void VisitDeclRefExpr(const DeclRefExpr *E) {
    const auto *Var = dyn_cast<VarDecl>(E->getDecl());
    if (Var ? Var->isFileVarDecl() && !E->isNonOdrUse()
            : isa<FunctionDecl>(E->getDecl()))
      use(E->getDecl(), E->getLocation(), maybe(State));
  }
  void VisitCXXConstructExpr(const CXXConstructExpr *E);
  void VisitCXXInheritedCtorInitExpr(const CXXInheritedCtorInitExpr *E) {
    use(E->getConstructor(), E->getLocation(), State);
  }
  void VisitMaterializeTemporaryExpr(const MaterializeTemporaryExpr *E) {
    walkTemporary(E->getSubExpr());
  }
  void VisitCXXNewExpr(const CXXNewExpr *E) {
    use(E->getOperatorNew(), E->getExprLoc(), State);
    VisitStmt(E);
  }
  void VisitCXXDeleteExpr(const CXXDeleteExpr *E) {
    VisitStmt(E);
    if (!E->getDestroyedType().isNull())
      destroy(E->getDestroyedType(), E->getExprLoc(), maybe(State));
    use(E->getOperatorDelete(), E->getExprLoc(), maybe(State));
  }
};
} // namespace

void BodyWalker::walk(const Stmt *S) {
  // A label may lie within a dead statement, and not within an expression.
  if (!S || (State == Reach::Dead && isa<Expr>(S)))
    return;
  Reach Before = State;
  if (State != Reach::Dead)
    Visitor.VisitStmt(S, State);
  runWithSufficientStackSpace([] {}, [&] { Visit(S); });
  // Where all the branches meet again, it does not matter which was taken.
  if (State == Reach::Conditional &&
      std::max({Breaks, Continues, Exits}) < Reach::Conditional)
    join(Before);
}

Selection BodyWalker::walkSelector(const Expr *E) {
  // An invalid condition may have been meant as a guard.
  if (State == Reach::Dead || E->isValueDependent())
    return {std::nullopt, Reach::Dead, Reach::Dead};
  if (Expr::EvalResult Result; E->EvaluateAsInt(Result, Ctx))
    return {Result.Val.getInt(), State, Reach::Dead};
  walk(E);
  GuardValue Guard =
      GPU ? evaluateGuard(E, Ctx, *GPU, IsOptimizing) : GuardValue();
  if (Guard.Value)
    return {llvm::APSInt::get(*Guard.Value), State,
            std::min(State, Reach::RuledOut)};
  Reach Either =
      Guard.IsGuard ? std::min(State, Reach::Conditional) : maybe(State);
  return {std::nullopt, Either, Either};
}

Branches BodyWalker::walkCondition(const Expr *Condition) {
  const Expr *Inner = Condition->IgnoreParenImpCasts();
  if (const auto *Not = dyn_cast<UnaryOperator>(Inner);
      Not && Not->getOpcode() == UO_LNot) {
    Branches Ways = walkCondition(Not->getSubExpr());
    return {Ways.IfFalse, Ways.IfTrue};
  }

  const auto *Logic = dyn_cast<BinaryOperator>(Inner);
  if (!Logic || !Logic->isLogicalOp()) {
    Selection S = walkSelector(Condition);
    return S.Value && S.Value->isZero() ? Branches{S.NotTaken, S.Taken}
                                        : Branches{S.Taken, S.NotTaken};
  }

  // Each term is folded once, so a long chain takes linear time.
  Branches Left;
  runWithSufficientStackSpace([] {},
                              [&] { Left = walkCondition(Logic->getLHS()); });
  // CodeGen emits both branches of 'x && false', and the optimizer drops one.
  Reach Floor = ruledOut(std::min(Left.IfTrue, Left.IfFalse));
  bool IsAnd = Logic->getOpcode() == BO_LAnd;
  State = IsAnd ? Left.IfTrue : Left.IfFalse;
  Branches Right = walkCondition(Logic->getRHS());
  return {std::max({Floor, Right.IfTrue, IsAnd ? Floor : Left.IfTrue}),
          std::max({Floor, Right.IfFalse, IsAnd ? Left.IfFalse : Floor})};
}

void BodyWalker::walkBranches(Branches Ways, const Stmt *Then,
                              const Stmt *Else) {
  Reach AfterThen = walkFrom(Ways.IfTrue, Then);
  walkFrom(Ways.IfFalse, Else);
  join(AfterThen);
}

void BodyWalker::VisitIfStmt(const IfStmt *S) {
  if (S->isConsteval())
    return walk(S->isNegatedConsteval() ? S->getThen() : S->getElse());
  walk(S->getInit());
  walk(S->getConditionVariableDeclStmt());
  if (!S->isConstexpr())
    return walkBranches(walkCondition(S->getCond()), S->getThen(),
                        S->getElse());
  walk(S->getNondiscardedCase(Ctx).value_or(nullptr));
}

/// Returns the label that takes \p Value, or else the default label.
static const SwitchCase *findCase(const SwitchStmt *S,
                                  const std::optional<llvm::APSInt> &Value,
                                  const ASTContext &Ctx) {
  auto Compare = [&](const Expr *Bound) {
    return llvm::APSInt::compareValues(*Value,
                                       Bound->EvaluateKnownConstInt(Ctx));
  };
  const SwitchCase *Default = nullptr;
  for (const SwitchCase *Label = S->getSwitchCaseList(); Label;
       Label = Label->getNextSwitchCase()) {
    const auto *Case = dyn_cast<CaseStmt>(Label);
    const Expr *Low = Case ? Case->getLHS() : nullptr;
    const Expr *High = Case && Case->getRHS() ? Case->getRHS() : Low;
    if (!Case)
      Default = Label;
    else if (Value && !Low->isValueDependent() && !High->isValueDependent() &&
             Compare(Low) >= 0 && Compare(High) <= 0)
      return Case;
  }
  return Default;
}

void BodyWalker::VisitSwitchStmt(const SwitchStmt *S) {
  walk(S->getInit());
  walk(S->getConditionVariableDeclStmt());
  llvm::SaveAndRestore OuterSwitch(Switch, walkSelector(S->getCond()));
  llvm::SaveAndRestore OuterCase(SelectedCase, findCase(S, Switch.Value, Ctx));
  llvm::SaveAndRestore OuterBreaks(Breaks, Reach::Dead);
  walkFrom(Reach::Dead, S->getBody());
  join(Breaks);
  if (!SelectedCase)
    join(Switch.Taken);
}

void BodyWalker::walkLoop(const Expr *Condition, const Stmt *Variable,
                          const Stmt *Body, const Stmt *Increment,
                          const Stmt *Element) {
  walk(Variable);
  // CodeGen emits the body even if the condition is false.
  Reach Floor = ruledOut(State);
  Branches Ways =
      Condition ? walkCondition(Condition) : Branches{State, Reach::Dead};
  llvm::SaveAndRestore OuterBreaks(Breaks, Reach::Dead);
  llvm::SaveAndRestore OuterContinues(Continues, Reach::Dead);
  walkFrom(std::max(Floor, Ways.IfTrue), Element);
  walk(Body);
  join(Continues);
  walk(Increment);
  State = std::max(Ways.IfFalse, Breaks);
}

void BodyWalker::VisitDoStmt(const DoStmt *S) {
  llvm::SaveAndRestore OuterBreaks(Breaks, Reach::Dead);
  llvm::SaveAndRestore OuterContinues(Continues, Reach::Dead);
  walk(S->getBody());
  join(Continues);
  State = std::max(walkCondition(S->getCond()).IfFalse, Breaks);
}

void BodyWalker::useAddresses(const APValue &Value, SourceLocation Loc) {
  if (Value.isLValue())
    use(Value.getLValueBase().dyn_cast<const ValueDecl *>(), Loc, maybe(State));
  else if (Value.isMemberPointer())
    use(Value.getMemberPointerDecl(), Loc, maybe(State));
  else if (Value.isUnion())
    useAddresses(Value.getUnionValue(), Loc);
  else if (Value.isArray())
    for (unsigned I = 0; I != Value.getArrayInitializedElts(); ++I)
      useAddresses(Value.getArrayInitializedElt(I), Loc);
  else if (Value.isStruct())
    for (unsigned I = 0; I != Value.getStructNumFields(); ++I)
      useAddresses(Value.getStructField(I), Loc);
}

void BodyWalker::useVTable(const CXXRecordDecl *Class, SourceLocation Loc) {
  if (!Class->isDynamicClass())
    return;
  const CXXMethodDecl *Key = Ctx.getCurrentKeyFunction(Class);
  CXXFinalOverriderMap Overriders;
  if (!Key || Key->hasBody())
    Class->getFinalOverriders(Overriders);
  for (const auto &Function : Overriders)
    for (const auto &Subobject : Function.second)
      use(Subobject.second.front().Method, Loc,
          std::min(State, Reach::Conditional));
}

void BodyWalker::walkVariable(const VarDecl *Var) {
  if (Var->isInvalidDecl() || State == Reach::Dead)
    return;
  if (const Expr *Init = Var->getInit(); Init && !Init->isValueDependent()) {
    // CodeGen stores the value of a constant initializer, and calls nothing.
    bool MayFold =
        !Var->hasLocalStorage() ||
        Var->mightBeUsableInConstantExpressions(Ctx) ||
        (!Var->getType()->isScalarType() && Var->getType().isPODType(Ctx) &&
         Init->isConstantInitializer(Ctx));
    if (const APValue *Value = MayFold ? Var->evaluateValue() : nullptr) {
      useAddresses(*Value, Init->getExprLoc());
      if (const auto *Class =
              Ctx.getBaseElementType(Var->getType())->getAsCXXRecordDecl())
        useVTable(Class, Var->getLocation());
    } else {
      walk(Init);
    }
  }
  if (const auto *Cleanup = Var->getAttr<CleanupAttr>())
    use(Cleanup->getFunctionDecl(), Var->getLocation(), State);
  if (Var->hasLocalStorage())
    destroy(Var->getType(), Var->getLocation(),
            Var->isNRVOVariable() ? maybe(State) : State);
}

void BodyWalker::VisitCallExpr(const CallExpr *E) {
  unsigned BuiltinID = E->getBuiltinCallee();
  if (E->isUnevaluatedBuiltinCall(Ctx) ||
      BuiltinID == Builtin::BI__builtin_assume)
    return;
  const FunctionDecl *Callee = E->getDirectCallee();
  const auto *Member = dyn_cast<MemberExpr>(E->getCallee()->IgnoreParens());
  if (Member || !Callee)
    walk(E->getCallee());
  for (const Expr *Arg : E->arguments())
    walkTemporary(Arg);
  if (!Callee)
    return;
  // A virtual function is reached through the constructor.
  const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
  if (!Method || !Method->isVirtual() || (Member && Member->hasQualifier()))
    use(Callee, Member ? Member->getMemberLoc() : E->getCallee()->getExprLoc(),
        State);
  if (!Callee->isNoReturn())
    return;
  // CodeGen goes on after the other noreturn builtins, such as a trap.
  Reach After = BuiltinID && BuiltinID != Builtin::BI__builtin_unreachable
                    ? ruledOut(State)
                    : Reach::Dead;
  jump(Exits);
  join(After);
}

void BodyWalker::VisitCXXConstructExpr(const CXXConstructExpr *E) {
  if (E->isElidable() && Ctx.getLangOpts().ElideConstructors) {
    const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(E->getArg(0));
    return walk(Temporary ? Temporary->getSubExpr() : E->getArg(0));
  }
  for (const Expr *Arg : E->arguments())
    walkTemporary(Arg);
  use(E->getConstructor(), E->getLocation(), State);
}

void BodyWalker::walkFunction(const FunctionDecl *Function) {
  SourceLocation Loc = Function->getLocation();
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Function)) {
    for (const CXXCtorInitializer *Initializer : Constructor->inits())
      walk(Initializer->getInit());
    useVTable(Constructor->getParent(), Loc);
  }

  if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(Function);
      Destructor && !Destructor->getParent()->isUnion()) {
    for (const CXXBaseSpecifier &Base : Destructor->getParent()->bases())
      destroy(Base.getType(), Loc, State);
    for (const FieldDecl *Field : Destructor->getParent()->fields())
      destroy(Field->getType(), Loc, State);
  }
  walk(Function->getBody());
}

bool gpu::isHostOnlyInOpenMP(const ValueDecl *D) {
  return D->getLangOpts().OpenMPIsTargetDevice &&
         (!OMPDeclareTargetDeclAttr::isDeclareTargetDeclaration(D) ||
          OMPDeclareTargetDeclAttr::getDeviceType(D) ==
              OMPDeclareTargetDeclAttr::DT_Host);
}

void gpu::walkDefinition(const ValueDecl *D, Reach Entry, const Target *GPU,
                         bool IsOptimizing, BodyVisitor Visitor) {
  BodyWalker Walker(D->getASTContext(), Entry, GPU,
                    IsOptimizing && !D->hasAttr<OptimizeNoneAttr>(), Visitor);
  const auto *Function = dyn_cast<FunctionDecl>(D);
  if (!isHostOnlyInOpenMP(D))
    return Function ? Walker.walkFunction(Function)
                    : Walker.walkVariable(cast<VarDecl>(D));

  SmallVector<const Stmt *> Pending = {Function ? Function->getBody()
                                                : nullptr};
  while (!Pending.empty()) {
    const Stmt *S = Pending.pop_back_val();
    const auto *Directive = dyn_cast_if_present<OMPExecutableDirective>(S);
    if (Directive &&
        isOpenMPTargetExecutionDirective(Directive->getDirectiveKind()))
      Walker.walkOutlined(Directive, Entry);
    else if (const auto *Captured = dyn_cast_if_present<CapturedStmt>(S))
      Pending.push_back(Captured->getCapturedStmt());
    else if (S)
      llvm::append_range(Pending, S->children());
  }
}
