//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the effects of an instruction. Those of intrinsics and of inline
/// assembly are written in the same few words.
///
//===----------------------------------------------------------------------===//

#include "Effects.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Analysis/GPUSync.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/TargetParser/AMDGPUTargetParser.h"

using namespace llvm;
using namespace llvm::gpusync;

static constexpr QueueNames Queues[] = {
    {},
#define QUEUE(Id, Word, Work, Commit, Wait) {Word, Work, Commit, Wait},
#include "Queues.def"
};

static constexpr StringRef KindWords[] = {
    "unknown", "access", "barrier", "warp",      "start",
    "commit",  "wait",   "expect",  "signal",    "fence",
    "use",     "idle",   "pin",     "registers", "move"};
static constexpr StringRef ModeWords[] = {"",     "idx",  "up",
                                          "down", "bfly", "bytes"};

template <typename T> using Field = std::pair<StringRef, T Effect::*>;
static constexpr Field<bool> Flags[] = {
    {"aligned", &Effect::IsAligned}, {"collective", &Effect::IsCollective},
    {"guarded", &Effect::IsGuarded}, {"unfenced", &Effect::IsUnfenced},
    {"atomic", &Effect::IsAtomic},   {"block", &Effect::IsBlockScope},
    {"remote", &Effect::IsRemote},   {"laneid", &Effect::IsLane}};
static constexpr Field<Address> Addresses[] = {{"from", &Effect::From},
                                               {"to", &Effect::To},
                                               {"mbarrier", &Effect::MBarrier},
                                               {"map", &Effect::TensorMap}};
static constexpr Field<const Value *> Values[] = {
    {"bytes", &Effect::Bytes}, {"count", &Effect::Count},
    {"mask", &Effect::Mask},   {"lane", &Effect::Lane},
    {"clamp", &Effect::Clamp}, {"data", &Effect::Data}};

const QueueNames &gpusync::getNames(Queue Q) {
  return Queues[to_underlying(Q)];
}

std::optional<uint64_t> gpusync::getNumber(const Value *V) {
  const auto *Number = dyn_cast_if_present<ConstantInt>(V);
  return Number ? Number->getValue().tryZExtValue() : std::nullopt;
}

namespace {
/// The operands of a call, numbered as a description of effects has them.
class CallOperands {
  const CallBase &Call;
  /// For inline assembly, the input and the index among the results.
  SmallVector<std::pair<const Value *, int>> OfAsm;

public:
  explicit CallOperands(const CallBase &Call);

  const Value *getInput(unsigned Number) const;
  /// Returns the inputs that the text of inline assembly does not name, each
  /// with the index of the result that it is tied to.
  SmallVector<std::pair<const Value *, int>> getNameless() const;
  void appendResults(unsigned Number, SmallVectorImpl<const Value *> &To) const;
};

class EffectReader {
  const CallBase &Call;
  CallOperands Operands;
  std::vector<Effect> &Effects;

  Address readOperand(StringRef Text) const;
  void readWord(StringRef Word, Effect &E) const;
  void addCounters(const Effect &E);

public:
  EffectReader(const CallBase &Call, std::vector<Effect> &Effects)
      : Call(Call), Operands(Call), Effects(Effects) {}

  void read(StringRef Description);
};
} // namespace

CallOperands::CallOperands(const CallBase &Call) : Call(Call) {
  const auto *Asm = dyn_cast<InlineAsm>(Call.getCalledOperand());
  if (!Asm)
    return;
  InlineAsm::ConstraintInfoVector Constraints = Asm->ParseConstraints();
  unsigned Argument = 0;
  int Result = 0;
  for (const InlineAsm::ConstraintInfo &Info : Constraints)
    OfAsm.emplace_back(
        Info.hasArg() ? Call.getArgOperand(Argument++) : nullptr,
        Info.Type == InlineAsm::isOutput && !Info.isIndirect ? Result++ : -1);
  for (auto [Info, Operand] : zip(Constraints, OfAsm))
    if (Info.hasMatchingInput())
      Operand.first = OfAsm[Info.MatchingInput].first;
}

const Value *CallOperands::getInput(unsigned Number) const {
  if (Call.isInlineAsm())
    return Number < OfAsm.size() ? OfAsm[Number].first : nullptr;
  return Number < Call.arg_size() ? Call.getArgOperand(Number) : nullptr;
}

SmallVector<std::pair<const Value *, int>> CallOperands::getNameless() const {
  auto Nameless = OfAsm;
  StringRef Text = cast<InlineAsm>(Call.getCalledOperand())->getAsmString();
  for (StringRef Reference : drop_begin(split(Text, '$'))) {
    Reference.consume_front("{");
    if (unsigned Number;
        !Reference.consumeInteger(10, Number) && Number < OfAsm.size())
      erase_if(Nameless,
               [&](auto Op) { return Op.first == OfAsm[Number].first; });
  }
  return Nameless;
}

void CallOperands::appendResults(unsigned Number,
                                 SmallVectorImpl<const Value *> &To) const {
  if (Number >= OfAsm.size() || OfAsm[Number].second < 0)
    return;
  if (!Call.getType()->isStructTy())
    return To.push_back(&Call);
  for (const User *U : Call.users())
    if (const auto *Part = dyn_cast<ExtractValueInst>(U);
        Part && int(Part->getIndices().front()) == OfAsm[Number].second)
      To.push_back(Part);
}

const Value *gpusync::getTiedOperand(const Value *V) {
  const auto *Part = dyn_cast<ExtractValueInst>(V);
  const auto *Call = dyn_cast<CallBase>(Part ? Part->getAggregateOperand() : V);
  if (Call && !Part && Call->getIntrinsicID() == Intrinsic::nvvm_pin)
    return Call->getArgOperand(0);
  if (!Call || !Call->isInlineAsm() || V->getType()->isStructTy())
    return nullptr;
  for (auto [Input, Result] : CallOperands(*Call).getNameless())
    if (Result == int(Part ? Part->getIndices().front() : 0))
      return Input;
  return nullptr;
}

bool gpusync::isNamelessOperand(const Instruction &I, const Value *V) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return Call &&
         (Call->getIntrinsicID() == Intrinsic::nvvm_pin ||
          (Call->isInlineAsm() &&
           is_contained(make_first_range(CallOperands(*Call).getNameless()),
                        V)));
}

Address EffectReader::readOperand(StringRef Text) const {
  Type *Int64 = Type::getInt64Ty(Call.getContext());
  unsigned Number;
  int64_t Offset = 0;
  if (!Text.getAsInteger(10, Offset))
    return {ConstantInt::getSigned(Int64, Offset)};
  if (Text.consume_front("$") && !Text.consumeInteger(10, Number) &&
      (Text.empty() || !Text.ltrim('+').getAsInteger(10, Offset)))
    if (const Value *Input = Operands.getInput(Number))
      return {Input, Offset};
  return {PoisonValue::get(Int64)};
}

void EffectReader::readWord(StringRef Word, Effect &E) const {
  auto [Key, Text] = Word.split('=');
  for (auto [Name, Member] : Flags)
    E.*Member |= Word == Name;
  for (auto [Name, Member] : Addresses)
    if (Key == Name)
      E.*Member = readOperand(Text);
  for (auto [Name, Member] : Values)
    if (Key == Name)
      E.*Member = readOperand(Text).Base;
  if (Key == "align")
    Text.getAsInteger(10, E.Alignment);
  if (Key == "mode" && is_contained(ModeWords, Text))
    E.Mode = Shuffle(find(ModeWords, Text) - ModeWords);
  for (auto [Index, Names] : enumerate(Queues))
    if (Key == "queue" && Names.Word == Text)
      E.In = Queue(Index);
  if (Key != "out")
    return;
  for (StringRef Output : split(Text, ','))
    if (unsigned Number; Output == "$r")
      E.Results.push_back(&Call);
    else if (!Output.ltrim('$').getAsInteger(10, Number))
      Operands.appendResults(Number, E.Results);
}

/// Adds a wait for each counter that the operand of s_waitcnt does not leave
/// at its largest value.
void EffectReader::addCounters(const Effect &E) {
  std::optional<uint64_t> Bits = getNumber(E.Count);
  unsigned Major =
      AMDGPU::getIsaVersion(
          Call.getFunction()->getFnAttribute("target-cpu").getValueAsString())
          .Major;
  if (!Bits || !Major || Major >= 12)
    return Effects.push_back({Effect::Unknown, &Call});
  auto Add = [&](Queue In, auto Extract) {
    if (Extract(*Bits) == Extract(~0U))
      return;
    Effects.push_back({Effect::Wait, &Call, In});
    Effects.back().Count = ConstantInt::get(E.Count->getType(), Extract(*Bits));
  };
  Add(Queue::Vector, [&](unsigned V) {
    return Major == 11 ? V >> 10 & 63
                       : (V & 15) | (Major < 9 ? 0 : V >> 10 & 48);
  });
  Add(Queue::Local, [&](unsigned V) {
    return Major == 11 ? V >> 4 & 63 : V >> 8 & (Major == 10 ? 63 : 15);
  });
}

void EffectReader::read(StringRef Description) {
  for (StringRef Sentence : split(Description, ';')) {
    auto [Kind, Words] = Sentence.trim().split(' ');
    if (Kind.empty())
      continue;
    Effect E = {is_contained(KindWords, Kind)
                    ? Effect::KindTy(find(KindWords, Kind) - KindWords)
                    : Effect::Unknown,
                &Call};
    for (StringRef Word : split(Words, ' '))
      readWord(Word, E);
    if (Kind == "counters")
      addCounters(E);
    else
      Effects.push_back(std::move(E));
  }
}

static std::optional<StringRef> describeIntrinsic(Intrinsic::ID ID) {
  static const auto Descriptions = [] {
    static constexpr std::pair<StringRef, StringRef> Rows[] = {
#define EFFECTS(Pattern, Description) {Pattern, Description},
#include "IntrinsicEffects.def"
    };
    return map_to_vector(Rows, [](auto Row) {
      return std::pair(cantFail(GlobPattern::create(Row.first)), Row.second);
    });
  }();
  if (Intrinsic::isTargetIntrinsic(ID))
    for (const auto &[Pattern, Description] : Descriptions)
      if (Pattern.match(Intrinsic::getBaseName(ID).substr(strlen("llvm."))))
        return Description;
  return std::nullopt;
}

static bool isBlockScope(const Instruction &I) {
  std::optional<SyncScope::ID> Scope = getAtomicSyncScopeID(&I);
  StringRef Name =
      Scope ? I.getContext().getSyncScopeName(*Scope).value_or("") : "";
  return Name == "block" || Name.starts_with("workgroup") ||
         Name.starts_with("wavefront") || Name.starts_with("singlethread");
}

static void addAccess(const Instruction &I, const Value *Pointer, bool Reads,
                      bool Writes, std::optional<uint64_t> Bytes,
                      MaybeAlign Alignment, std::vector<Effect> &Effects) {
  if (isa<AllocaInst>(getUnderlyingObject(Pointer)))
    return;
  Effect &E = Effects.emplace_back(Effect{Effect::Access, &I});
  E.From.Base = Reads ? Pointer : nullptr;
  E.To.Base = Writes ? Pointer : nullptr;
  if (Bytes)
    E.Bytes = ConstantInt::get(Type::getInt64Ty(I.getContext()), *Bytes);
  E.Alignment = Alignment.valueOrOne().value();
  E.IsAtomic = I.isAtomic() || I.isVolatile();
  E.IsBlockScope = isBlockScope(I);
}

/// Whether every call of \p F meets a barrier of the whole block.
static bool alwaysHasBarrier(const Function &F) {
  std::vector<Effect> Effects;
  for (const BasicBlock &Block : F)
    if (Block.isEntryBlock() || isa<ReturnInst>(Block.getTerminator()))
      for (const Instruction &I : Block)
        if (isa<IntrinsicInst>(I))
          collectEffects(I, Effects);
  return any_of(Effects, [](const Effect &E) {
    return E.Kind == Effect::Barrier && !E.Count;
  });
}

static void collectEffectsOfCall(const CallBase &Call,
                                 std::vector<Effect> &Effects) {
  if (const auto *Memory = dyn_cast<MemIntrinsic>(&Call)) {
    std::optional<uint64_t> Bytes = getNumber(Memory->getLength());
    if (const auto *Copy = dyn_cast<MemTransferInst>(Memory))
      addAccess(Call, Copy->getRawSource(), /*Reads=*/true, /*Writes=*/false,
                Bytes, Copy->getSourceAlign(), Effects);
    return addAccess(Call, Memory->getRawDest(), /*Reads=*/false,
                     /*Writes=*/true, Bytes, Memory->getDestAlign(), Effects);
  }
  if (const auto *Intrinsic = dyn_cast<IntrinsicInst>(&Call)) {
    if (auto Description = describeIntrinsic(Call.getIntrinsicID()))
      return EffectReader(Call, Effects).read(*Description);
    if (Intrinsic->isAssumeLikeIntrinsic() || Call.doesNotAccessMemory())
      return;
    for (const Value *Argument : Call.args())
      if (Argument->getType()->isPointerTy())
        addAccess(Call, Argument, Call.mayReadFromMemory(),
                  Call.mayWriteToMemory(), {}, {}, Effects);
    return;
  }
  const MDNode *Node = Call.getMetadata(GPUEffectsMetadata);
  if (Node && Node->getNumOperands())
    if (const auto *Text = dyn_cast_or_null<MDString>(Node->getOperand(0)))
      return EffectReader(Call, Effects).read(Text->getString());
  if (const auto *Asm = dyn_cast<InlineAsm>(Call.getCalledOperand());
      Asm ? Asm->getAsmString().empty() || !Asm->hasSideEffects()
          : Call.onlyReadsMemory() || Call.doesNotReturn())
    return;
  if (const Function *Callee = Call.getCalledFunction();
      Callee && Callee->isConvergent() && alwaysHasBarrier(*Callee))
    Effects.push_back({Effect::Barrier, &Call});
  Effects.push_back({Effect::Unknown, &Call});
}

void gpusync::collectEffects(const Instruction &I,
                             std::vector<Effect> &Effects) {
  if (const auto *Call = dyn_cast<CallBase>(&I))
    return collectEffectsOfCall(*Call, Effects);
  if (isa<FenceInst>(I))
    Effects.emplace_back(Effect{Effect::Fence, &I}).IsBlockScope =
        isBlockScope(I);
  else if (isa<LoadInst, StoreInst>(I))
    addAccess(I, getLoadStorePointerOperand(&I), isa<LoadInst>(I),
              isa<StoreInst>(I),
              I.getDataLayout().getTypeStoreSize(getLoadStoreType(&I)),
              getLoadStoreAlignment(&I), Effects);
  else if (isa<AtomicRMWInst, AtomicCmpXchgInst>(I))
    addAccess(I, I.getOperand(0), /*Reads=*/true, /*Writes=*/true,
              I.getDataLayout().getTypeStoreSize(I.getOperand(1)->getType()),
              {}, Effects);
}

void Effect::print(raw_ostream &OS) const {
  OS << KindWords[Kind];
  if (In != Queue::None)
    OS << " queue=" << getNames(In).Word;
  if (Mode != Shuffle::None)
    OS << " mode=" << ModeWords[to_underlying(Mode)];
  for (auto [Name, Member] : Flags)
    if (this->*Member)
      OS << ' ' << Name;
  auto Print = [&](StringRef Name, const Value *V) {
    if (V)
      V->printAsOperand(OS << ' ' << Name << '=', /*PrintType=*/false);
  };
  for (auto [Name, Member] : Addresses) {
    Print(Name, (this->*Member).Base);
    if ((this->*Member).Offset)
      OS << '+' << (this->*Member).Offset;
  }
  for (auto [Name, Member] : Values)
    Print(Name, this->*Member);
  for (const Value *Result : Results)
    Print("out", Result);
}
