//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the form of a call. LLVM's intrinsics tell which forms exist, and the
/// table of PTX the sizes of their fragments and the targets that have them. If
/// there is none, this tries the call's neighbours in order to say what to
/// change.
///
//===----------------------------------------------------------------------===//

#include "Asm/PTX/PTXTable.h"
#include "Forms.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Attributes.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/LLVMContext.h"

using namespace clang;
using namespace clang::gpu;

namespace {
/// The first fragment that fits no form, and the sizes that would.
struct Misfit {
  const FormCall::Operand *Fragment = nullptr;
  unsigned Position = 0;
  SmallVector<uint64_t> Sizes;
};

/// A form's PTX, as the table of instructions sees it.
class FormPTX {
  std::string Text;
  ptx::Program Code;

public:
  explicit FormPTX(const FormCall &Call)
      : Text(Call.Words.expand(Call.Form->PTX) + ";"), Code(ptx::parse(Text)) {}

  ptx::Instruction get() const {
    return *ptx::Instruction::recognizeOpcode(Code.Statements.front());
  }
};
} // namespace

/// The names of intrinsics have '.' or '_' where PTX has either or "::".
static std::string normalize(StringRef Name) {
  std::string Text = llvm::join(llvm::split(Name.lower(), "::"), ".");
  llvm::replace(Text, '_', '.');
  return Text;
}

static llvm::Intrinsic::ID findIntrinsic(StringRef Name) {
  static const auto ByName = [] {
    llvm::StringMap<llvm::Intrinsic::ID> Map;
    for (llvm::Intrinsic::ID ID :
         llvm::seq(1U, +llvm::Intrinsic::num_intrinsics))
      if (StringRef Known = llvm::Intrinsic::getBaseName(ID);
          Known.consume_front("llvm.nvvm."))
        Map[normalize(Known)] = ID;
    return Map;
  }();
  return ByName.lookup(normalize(Name));
}

static bool mentions(StringRef Text, StringRef Key) {
  SmallVector<StringRef> Words;
  llvm::SplitString(Text, Words, " {}?#@!=|");
  return llvm::is_contained(Words, Key);
}

/// Whether the form does what the constant of \p Modifier asks for.
static bool honours(const FormCall &Call, const FormModifier &Modifier) {
  StringRef Key = Modifier.Set->Key;
  const BuiltinForm &Form = *Call.Form;
  const FormCall::Choice *Given = Call.findChoice(Key);
  return Call.Words.lookup(Key) == Modifier.Default ||
         mentions(Form.When, Key) || mentions(Form.Intrinsic, Key) ||
         mentions(Form.Arguments, Key) ||
         llvm::any_of(Call.Table.Params,
                      [&](auto &P) { return mentions(P.Detail, Key); }) ||
         (Given && !Given->Constant->Operands.empty() &&
          mentions(Form.Arguments, Given->Constant->Operands.front().Key));
}

/// Returns the argument of the form that is outside the intrinsic's range for
/// it, and that range. Ranges belong to the last parameters.
static std::optional<std::pair<StringRef, llvm::ConstantRange>>
findOutOfRange(const FormCall &Call) {
  if (llvm::Intrinsic::isOverloaded(Call.Intrinsic))
    return std::nullopt;
  thread_local llvm::LLVMContext Context;
  llvm::FunctionType *Type = llvm::Intrinsic::getType(Context, Call.Intrinsic);
  llvm::AttributeList Attributes =
      llvm::Intrinsic::getAttributes(Context, Call.Intrinsic, Type);
  SmallVector<StringRef> Arguments;
  llvm::SplitString(Call.Form->Arguments, Arguments);
  unsigned Index = Type->getNumParams();
  for (StringRef Argument : llvm::reverse(Arguments)) {
    const FormCall::Operand *Op = Call.findOperand(Argument.split('=').first);
    std::optional<uint64_t> Value = Call.getConstant(Argument);
    if (Op && Op->Param->isFragment())
      break;
    if (!Op && !Value)
      continue;
    llvm::Attribute Limit =
        Attributes.getParamAttr(--Index, llvm::Attribute::Range);
    if (Value && Limit.isValid() &&
        (Limit.getRange().getLower().ugt(*Value) ||
         Limit.getRange().getUpper().ule(*Value)))
      return std::pair(Argument, Limit.getRange());
  }
  return std::nullopt;
}

/// Sets the form that the words choose, whatever the sizes of the fragments.
static bool findForm(FormCall &Call) {
  deriveTypes(Call, Call.Words);
  Call.Form = llvm::find_if(Call.Table.Forms, [&](const BuiltinForm &Form) {
    return Call.Words.satisfy(Form.When);
  });
  if (Call.Form == Call.Table.Forms.end())
    return false;
  Call.Intrinsic = findIntrinsic(Call.Words.expand(Call.Form->Intrinsic));
  if (!Call.Intrinsic || !llvm::all_of(Call.Table.Modifiers, [&](auto &M) {
        return honours(Call, M);
      }))
    return false;
  // An operand that is out of range gets a message of its own.
  auto Excess = findOutOfRange(Call);
  return !Excess || Call.findOperand(Excess->first);
}

static bool hasAnyForm(FormCall Call) {
  return llvm::any_of(llvm::split(Call.Table.Inferred, ' '), [&](StringRef N) {
    Call.Words["n"] = N;
    return findForm(Call);
  });
}

static bool fits(const FormCall &Call, const ASTContext &Ctx, Misfit &Closest) {
  std::string Sizes = Call.Words.expand(Call.Form->Sizes);
  SmallVector<StringRef> Terms;
  llvm::SplitString(Sizes, Terms);
  for (auto [Position, Term] : llvm::enumerate(Terms)) {
    auto [Key, Size] = Term.split('=');
    bool IsInTable = Size.consume_front("%");
    uint64_t Number = 0, Bytes;
    Size.getAsInteger(10, Number);
    Bytes = 4 * Number;
    if (IsInTable) {
      FormPTX PTX(Call);
      ptx::Instruction I = PTX.get();
      const ptx::OperandRule &Rule = I.getForm()->Operands[Number];
      Bytes = I.getLength(Rule) * I.getBits(Rule.Width) / 8;
    }
    const FormCall::Operand *Op = Call.findOperand(Key);
    if (getFragmentBytes(Call.Call->getArg(Op->Index)->getType(), Ctx) == Bytes)
      continue;
    if (!Closest.Fragment || Closest.Position < Position)
      Closest = {Op, unsigned(Position), {}};
    if (Closest.Fragment == Op && !llvm::is_contained(Closest.Sizes, Bytes))
      Closest.Sizes.push_back(Bytes);
    return false;
  }
  return true;
}

static void reportMisfit(CheckContext &C, const FormCall &Call,
                         const Misfit &M) {
  auto Sizes =
      llvm::map_to_vector(M.Sizes, [](uint64_t N) { return llvm::utostr(N); });
  if (Sizes.size() > 8) {
    Sizes.erase(Sizes.begin() + 5, Sizes.end() - 2);
    Sizes[4] = "...";
  }
  const Expr *Arg = Call.Call->getArg(M.Fragment->Index);
  C.report(Stage::AlwaysError, Arg->getSourceRange(), diag::err_gpu_form_size)
      << M.Fragment->Param->Key << quoteCallee(Call.Call)
      << joinAlternatives(Sizes)
      << unsigned(getFragmentBytes(Arg->getType(), C.Ctx));
}

/// Reports the constant of \p Modifier, or its lack, if another gives a form.
/// After the first such error, the further ways out are notes.
static bool blameConstant(CheckContext &C, const FormCall &Call,
                          const FormModifier &Modifier, bool IsFirst) {
  const ConstantSet &Set = *Modifier.Set;
  auto WorksWith = [&](StringRef Word) {
    FormCall Other = Call;
    Other.Words[Set.Key] = Word;
    return hasAnyForm(Other);
  };
  SmallVector<std::string> Valid;
  for (const NamedConstant &Constant : Set.Constants)
    if (WorksWith(Constant.Word))
      Valid.push_back(Constant.Name.str());
  const FormCall::Choice *Given = Call.findChoice(Set.Key);
  bool MayGo = Given && Modifier.Default.empty() && WorksWith("");
  if (Valid.empty() && !MayGo)
    return false;

  constexpr size_t LongestList = 90;
  std::string List = joinAlternatives(Valid);
  SourceRange Place = Given ? Call.Call->getArg(Given->Index)->getSourceRange()
                            : Call.Call->getRParenLoc();
  if (!IsFirst) {
    C.note(Place.getBegin(), diag::note_gpu_form_remedy)
        << (!Given          ? 0
            : Valid.empty() ? 1
                            : 2)
        << List;
    return true;
  }
  C.report(Stage::AlwaysError, Place, diag::err_gpu_form_constant)
      << quoteCallee(Call.Call) << !Given
      << (Given ? Given->Constant->Name : Set.Noun)
      << (List.size() > LongestList ? 3
          : Valid.empty()           ? 1
                                    : 2 * MayGo)
      << List;
  if (List.size() > LongestList)
    C.note(Place.getBegin(), diag::note_gpu_valid_arguments)
        << Set.Noun << List;
  return true;
}

static bool blameType(CheckContext &C, const FormCall &Call,
                      const FormCall::Operand &Op) {
  bool IsPointer = Op.Param->Kind == FormParam::Pointer;
  if (!IsPointer && !Op.Param->isFragment())
    return false;
  SmallVector<std::string> Valid;
  for (StringRef Type : {"f16", "bf16", "f32", "f64", "e4m3", "e5m2", "s8",
                         "u8", "s32", "u32", "s64", "u64"}) {
    SmallVector<std::string> Sizes;
    for (StringRef Bytes : {"4", "8", "16"}) {
      FormCall Other = Call;
      Other.Words[(Op.Param->Key + ".bytes").str()] = Bytes;
      setElementType(Op, Type, Other.Words);
      if (hasAnyForm(Other))
        Sizes.push_back(Bytes.str());
    }
    if (!Sizes.empty())
      Valid.push_back(Type.str());
  }
  if (Valid.empty())
    return false;
  bool HasRightType =
      llvm::is_contained(Valid, Call.Words.lookup(Op.Param->Key));
  C.report(Stage::AlwaysError, Call.Call->getArg(Op.Index)->getSourceRange(),
           diag::err_gpu_form_type)
      << quoteCallee(Call.Call) << Op.Param->Key << IsPointer
      << (IsPointer && HasRightType
              ? "one register, or where PTX has vectors, to 8 or 16 bytes"
              : joinAlternatives(Valid));
  return true;
}

static void explainNoForm(CheckContext &C, const FormCall &Call) {
  bool IsReported = false;
  for (bool IsGiven : {true, false})
    for (const FormModifier &Modifier : Call.Table.Modifiers)
      if (bool(Call.findChoice(Modifier.Set->Key)) == IsGiven)
        IsReported |= blameConstant(C, Call, Modifier, !IsReported);
  if (IsReported || llvm::any_of(Call.Operands, [&](auto &Op) {
        return blameType(C, Call, Op);
      }))
    return;
  C.report(Stage::AlwaysError, Call.Call->getSourceRange(),
           diag::err_gpu_form_none)
      << quoteCallee(Call.Call);
  C.note(Call.Call->getBeginLoc(), diag::note_gpu_form_signature)
      << describeForms(Call.Table);
}

static bool checkRange(CheckContext &C, const FormCall &Call) {
  auto Excess = findOutOfRange(Call);
  if (!Excess)
    return true;
  auto &[Key, Range] = *Excess;
  uint64_t Low = Range.getLower().getZExtValue(),
           High = Range.getUpper().getZExtValue() - 1;
  C.report(Stage::AlwaysError,
           Call.Call->getArg(Call.findOperand(Key)->Index)->getSourceRange(),
           diag::err_gpu_form_operand)
      << MustBe << quoteCallee(Call.Call) << Key
      << llvm::utostr(Low) + (Low == High ? "" : " to " + llvm::utostr(High)) +
             " in this form";
  return false;
}

static void checkAvailability(CheckContext &C, const FormCall &Call) {
  FormPTX PTX(Call);
  ptx::Instruction I = PTX.get();
  SmallVector<const Requirement *> Unmet;
  SourceRange Place = Call.Call->getSourceRange();
  std::string Subject = "this form of " + quoteCallee(Call.Call);
  for (const ptx::Gate &Gate : I.Row.Gates) {
    if (C.GPU->meets(Gate.Requires) || !I.matches(Gate.When))
      continue;
    for (const FormCall::Choice &Given : Call.Choices) {
      if (Unmet.empty() &&
          I.findMatch(Gate.When).ends_with(Given.Constant->Word)) {
        Place = Call.Call->getArg(Given.Index)->getSourceRange();
        Subject =
            quoteCallee(Call.Call) + " with " + quote(Given.Constant->Name);
      }
    }
    Unmet.push_back(Gate.Requires);
  }
  if (!C.GPU->meets(Call.Form->Requires))
    Unmet.push_back(Call.Form->Requires);
  if (!Unmet.empty())
    C.reportUnavailable(Stage::EmittedError, Place, Subject,
                        C.GPU->explain(Unmet));
}

bool gpu::chooseForm(CheckContext &C, FormCall &Call) {
  Misfit Closest;
  for (StringRef N : llvm::split(Call.Table.Inferred, ' ')) {
    Call.Words["n"] = N;
    if (!findForm(Call) || !fits(Call, C.Ctx, Closest))
      continue;
    if (!checkRange(C, Call))
      return false;
    // If the GPU lacks the builtin altogether, that has been said.
    if (C.GPU && C.GPU->supports(*lookupCallee(C.Ctx, Call.Call)))
      checkAvailability(C, Call);
    return true;
  }
  if (Closest.Fragment)
    reportMisfit(C, Call, Closest);
  else
    explainNoForm(C, Call);
  return false;
}
