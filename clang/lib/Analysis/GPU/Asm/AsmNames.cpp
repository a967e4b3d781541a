//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the names that asm statements declare and use.
///
//===----------------------------------------------------------------------===//

#include "AsmNames.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/Stmt.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace clang::gpu;

bool gpu::blankComments(std::string &Text, bool IsPTX) {
  for (size_t At = 0; At < Text.size(); ++At) {
    StringRef Rest = StringRef(Text).substr(At);
    size_t Length = 0;
    if (Rest.starts_with("\"")) {
      At += Rest.drop_front()
                .take_until([](char C) { return C == '"' || C == '\n'; })
                .size() +
            1;
    } else if (Rest.starts_with("/*")) {
      size_t End = Rest.find("*/", 2);
      if (End == StringRef::npos)
        return false;
      Length = End + 2;
    } else if (Rest.starts_with("//") || (!IsPTX && Rest.starts_with(";"))) {
      Length = Rest.split('\n').first.size();
    }
    Text.replace(At, Length, Length, ' ');
  }
  return true;
}

static SmallVector<StringRef> getWords(StringRef Text) {
  auto IsInWord = [](char C) {
    return isAsciiIdentifierContinue(C, /*AllowDollar=*/true);
  };
  SmallVector<StringRef> Words;
  for (; !(Text = Text.drop_until(IsInWord)).empty();
       Text = Text.drop_while(IsInWord))
    if (!isDigit(Text.front()))
      Words.push_back(Text.take_while(IsInWord));
  return Words;
}

bool NameIndex::declares(StringRef Name) const {
  Name = Name.ltrim('%');
  return Declared.contains(Name) || Declared.contains(Name.rtrim("0123456789"));
}

bool NameIndex::declaresWordOf(StringRef Text) const {
  return llvm::any_of(getWords(Text),
                      [&](StringRef Word) { return Declared.contains(Word); });
}

namespace {
class NameCollector : public ConstDynamicRecursiveASTVisitor {
  NameIndex &Index;
  const bool IsPTX;

  void read(std::string Text);

public:
  NameCollector(NameIndex &Index, const ASTContext &Ctx)
      : Index(Index), IsPTX(Ctx.getTargetInfo().getTriple().isNVPTX()) {
    ShouldVisitTemplateInstantiations = true;
    ShouldWalkTypesOfTypeLocs = false;
  }

  bool VisitGCCAsmStmt(const GCCAsmStmt *S) override {
    if (!S->getAsmStringExpr()->isValueDependent())
      read(S->getAsmString());
    return true;
  }
  bool VisitFileScopeAsmDecl(const FileScopeAsmDecl *D) override {
    read(D->getAsmString());
    return true;
  }
};
} // namespace

/// Returns by how much a directive of the AMDGPU assembler changes the nesting.
static int getNesting(StringRef Directive) {
  if (Directive.starts_with("end"))
    return -1;
  return Directive.starts_with("if") || Directive.starts_with("irp") ||
         llvm::is_contained({"macro", "rept", "rep", "include"}, Directive);
}

void NameCollector::read(std::string Text) {
  Index.IsOpen |= !blankComments(Text, IsPTX);
  int Nesting = IsPTX ? llvm::count(Text, '{') - llvm::count(Text, '}') : 0;
  llvm::StringSet<> Own;
  for (StringRef Part : llvm::split(Text, IsPTX ? ';' : '\n')) {
    Part = Part.ltrim(" \t\r\n{}%");
    if (auto [Label, Rest] = Part.split(':');
        Label != Part && Label.trim().find_first_of(" \t\n,") == Label.npos &&
        !Rest.starts_with(":")) {
      Own.insert_range(getWords(Label));
      Part = Rest.ltrim(" \t\r\n{}%");
    }
    SmallVector<StringRef> Words = getWords(Part);
    if (Words.empty())
      continue;
    if (!Part.starts_with(".")) {
      if (!IsPTX && Part.drop_front(Words[0].size()).ltrim().starts_with("="))
        Own.insert(Words[0]);
    } else if (IsPTX) {
      Own.insert_range(llvm::drop_begin(Words));
    } else {
      Nesting += getNesting(Words[0]);
      if (Words.size() > 1)
        Own.insert(Words[1]);
    }
  }
  Index.IsOpen |= Nesting != 0;
  Index.Declared.insert_range(Own.keys());
  for (StringRef Word : getWords(Text))
    for (StringRef Name : {Word, Word.rtrim("0123456789")})
      if (!Own.contains(Word) && !Own.contains(Name))
        Index.Borrowed.insert(Name);
}

const NameIndex &AsmNames::ofFunction(const FunctionDecl *Function) {
  auto [Entry, IsNew] = Functions.try_emplace(Function);
  if (IsNew && Function)
    NameCollector(Entry->second, Ctx).TraverseStmt(Function->getBody());
  return Entry->second;
}

const NameIndex &AsmNames::ofTranslationUnit() {
  if (!TranslationUnit)
    NameCollector(TranslationUnit.emplace(), Ctx).TraverseAST(Ctx);
  return *TranslationUnit;
}
