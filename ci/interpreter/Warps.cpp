// The instructions for which threads meet. Each thread stops at one, and the
// block completes it once the others have come or have left the kernel.

#include "Machine.h"

using namespace ptx;

static Bits readOperand(const Thread &T, size_t Index) {
  return T.read(T.WaitsAt->Operands[Index]);
}

static bool isBlockBarrier(const Instruction &I) {
  return I.Name.starts_with("bar") && !I.has("warp");
}

static uint32_t getMask(const Thread &T) {
  return T.WaitsAt->has("aligned") ? UINT32_MAX
                                   : T.read(T.WaitsAt->Operands.back());
}

/// What one thread gets from a warp operation: its result, and the p of d|p.
using Outcome = std::pair<Bits, bool>;

static Outcome shuffle(const Thread &T, const Group &Lanes) {
  const Instruction &I = *T.WaitsAt;
  int Lane = T.getLane(), Operand = readOperand(T, 2) & 31;
  int Segment = readOperand(T, 3) >> 8 & 31;
  int Limit = (Lane & Segment) | (readOperand(T, 3) & 31 & ~Segment);
  int Source = I.has("up")     ? Lane - Operand
               : I.has("down") ? Lane + Operand
               : I.has("bfly") ? Lane ^ Operand
                               : (Lane & Segment) | (Operand & ~Segment);
  bool IsValid = I.has("up") ? Source >= Limit : Source <= Limit;
  auto Found = std::ranges::find(Lanes, unsigned(Source), &Thread::getLane);
  return {readOperand(IsValid && Found != Lanes.end() ? **Found : T, 1),
          IsValid};
}

template <typename Test>
static uint32_t selectLanes(const Group &Lanes, Test Holds) {
  uint32_t Mask = 0;
  for (const Thread *Other : Lanes)
    Mask |= uint32_t(Holds(readOperand(*Other, 1))) << Other->getLane();
  return Mask;
}

static Outcome meet(const Thread &T, const Group &Lanes) {
  const Instruction &I = *T.WaitsAt;
  if (I.Name.starts_with("shfl"))
    return shuffle(T, Lanes);
  uint32_t All = selectLanes(Lanes, [](Bits) { return true; });
  uint32_t Same =
      selectLanes(Lanes, [&](Bits V) { return V == readOperand(T, 1); });
  uint32_t True = selectLanes(Lanes, [](Bits V) { return V != 0; });
  if (I.Name.starts_with("match"))
    return {I.has("any") || Same == All ? Same : 0, Same == All};
  if (I.Name.starts_with("vote"))
    return {I.has("ballot") ? True
            : I.has("any")  ? True != 0
                            : (I.has("all") ? True : Same) == All,
            false};
  Type Ty = I.Types[0];
  Integer Total = Ty.toInteger(readOperand(*Lanes[0], 1));
  for (const Thread *Other : std::span(Lanes).subspan(1))
    Total = combine(I, Total, Ty.toInteger(readOperand(*Other, 1)));
  return {Total, false};
}

static void completeWarpOperation(Thread &T) {
  Group Lanes;
  for (unsigned Lane = 0; Lane != WarpSize; ++Lane) {
    size_t Number = T.Number - T.getLane() + Lane;
    if (!(getMask(T) >> Lane & 1) || Number >= T.Owner.Threads.size())
      continue;
    Thread &Other = T.Owner.Threads[Number];
    if (Other.WaitsAt && Other.WaitsAt->Name == T.WaitsAt->Name &&
        getMask(Other) == getMask(T))
      Lanes.push_back(&Other);
    else if (!Other.Stack.empty())
      return;
  }
  // Every source is read before any result is written.
  std::vector<Outcome> Outcomes;
  if (T.WaitsAt->has("aligned"))
    completeMatrixOperation(Lanes);
  else if (!T.WaitsAt->has("warp"))
    for (Thread *Lane : Lanes)
      Outcomes.push_back(meet(*Lane, Lanes));
  for (size_t Index = 0; Index != Outcomes.size(); ++Index) {
    const Operand &Result = Lanes[Index]->WaitsAt->Operands[0];
    Lanes[Index]->write(Result, Outcomes[Index].first);
    Lanes[Index]->writeSecond(Result, Outcomes[Index].second);
  }
  for (Thread *Lane : Lanes)
    Lane->WaitsAt = nullptr;
}

static void completeBarrier(Block &B, unsigned Barrier, const Group &Waiting,
                            size_t Alive) {
  const Instruction &I = *Waiting[0]->WaitsAt;
  bool Reduces = I.has("red");
  bool HasCount = I.Operands.size() > (Reduces ? 3 : 1);
  if (Waiting.size() + B.Arrivals[Barrier] <
      (HasCount ? size_t(readOperand(*Waiting[0], Reduces + 1)) : Alive))
    return;
  size_t Count = std::ranges::count_if(Waiting, [](const Thread *T) {
    return T->read(T->WaitsAt->Operands.back()) != 0;
  });
  for (Thread *T : Waiting) {
    if (Reduces)
      T->write(T->WaitsAt->Operands[0], I.has("popc") ? Count
                                        : I.has("or")
                                            ? Count != 0
                                            : Count == Waiting.size());
    T->WaitsAt = nullptr;
  }
  B.Arrivals[Barrier] = 0;
}

void Block::synchronize() {
  std::map<unsigned, Group> Barriers;
  size_t Alive = 0;
  for (Thread &T : Threads) {
    Alive += !T.Stack.empty();
    if (T.WaitsAt && isBlockBarrier(*T.WaitsAt))
      Barriers[readOperand(T, T.WaitsAt->has("red")) % Arrivals.size()]
          .push_back(&T);
    else if (T.WaitsAt)
      completeWarpOperation(T);
  }
  for (const auto &[Barrier, Waiting] : Barriers)
    completeBarrier(*this, Barrier, Waiting, Alive);
}

static void wait(Thread &T, const Instruction &I) {
  if (I.has("arrive"))
    ++T.Owner.Arrivals.at(T.read(I.Operands[0]));
  else
    T.WaitsAt = &I;
}

std::span<const Opcode> ptx::getWarpOpcodes() {
  constexpr std::string_view Barrier =
      "cta warp sync arrive red popc and or aligned";
  constexpr std::string_view Tiles = "sync aligned m8n8 x1 x2 x4 trans shared";
  static constexpr Opcode Table[] = {
      {"mma", "sync aligned row col m16n8k4 m16n8k8 m16n8k16 m16n8k32", wait},
      {"ldmatrix", Tiles, wait},
      {"stmatrix", Tiles, wait},
      {"movmatrix", Tiles, wait},
      {"bar", Barrier, wait},
      {"barrier", Barrier, wait},
      {"shfl", "sync up down bfly idx", wait},
      {"vote", "sync all any uni ballot", wait},
      {"match", "sync any all", wait},
      {"redux", "sync add min max and or xor", wait},
      // Lanes need not run together, and here none do.
      {"activemask", "", [](Thread &T, const Instruction &I) {
         T.write(I.Operands[0], 1U << T.getLane());
       }}};
  return Table;
}
