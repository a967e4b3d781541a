// The instructions on integers and on bits.

#include "Machine.h"
#include <bit>

using namespace ptx;

namespace {
/// One lane of the sources, each read as the instruction's type.
struct Sources {
  const Instruction &I;
  Type T;
  Integer A = 0, B = 0, C = 0, D = 0;
};
} // namespace

template <auto Operation> static void run(Thread &T, const Instruction &I) {
  Type Ty = I.Types.back();
  Bits Result = 0;
  for (unsigned Lane = 0; Lane != Ty.Lanes; ++Lane) {
    auto Read = [&](size_t Index) {
      return Index < I.Operands.size()
                 ? Ty.toInteger(Ty.getLane(T.read(I.Operands[Index]), Lane))
                 : 0;
    };
    Integer Value =
        Operation(Sources{I, Ty, Read(1), Read(2), Read(3), Read(4)});
    if (I.has("relu"))
      Value = std::max<Integer>(Value, 0);
    Result |=
        Ty.Lanes == 1 ? Value : lowBits(Value, Ty.Width) << Lane * Ty.Width;
  }
  T.write(I.Operands[0], Result);
}

static Integer readSource(Thread &T, const Instruction &I, size_t Index) {
  return I.Types.back().toInteger(T.read(I.Operands[Index]));
}

/// Writes A + B or A - B, with the carry flag as the instruction asks.
template <int Sign, bool TakesCarry>
static void addUp(Thread &T, const Instruction &I, Integer A, Integer B) {
  Type Ty = I.Types[0];
  bool Carry = TakesCarry && T.Carry;
  if (I.has("cc"))
    T.Carry = (lowBits(A, Ty.Width) + Sign * (lowBits(B, Ty.Width) + Carry)) >>
                  Ty.Width &
              1;
  Integer Sum = A + Sign * (B + Carry);
  T.write(I.Operands[0], I.has("sat") ? Ty.saturate(Sum) : Sum);
}

template <int Sign, bool TakesCarry>
static void add(Thread &T, const Instruction &I) {
  if (I.Types[0].Lanes > 1)
    return run<[](Sources S) { return S.A + Sign * S.B; }>(T, I);
  addUp<Sign, TakesCarry>(T, I, readSource(T, I, 1), readSource(T, I, 2));
}

static Integer multiply(Sources S) {
  return Integer(Bits(S.A) * Bits(S.B)) >> (S.I.has("hi") ? S.T.Width : 0);
}

static Integer multiply24(Sources S) {
  Type Narrow = {S.T.Kind, 24};
  return (Narrow.toInteger(S.A) * Narrow.toInteger(S.B) >>
          (S.I.has("hi") ? 16 : 0)) +
         S.C;
}

template <bool TakesCarry>
static void multiplyAdd(Thread &T, const Instruction &I) {
  Integer Product =
      multiply({I, I.Types[0], readSource(T, I, 1), readSource(T, I, 2)});
  if (I.has("wide"))
    return T.write(I.Operands[0], Product + T.read(I.Operands[3]));
  addUp<1, TakesCarry>(T, I, I.Types[0].toInteger(Product),
                       readSource(T, I, 3));
}

template <bool IsLeft> static void shift(Thread &T, const Instruction &I) {
  uint32_t Amount = std::min<uint32_t>(T.read(I.Operands[2]), I.Types[0].Width);
  Integer Value = readSource(T, I, 1);
  T.write(I.Operands[0],
          IsLeft ? Integer(Bits(Value) << Amount) : Value >> Amount);
}

static Integer funnelShift(Sources S) {
  unsigned Amount = S.I.has("clamp") ? std::min<Integer>(S.C, 32) : S.C & 31;
  return (S.B << 32 | S.A) >> (S.I.has("l") ? 32 - Amount : Amount);
}

static Integer extractField(Sources S) {
  unsigned Start = std::min<unsigned>(S.B & 255, S.T.Width);
  unsigned Length = std::min<unsigned>(S.C & 255, S.T.Width);
  return Length ? Type{S.T.Kind, Length}.toInteger(S.A >> Start) : 0;
}

static Integer insertField(Sources S) {
  unsigned Start = std::min<unsigned>(S.C & 255, S.T.Width);
  Bits Mask = lowBits(-1, std::min<unsigned>(S.D & 255, S.T.Width)) << Start;
  return (S.B & ~Mask) | (Bits(S.A) << Start & Mask);
}

static Integer findTopBit(Sources S) {
  int Top = std::bit_width(uint64_t(S.A < 0 ? ~S.A : S.A)) - 1;
  return Top >= 0 && S.I.has("shiftamt") ? int(S.T.Width) - 1 - Top : Top;
}

/// Returns the place of set bit number C, counted from bit B up or down.
static Integer findSetBit(Sources S) {
  int Left = int32_t(S.C), Step = Left < 0 ? -1 : 1;
  if (!Left)
    return S.B < 32 && (S.A >> S.B & 1) ? S.B : -1;
  for (Integer Place = S.B; 0 <= Place && Place < 32; Place += Step)
    if ((S.A >> Place & 1) && !(Left -= Step))
      return Place;
  return -1;
}

static Integer reverseBits(Sources S) {
  Integer Result = 0;
  for (unsigned Bit = 0; Bit != S.T.Width; ++Bit)
    Result = Result << 1 | (S.A >> Bit & 1);
  return Result;
}

static Integer permuteBytes(Sources S) {
  Integer Result = 0;
  for (unsigned Byte = 0; Byte != 4; ++Byte) {
    unsigned Selector = S.C >> 4 * Byte;
    int8_t Chosen = (S.B << 32 | S.A) >> 8 * (Selector & 7);
    Result |= Integer(uint8_t(Selector & 8 ? Chosen >> 7 : Chosen)) << 8 * Byte;
  }
  return Result;
}

static Integer lookUpLogic(Sources S) {
  Integer Result = 0;
  for (unsigned Row = 0; Row != 8; ++Row)
    if (S.D >> Row & 1)
      Result |= (Row & 4 ? S.A : ~S.A) & (Row & 2 ? S.B : ~S.B) &
                (Row & 1 ? S.C : ~S.C);
  return Result;
}

template <unsigned Lanes> static Integer dotProduct(Sources S) {
  Type Left = {S.I.Types[0].Kind, 32 / Lanes}, Right = {S.I.Types[1].Kind, 8};
  for (unsigned Lane = 0; Lane != Lanes; ++Lane)
    S.C += Left.toInteger(Left.getLane(S.A, Lane)) *
           Right.toInteger(Right.getLane(S.B, Lane + 2 * S.I.has("hi")));
  return S.C;
}

static bool holds(const Instruction &I, std::partial_ordering Order) {
  if (Order == std::partial_ordering::unordered)
    return I.has("equ") || I.has("neu") || I.has("ltu") || I.has("leu") ||
           I.has("gtu") || I.has("geu") || I.has("nan");
  bool IsAtMost = I.has("le") || I.has("leu") || I.has("ls");
  bool IsAtLeast = I.has("ge") || I.has("geu") || I.has("hs");
  if (Order == 0)
    return IsAtMost || IsAtLeast || I.has("eq") || I.has("equ") || I.has("num");
  return I.has("ne") || I.has("neu") || I.has("num") ||
         (Order < 0 ? IsAtMost || I.has("lt") || I.has("ltu") || I.has("lo")
                    : IsAtLeast || I.has("gt") || I.has("gtu") || I.has("hi"));
}

void ptx::finishComparison(Thread &T, const Instruction &I, unsigned Lanes,
                           std::partial_ordering (*Compare)(const Instruction &,
                                                            Bits, Bits)) {
  auto Test = [&](unsigned Lane, bool IsNegated) -> bool {
    auto Read = [&](size_t Index) {
      return I.Types.back().getLane(T.read(I.Operands[Index]), Lane);
    };
    bool Holds = IsNegated != holds(I, Compare(I, Read(1), Read(2)));
    return I.Operands.size() > 3 ? combine(I, Holds, T.read(I.Operands[3]) & 1)
                                 : Holds;
  };
  if (I.Types.size() == 1) {
    bool First = Test(0, false), Second = Test(Lanes - 1, Lanes == 1);
    T.write(I.Operands[0], First);
    return T.writeSecond(I.Operands[0], Second);
  }
  // 'set' gives all ones, or the number 1.
  Type To = I.Types[0];
  unsigned Width = To.Width * To.Lanes / Lanes;
  Bits True = To.Kind == Type::Float ? To.fromFloat(1) : lowBits(-1, Width),
       Result = 0;
  for (unsigned Lane = 0; Lane != Lanes; ++Lane)
    Result |= Test(Lane, false) ? True << Lane * Width : 0;
  T.write(I.Operands[0], Result);
}

static void compare(Thread &T, const Instruction &I) {
  finishComparison(
      T, I, 1,
      [](const Instruction &I, Bits A, Bits B) -> std::partial_ordering {
        return I.Types.back().toInteger(A) <=> I.Types.back().toInteger(B);
      });
}

Integer ptx::combine(const Instruction &I, Integer Old, Integer Value) {
  if (I.has("min") || I.has("max"))
    return I.has("min") ? std::min(Old, Value) : std::max(Old, Value);
  if (I.has("and") || I.has("or") || I.has("xor"))
    return I.has("and") ? Old & Value : I.has("or") ? Old | Value : Old ^ Value;
  if (I.has("inc"))
    return Old >= Value ? 0 : Old + 1;
  if (I.has("dec"))
    return !Old || Old > Value ? Value : Old - 1;
  return I.has("exch") ? Value : Old + Value;
}

/// The video instructions work on the bytes or the halves of a word.
template <unsigned Lanes, auto Operation> static Integer video(Sources S) {
  auto Narrow = [&](size_t FromEnd) {
    return Type{S.I.Types[S.I.Types.size() - FromEnd].Kind, 32 / Lanes};
  };
  Integer Result = S.I.has("add") ? S.C : 0;
  for (unsigned Lane = 0; Lane != Lanes; ++Lane) {
    Integer Value = Operation(
        Sources{S.I, S.T, Narrow(2).toInteger(Narrow(2).getLane(S.A, Lane)),
                Narrow(1).toInteger(Narrow(1).getLane(S.B, Lane))});
    if (S.I.has("sat"))
      Value = Narrow(3).saturate(Value);
    Result += S.I.has("add") ? Value
                             : lowBits(Value, 32 / Lanes) << Lane * 32 / Lanes;
  }
  return Result;
}

static Integer sum(Sources S) { return S.A + S.B; }
static Integer difference(Sources S) { return S.A - S.B; }
static Integer distance(Sources S) { return S.A < S.B ? S.B - S.A : S.A - S.B; }
static Integer average(Sources S) { return (sum(S) + (sum(S) >= 0)) >> 1; }
static Integer minimum(Sources S) { return std::min(S.A, S.B); }
static Integer maximum(Sources S) { return std::max(S.A, S.B); }
static Integer relation(Sources S) { return holds(S.I, S.A <=> S.B); }

static Integer convert(Sources S) {
  Type To = S.I.Types[0];
  return S.I.has("sat") ? To.saturate(S.A) : To.toInteger(S.A);
}

std::span<const Opcode> ptx::getIntegerOpcodes() {
  using S = Sources;
  constexpr std::string_view Relations =
      "eq ne lt le gt ge lo ls hi hs and or xor";
  constexpr std::string_view VideoRelations = "eq ne lt le gt ge add";
  static constexpr Opcode Table[] = {
      {"add", "sat cc", add<1, false>},
      {"addc", "cc", add<1, true>},
      {"sub", "sat cc", add<-1, false>},
      {"subc", "cc", add<-1, true>},
      {"mul", "lo hi wide", run<multiply>},
      {"mad", "lo hi wide sat cc", multiplyAdd<false>},
      {"madc", "lo hi cc", multiplyAdd<true>},
      {"mul24", "lo hi", run<multiply24>},
      {"mad24", "lo hi", run<multiply24>},
      {"div", "", run<[](S S) { return S.B ? S.A / S.B : -1; }>},
      {"rem", "", run<[](S S) { return S.B ? S.A % S.B : -1; }>},
      {"sad", "", run<[](S S) { return distance(S) + S.C; }>},
      {"abs", "", run<distance>},
      {"neg", "", run<[](S S) { return -S.A; }>},
      {"min", "relu", run<minimum>},
      {"max", "relu", run<maximum>},
      {"dp2a", "lo hi", run<dotProduct<2>>},
      {"dp4a", "", run<dotProduct<4>>},
      {"cvt", "sat", run<convert>},
      {"and", "", run<[](S S) { return S.A & S.B; }>},
      {"or", "", run<[](S S) { return S.A | S.B; }>},
      {"xor", "", run<[](S S) { return S.A ^ S.B; }>},
      {"not", "", run<[](S S) { return ~S.A; }>},
      {"lop3", "", run<lookUpLogic>},
      {"shl", "", shift<true>},
      {"shr", "", shift<false>},
      {"shf", "l r clamp wrap", run<funnelShift>},
      {"popc", "", run<[](S S) { return std::popcount(uint64_t(S.A)); }>},
      {"clz", "",
       run<[](S S) { return S.T.Width - std::bit_width(uint64_t(S.A)); }>},
      {"bfind", "shiftamt", run<findTopBit>},
      {"fns", "", run<findSetBit>},
      {"brev", "", run<reverseBits>},
      {"bfe", "", run<extractField>},
      {"bfi", "", run<insertField>},
      {"prmt", "", run<permuteBytes>},
      {"set", Relations, compare},
      {"setp", Relations, compare},
      {"vadd2", "sat add", run<video<2, sum>>},
      {"vadd4", "sat add", run<video<4, sum>>},
      {"vsub2", "sat add", run<video<2, difference>>},
      {"vsub4", "sat add", run<video<4, difference>>},
      {"vabsdiff2", "sat add", run<video<2, distance>>},
      {"vabsdiff4", "sat add", run<video<4, distance>>},
      {"vavrg2", "sat add", run<video<2, average>>},
      {"vavrg4", "sat add", run<video<4, average>>},
      {"vmin2", "sat add", run<video<2, minimum>>},
      {"vmin4", "sat add", run<video<4, minimum>>},
      {"vmax2", "sat add", run<video<2, maximum>>},
      {"vmax4", "sat add", run<video<4, maximum>>},
      {"vset2", VideoRelations, run<video<2, relation>>},
      {"vset4", VideoRelations, run<video<4, relation>>}};
  return Table;
}
