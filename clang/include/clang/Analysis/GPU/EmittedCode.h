//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Predicts which code CodeGen emits for a GPU, and how surely it survives the
/// optimizer. No error of a compilation that generates code depends on this
/// prediction.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_ANALYSIS_GPU_EMITTEDCODE_H
#define LLVM_CLANG_ANALYSIS_GPU_EMITTEDCODE_H

#include "clang/Analysis/GPU/Environment.h"
#include "clang/Analysis/GPU/Fault.h"
#include "clang/Analysis/GPU/Reach.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <deque>

namespace clang {
class Decl;
class DeclContext;
class Stmt;
class ValueDecl;

namespace gpu {

class EmittedCode {
public:
  /// A function or a global variable, with the surest way to it.
  struct Node {
    const ValueDecl *Definition;
    Reach Entry;
    const Node *Caller;
    /// Where Caller uses it.
    SourceLocation Use;
    unsigned Depth = 0;
    /// The nearest node, from this one up, that is used in the user's code.
    const Node *UserNode = nullptr;
    /// The node on the way here that a root uses.
    const Node *TopNode = nullptr;
  };
  using Visitor = llvm::function_ref<void(const Stmt *, const Node &, Reach)>;

  /// \p IsLinkedAsIR says that machine code is made only after linking.
  explicit EmittedCode(Environment &Owner, bool IsLinkedAsIR = false)
      : Owner(Owner), IsLinkedAsIR(IsLinkedAsIR) {}

  /// Calls \p Visit for each statement and expression that is emitted. Each
  /// definition is walked once.
  void walk(Visitor Visit);

  /// Adds notes to \p F that say how \p N is reached.
  void noteCallers(const Node &N, Fault &F) const;

private:
  Reach getReachWithoutUse(const ValueDecl *D) const;
  void addMembers(const DeclContext *Context);
  void addRoots(const Decl *D);
  void add(const ValueDecl *D, Reach Entry, const Node *Caller,
           SourceLocation Use);

  Environment &Owner;
  const bool IsLinkedAsIR;
  /// The nodes of each reach. A deque keeps their addresses.
  std::array<std::deque<Node>, 4> Queues;
  llvm::DenseMap<const ValueDecl *, Reach> Best;
};

} // namespace gpu
} // namespace clang

#endif // LLVM_CLANG_ANALYSIS_GPU_EMITTEDCODE_H
