//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Follows the control flow of a function as CodeGen does: it folds constant
/// conditions, and drops what follows a jump. Where the two may differ, this
/// takes the code for dead, since CodeGen checks whatever it does emit.
///
//===----------------------------------------------------------------------===//

#include "clang/AST/GPUReachability.h"
#include "GPUGuards.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/GPUChecker.h"
#include "clang/AST/StmtVisitor.h"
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
  std::optional<int64_t> Value;
  /// The reach of the branch that Value selects, and of all others.
  Reach Taken, NotTaken;
};

class BodyWalker : public ConstStmtVisitor<BodyWalker> {
  ASTContext &Ctx;
  const Target *GPU;
  bool IsOptimizing;
  BodyVisitor Visitor;
  const Reach Entry;

  Reach State;
  /// The best reach of a break or a continue in the innermost construct.
  Reach Breaks = Reach::Dead, Continues = Reach::Dead;
  Selection Switch = {};
  const SwitchCase *SelectedCase = nullptr;

  void join(Reach Other) { State = std::max(State, Other); }

  Reach walkFrom(Reach Start, const Stmt *S) {
    State = Start;
    walk(S);
    return State;
  }

  std::optional<int64_t> fold(const Expr *E) const {
    return E->isValueDependent() ? std::nullopt : evaluateInteger(E, Ctx);
  }

  Selection walkSelector(const Expr *E);
  Branches walkCondition(const Expr *Condition);
  void walkBranches(Branches Ways, const Stmt *Then, const Stmt *Else);
  void walkLoop(const Expr *Condition, const Stmt *Variable, const Stmt *Body,
                const Stmt *Increment);
  const SwitchCase *findCase(const SwitchStmt *S, int64_t Value) const;

public:
  BodyWalker(ASTContext &Ctx, Reach Entry, const Target *GPU, bool IsOptimizing,
             BodyVisitor Visitor)
      : Ctx(Ctx), GPU(GPU), IsOptimizing(IsOptimizing), Visitor(Visitor),
        Entry(Entry), State(Entry) {}

  void walk(const Stmt *S) {
    if (!S)
      return;
    if (const auto *E = dyn_cast<Expr>(S))
      Visitor.VisitExpr(E, State);
    Visit(S);
  }

  void use(const FunctionDecl *Function, SourceLocation Loc,
           Reach Limit = Reach::Live) {
    if (Function && Visitor.VisitUse && State != Reach::Dead)
      Visitor.VisitUse(Function, Loc, std::min(State, Limit));
  }

  void destroy(QualType Type, SourceLocation Loc) {
    const CXXRecordDecl *Class =
        Ctx.getBaseElementType(Type)->getAsCXXRecordDecl();
    if (Class && Class->hasDefinition() && !Class->hasTrivialDestructor())
      use(Class->getDestructor(), Loc);
  }

  void VisitStmt(const Stmt *S) {
    for (const Stmt *Child : S->children())
      walk(Child);
  }

  // Jumps.
  void VisitReturnStmt(const ReturnStmt *S) {
    walk(S->getRetValue());
    State = Reach::Dead;
  }
  void VisitGotoStmt(const GotoStmt *) { State = Reach::Dead; }
  void VisitBreakStmt(const BreakStmt *) {
    Breaks = std::max(Breaks, std::exchange(State, Reach::Dead));
  }
  void VisitContinueStmt(const ContinueStmt *) {
    Continues = std::max(Continues, std::exchange(State, Reach::Dead));
  }
  void VisitLabelStmt(const LabelStmt *S) {
    join(S->getDecl()->isUsed() ? Entry : std::min(Entry, Reach::Guarded));
    walk(S->getSubStmt());
  }

  // Selection.
  void VisitIfStmt(const IfStmt *S);
  void VisitSwitchStmt(const SwitchStmt *S);
  void VisitSwitchCase(const SwitchCase *S) {
    join(!Switch.Value || S == SelectedCase ? Switch.Taken : Switch.NotTaken);
    walk(S->getSubStmt());
  }
  void VisitConditionalOperator(const ConditionalOperator *E) {
    walkBranches(walkCondition(E->getCond()), E->getTrueExpr(),
                 E->getFalseExpr());
  }
  void VisitBinaryConditionalOperator(const BinaryConditionalOperator *E) {
    walkBranches(walkCondition(E->getCommon()), nullptr, E->getFalseExpr());
  }
  void VisitBinLAnd(const BinaryOperator *E) {
    walkBranches(walkCondition(E->getLHS()), E->getRHS(), nullptr);
  }
  void VisitBinLOr(const BinaryOperator *E) {
    walkBranches(walkCondition(E->getLHS()), nullptr, E->getRHS());
  }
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
  void VisitDoStmt(const DoStmt *S);
  void VisitCXXForRangeStmt(const CXXForRangeStmt *S) {
    Reach Before = State;
    llvm::SaveAndRestore OuterBreaks(Breaks), OuterContinues(Continues);
    VisitStmt(S);
    State = Before;
  }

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
  void VisitCapturedStmt(const CapturedStmt *S) { walk(S->getCapturedStmt()); }
  void VisitPseudoObjectExpr(const PseudoObjectExpr *E) {
    for (const Expr *Step : E->semantics()) {
      const auto *Binding = dyn_cast<OpaqueValueExpr>(Step);
      walk(Binding ? Binding->getSourceExpr() : Step);
    }
  }

  // Uses of other functions.
  void VisitDeclStmt(const DeclStmt *S);
  void VisitCallExpr(const CallExpr *E);
  void VisitDeclRefExpr(const DeclRefExpr *E) {
    use(dyn_cast<FunctionDecl>(E->getDecl()), E->getLocation());
  }
  void VisitMemberExpr(const MemberExpr *E) {
    walk(E->getBase());
    const auto *Method = dyn_cast<CXXMethodDecl>(E->getMemberDecl());
    if (Method && (!Method->isVirtual() || E->hasQualifier()))
      use(Method, E->getMemberLoc());
  }
  void VisitCXXConstructExpr(const CXXConstructExpr *E);
  void VisitCXXInheritedCtorInitExpr(const CXXInheritedCtorInitExpr *E) {
    use(E->getConstructor(), E->getLocation());
  }
  void VisitCXXBindTemporaryExpr(const CXXBindTemporaryExpr *E) {
    VisitStmt(E);
    destroy(E->getType(), E->getExprLoc());
  }
  void VisitCXXNewExpr(const CXXNewExpr *E) {
    use(E->getOperatorNew(), E->getExprLoc());
    VisitStmt(E);
  }
  void VisitCXXDeleteExpr(const CXXDeleteExpr *E) {
    VisitStmt(E);
    if (!E->getDestroyedType().isNull())
      destroy(E->getDestroyedType(), E->getExprLoc());
    use(E->getOperatorDelete(), E->getExprLoc());
  }
};
} // namespace

Selection BodyWalker::walkSelector(const Expr *E) {
  // It may have been meant as a guard.
  if (E->containsErrors())
    return {std::nullopt, Reach::Dead, Reach::Dead};
  if (std::optional<int64_t> Value = fold(E))
    return {Value, State, Reach::Dead};
  walk(E);
  if (GPU) {
    GuardValue Guard = evaluateGuard(E, Ctx, *GPU, IsOptimizing);
    Reach Guarded = std::min(State, Reach::Guarded);
    if (Guard.Kind == GuardValue::Guard)
      return {Guard.Value, Guard.Value ? State : Guarded, Guarded};
  }
  return {std::nullopt, State, State};
}

Branches BodyWalker::walkCondition(const Expr *Condition) {
  const Expr *Inner = Condition->IgnoreParenImpCasts();
  if (const auto *Not = dyn_cast<UnaryOperator>(Inner);
      Not && Not->getOpcode() == UO_LNot) {
    Branches Ways = walkCondition(Not->getSubExpr());
    return {Ways.IfFalse, Ways.IfTrue};
  }

  const auto *Logic = dyn_cast<BinaryOperator>(Inner);
  if (!Logic || !Logic->isLogicalOp() || fold(Condition)) {
    Selection S = walkSelector(Condition);
    return S.Value == 0 ? Branches{S.NotTaken, S.Taken}
                        : Branches{S.Taken, S.NotTaken};
  }

  // CodeGen emits both branches of 'x && false', and the optimizer drops one.
  Reach Floor = std::min(State, Reach::Guarded);
  bool IsAnd = Logic->getOpcode() == BO_LAnd;
  Branches Left = walkCondition(Logic->getLHS());
  State = IsAnd ? Left.IfTrue : Left.IfFalse;
  Branches Right = walkCondition(Logic->getRHS());
  return {std::max({Floor, Right.IfTrue, IsAnd ? Floor : Left.IfTrue}),
          std::max({Floor, Right.IfFalse, IsAnd ? Left.IfFalse : Floor})};
}

void BodyWalker::walkBranches(Branches Ways, const Stmt *Then,
                              const Stmt *Else) {
  Reach Before = State;
  Reach AfterThen = walkFrom(Ways.IfTrue, Then);
  Reach AfterElse = walkFrom(Ways.IfFalse, Else);
  join(AfterThen);
  // One of the two is taken, even if a guard does not tell which.
  if (AfterThen >= Ways.IfTrue && AfterElse >= Ways.IfFalse)
    join(Before);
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

const SwitchCase *BodyWalker::findCase(const SwitchStmt *S,
                                       int64_t Value) const {
  const SwitchCase *Default = nullptr;
  for (const SwitchCase *Label = S->getSwitchCaseList(); Label;
       Label = Label->getNextSwitchCase()) {
    const auto *Case = dyn_cast<CaseStmt>(Label);
    if (!Case)
      Default = Label;
    else if (fold(Case->getLHS()) <= Value &&
             Value <= fold(Case->getRHS() ? Case->getRHS() : Case->getLHS()))
      return Case;
  }
  return Default;
}

void BodyWalker::VisitSwitchStmt(const SwitchStmt *S) {
  walk(S->getInit());
  walk(S->getConditionVariableDeclStmt());
  llvm::SaveAndRestore OuterSwitch(Switch, walkSelector(S->getCond()));
  llvm::SaveAndRestore OuterCase(SelectedCase,
                                 findCase(S, Switch.Value.value_or(0)));
  llvm::SaveAndRestore OuterBreaks(Breaks, Reach::Dead);
  walkFrom(Reach::Dead, S->getBody());
  join(Breaks);
  // The switch is skipped if no label takes the value.
  if (Switch.Value ? !SelectedCase
                   : !isa_and_present<DefaultStmt>(findCase(S, INT64_MIN)))
    join(Switch.Taken);
}

void BodyWalker::walkLoop(const Expr *Condition, const Stmt *Variable,
                          const Stmt *Body, const Stmt *Increment) {
  walk(Variable);
  // CodeGen emits the body even if the condition is false.
  Reach Floor = std::min(State, Reach::Guarded);
  Branches Ways =
      Condition ? walkCondition(Condition) : Branches{State, Reach::Dead};
  llvm::SaveAndRestore OuterBreaks(Breaks, Reach::Dead);
  llvm::SaveAndRestore OuterContinues(Continues, Reach::Dead);
  walkFrom(std::max(Floor, Ways.IfTrue), Body);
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

void BodyWalker::VisitDeclStmt(const DeclStmt *S) {
  for (const Decl *D : S->decls()) {
    const auto *Var = dyn_cast<VarDecl>(D);
    if (!Var || Var->isInvalidDecl() || !Var->hasLocalStorage())
      continue;
    // CodeGen stores the value of a constant initializer, and calls nothing.
    const Expr *Init = Var->getInit();
    if (Init && !Init->isValueDependent() && !Var->isConstexpr() &&
        (Var->getType()->isScalarType() || !Init->isEvaluatable(Ctx)))
      walk(Init);
    destroy(Var->getType(), Var->getLocation());
  }
}

void BodyWalker::VisitCallExpr(const CallExpr *E) {
  unsigned BuiltinID = E->getBuiltinCallee();
  if (E->isUnevaluatedBuiltinCall(Ctx) ||
      BuiltinID == Builtin::BI__builtin_assume)
    return;
  VisitStmt(E);
  // CodeGen goes on after the other noreturn builtins, such as a trap.
  const FunctionDecl *Callee = E->getDirectCallee();
  if (Callee && Callee->isNoReturn())
    State = std::min(State,
                     !BuiltinID || BuiltinID == Builtin::BI__builtin_unreachable
                         ? Reach::Dead
                         : Reach::Guarded);
}

void BodyWalker::VisitCXXConstructExpr(const CXXConstructExpr *E) {
  VisitStmt(E);
  if (E->isElidable() && Ctx.getLangOpts().ElideConstructors)
    return;
  use(E->getConstructor(), E->getLocation());

  // The constructor needs the vtable, which needs the virtual functions.
  const CXXRecordDecl *Class = E->getConstructor()->getParent();
  if (!Class->isDynamicClass() || Class->isInvalidDecl())
    return;
  const CXXMethodDecl *Key = Ctx.getCurrentKeyFunction(Class);
  if (Key && !Key->hasBody())
    return;
  bool IsComplete = E->getConstructionKind() == CXXConstructionKind::Complete;
  for (const CXXMethodDecl *Method : Class->methods())
    if (Method->isVirtual() && !Method->isPureVirtual())
      use(Method, E->getLocation(), IsComplete ? Reach::Live : Reach::Guarded);
}

void gpu::walkBody(const FunctionDecl *Function, Reach Entry, const Target *GPU,
                   bool IsOptimizing, BodyVisitor Visitor) {
  BodyWalker Walker(Function->getASTContext(), Entry, GPU,
                    IsOptimizing && !Function->hasAttr<OptimizeNoneAttr>(),
                    Visitor);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Function))
    for (const CXXCtorInitializer *Initializer : Constructor->inits())
      Walker.walk(Initializer->getInit());

  if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(Function);
      Destructor && !Destructor->getParent()->isUnion()) {
    for (const CXXBaseSpecifier &Base : Destructor->getParent()->bases())
      Walker.destroy(Base.getType(), Function->getLocation());
    for (const FieldDecl *Field : Destructor->getParent()->fields())
      Walker.destroy(Field->getType(), Function->getLocation());
  }
  Walker.walk(Function->getBody());
}
