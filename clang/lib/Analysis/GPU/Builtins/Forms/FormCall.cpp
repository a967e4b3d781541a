//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Expands the templates of a form, and takes a call through the steps that
/// find it.
///
//===----------------------------------------------------------------------===//

#include "Forms.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/NVPTXAddrSpace.h"
#include "llvm/Support/NVVMModifiers.h"

using namespace clang;
using namespace clang::gpu;

std::string FormWords::expand(StringRef Template) const {
  std::string Text;
  while (!Template.empty()) {
    auto [Before, Rest] = Template.split('{');
    auto [Field, After] = Rest.split('}');
    auto [Key, Cases] = Field.split('?');
    std::string Word = lookup(Key);
    Text += Before;
    Text += !Field.contains('?') ? StringRef(Word)
            : Word.empty()       ? Cases.split('|').second
                                 : Cases.split('|').first;
    Template = After;
  }
  SmallVector<StringRef, 12> Parts;
  StringRef(Text).split(Parts, '.', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  return llvm::join(Parts, ".");
}

bool FormWords::satisfy(StringRef Condition) const {
  return llvm::all_of(llvm::split(Condition, ' '), [&](StringRef Term) {
    bool IsNegated = Term.consume_front("!");
    auto [Key, Wanted] = Term.split('=');
    std::string Word = lookup(Key);
    if (Term.empty() || Wanted.empty())
      return Term.empty() || IsNegated == Word.empty();
    return !Word.empty() &&
           llvm::is_contained(llvm::split(expand(Wanted), '|'), Word);
  });
}

const FormCall::Operand *FormCall::findOperand(StringRef Key) const {
  const auto *Found =
      llvm::find_if(Operands, [&](auto &Op) { return Op.Param->Key == Key; });
  return Found == Operands.end() ? nullptr : Found;
}

const FormCall::Choice *FormCall::findChoice(StringRef Key) const {
  const auto *Found = llvm::find_if(
      Choices, [&](auto &Given) { return Given.Set->Key == Key; });
  return Found == Choices.end() ? nullptr : Found;
}

std::optional<uint64_t> FormCall::getConstant(StringRef Argument) const {
  if (Argument.consume_front("@"))
    return llvm::nvvm::getModifierNumber(Words.expand(Argument));
  if (Argument.consume_front("?"))
    return !Words.lookup(Argument).empty();
  if (Argument.consume_front("#"))
    for (const FormModifier &Modifier : Table.Modifiers)
      for (auto [Position, Constant] : llvm::enumerate(Modifier.Set->Constants))
        if (Modifier.Set->Key == Argument &&
            Constant.Word == Words.lookup(Argument))
          return Position;

  auto [Key, Default] = Argument.split('=');
  const Operand *Op = findOperand(Key);
  std::string Word = Words.lookup(Key);
  uint64_t Value;
  if ((Op && Op->Param->Kind != FormParam::Immediate) ||
      StringRef(!Word.empty()     ? Word
                : Default.empty() ? Key
                                  : Default)
          .getAsInteger(10, Value))
    return std::nullopt;
  return Value;
}

unsigned FormCall::getAddressSpace(const FormParam &Pointer) const {
  std::string Space = Words.expand(Pointer.Detail);
  if (StringRef(Space).starts_with("cluster"))
    return llvm::NVPTXAS::ADDRESS_SPACE_SHARED_CLUSTER;
  return Space == "cta"      ? llvm::NVPTXAS::ADDRESS_SPACE_SHARED
         : Space == "global" ? llvm::NVPTXAS::ADDRESS_SPACE_GLOBAL
                             : llvm::NVPTXAS::ADDRESS_SPACE_GENERIC;
}

static std::optional<FormCall> read(CheckContext &C, const CallExpr *Call,
                                    const FormTable &Table, bool OnlyBinds) {
  FormCall Result = {Call, Table};
  if (llvm::any_of(Call->arguments(), std::mem_fn(&Expr::isValueDependent)) ||
      !bindArguments(C, Result) ||
      (!OnlyBinds && !(readOperands(C, Result) && chooseForm(C, Result))))
    return std::nullopt;
  return Result;
}

static std::optional<FormCall>
readSilently(Environment &Owner, const CallExpr *Call, bool OnlyBinds) {
  ASTContext &Ctx = Owner.getASTContext();
  CheckContext C{Owner, Ctx, nullptr, nullptr};
  return read(C, Call, *lookupBuiltin(Ctx, Call->getBuiltinCallee())->Forms,
              OnlyBinds);
}

std::optional<FormCall> gpu::bindFormCall(Environment &Owner,
                                          const CallExpr *Call) {
  return readSilently(Owner, Call, /*OnlyBinds=*/true);
}

std::optional<FormCall> gpu::resolveFormCall(Environment &Owner,
                                             const CallExpr *Call) {
  return readSilently(Owner, Call, /*OnlyBinds=*/false);
}

void gpu::checkFormCall(CheckContext &C, const CallExpr *Call,
                        const FormTable &Table) {
  read(C, Call, Table, /*OnlyBinds=*/false);
}

static std::string listKeys(ArrayRef<FormParam> Params) {
  return llvm::join(llvm::map_range(Params,
                                    [](const FormParam &Param) {
                                      return Param.IsOptional
                                                 ? ("[" + Param.Key + "]").str()
                                                 : Param.Key.str();
                                    }),
                    ", ");
}

static bool hasOwnPlace(const FormModifier &Modifier) {
  return !NamedConstant::isTagged(Modifier.Set->Constants.front().Value);
}

std::string gpu::describeParams(const FormTable &Table) {
  StringRef Rest = llvm::all_of(Table.Modifiers, hasOwnPlace) ? ""
                   : Table.Params.empty() ? "constants..."
                                          : ", constants...";
  return ("(" + listKeys(Table.Params) + Rest + ")").str();
}

std::string gpu::describeForms(const FormTable &Table) {
  std::string Text =
      (Table.Summary + "\nIt takes " + describeParams(Table) + ".").str();
  for (const FormModifier &Modifier : Table.Modifiers) {
    SmallVector<std::string> Names;
    for (const NamedConstant &Constant : Modifier.Set->Constants) {
      Names.push_back(Constant.Name.str());
      if (!Constant.Operands.empty())
        Names.back() += " (followed by " + listKeys(Constant.Operands) + ")";
      if (Constant.Word == Modifier.Default)
        Names.back() += " (the default)";
    }
    Text +=
        ("\n- " + Modifier.Set->Noun + ": " + llvm::join(Names, ", ")).str();
  }
  return Text;
}
