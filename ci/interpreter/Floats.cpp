// The instructions on floating-point numbers. An approximate one is as exact as
// the host's function, so the error of the hardware does not show.

#include "Machine.h"
#include <cfenv>
#include <cmath>

using namespace ptx;

namespace {
/// Gives the host the rounding of an instruction while it lives.
class Rounding {
  int Mode = FE_TONEAREST;

public:
  explicit Rounding(const Instruction &I) {
    if (I.has("rz") || I.has("rzi"))
      Mode = FE_TOWARDZERO;
    else if (I.has("rm") || I.has("rmi"))
      Mode = FE_DOWNWARD;
    else if (I.has("rp") || I.has("rpi"))
      Mode = FE_UPWARD;
    if (Mode != FE_TONEAREST)
      std::fesetround(Mode);
  }
  ~Rounding() {
    if (Mode != FE_TONEAREST)
      std::fesetround(FE_TONEAREST);
  }
};

struct Sources {
  const Instruction &I;
  double A, B, C;
};
} // namespace

static Bits flush(const Instruction &I, Type T, Bits Value) {
  // In a conversion, .ftz is only about float.
  bool Applies = I.has("ftz") && (I.Types.size() == 1 || T.Width == 32 ||
                                  I.Types[0].Width == I.Types[1].Width);
  return Applies ? T.flushDenormal(Value) : Value;
}

static double toNumber(const Instruction &I, Bits Value) {
  return I.Types.back().toFloat(flush(I, I.Types.back(), Value));
}

static Bits toBits(const Instruction &I, long double Value) {
  if (I.has("sat"))
    Value = Value > 0 ? std::min(Value, 1.0L) : 0;
  if (I.has("relu") && Value <= 0)
    Value = 0;
  return flush(I, I.Types[0], I.Types[0].fromFloat(Value));
}

template <auto Operation> static void run(Thread &T, const Instruction &I) {
  Rounding Mode(I);
  Type Ty = I.Types[0];
  Bits Result = 0;
  for (unsigned Lane = 0; Lane != Ty.Lanes; ++Lane) {
    auto Read = [&](size_t Index) {
      return toNumber(
          I,
          Ty.getLane(T.read(I.Operands[std::min(Index, I.Operands.size() - 1)]),
                     Lane));
    };
    Result |= toBits(I, Operation(Sources{I, Read(1), Read(2), Read(3)}))
              << Lane * Ty.Width;
  }
  // These give only the upper word of a double.
  if (Ty.Width == 64 && I.has("approx") && I.has("ftz"))
    Result &= ~Bits(UINT32_MAX);
  T.write(I.Operands[0], Result);
}

static double multiplyAdd(Sources S) {
  // A double would round the result twice.
  return S.I.Types[0].Width == 32 ? std::fmaf(S.A, S.B, S.C)
                                  : std::fma(S.A, S.B, S.C);
}

template <bool IsMax> static double choose(Sources S) {
  auto Better = [&](double A, double B) -> double {
    if (std::isnan(A) || std::isnan(B))
      return S.I.has("NaN") ? NAN : std::isnan(A) ? B : A;
    return (A == B ? std::signbit(A) : A < B) == IsMax ? B : A;
  };
  return Better(Better(S.A, S.B), S.C);
}

static bool classify(const Instruction &I, double Value) {
  if (I.has("finite") || I.has("infinite"))
    return I.has("finite") ? std::isfinite(Value) : std::isinf(Value);
  return std::isnan(Value) == I.has("notanumber");
}

static Integer convertToInteger(const Instruction &I, double Value) {
  Type To = I.Types[0];
  if (std::isnan(Value))
    return To.Width == 64 || I.Types[1].Width == 64
               ? To.toInteger(To.getSignBit())
               : 0;
  return To.saturate(std::clamp(std::nearbyint(Value), -0x1p65, 0x1p65));
}

static void convert(Thread &T, const Instruction &I) {
  Rounding Mode(I);
  Type To = I.Types[0], From = I.Types[1];
  Bits Result = 0;
  // Of two sources, the first goes to the upper half.
  for (const Operand &Source : std::span(I.Operands).subspan(1)) {
    Bits Given = From.getLane(T.read(Source), 0);
    if (To.Kind != Type::Float)
      return T.write(I.Operands[0], convertToInteger(I, toNumber(I, Given)));
    long double Value = From.Kind == Type::Float
                            ? toNumber(I, Given)
                            : static_cast<long double>(From.toInteger(Given));
    if (I.has("rni") || I.has("rzi") || I.has("rmi") || I.has("rpi"))
      Value = std::nearbyint(Value);
    Result = Result << To.Width | toBits(I, Value);
  }
  T.write(I.Operands[0], Result);
}

static void compare(Thread &T, const Instruction &I) {
  finishComparison(T, I, I.Types.back().Lanes,
                   [](const Instruction &I, Bits A, Bits B) {
                     return toNumber(I, A) <=> toNumber(I, B);
                   });
}

/// Unlike arithmetic, this keeps the bits of a NaN.
static void copySign(Thread &T, const Instruction &I) {
  Bits Sign = I.Types[0].getSignBit();
  T.write(I.Operands[0],
          (T.read(I.Operands[1]) & Sign) | (T.read(I.Operands[2]) & ~Sign));
}

std::span<const Opcode> ptx::getFloatOpcodes() {
  using S = Sources;
  constexpr std::string_view Exact = "rn rz rm rp ftz sat relu";
  constexpr std::string_view Either = "rn rz rm rp ftz approx full";
  constexpr std::string_view Relations =
      "eq ne lt le gt ge equ neu ltu leu gtu geu num nan and or xor ftz";
  static constexpr Opcode Table[] = {
      {"add", Exact, run<[](S S) { return S.A + S.B; }>},
      {"sub", Exact, run<[](S S) { return S.A - S.B; }>},
      {"mul", Exact, run<[](S S) { return S.A * S.B; }>},
      {"fma", Exact, run<multiplyAdd>},
      {"mad", Exact, run<multiplyAdd>},
      {"div", Either, run<[](S S) { return S.A / S.B; }>},
      {"rcp", Either, run<[](S S) { return 1 / S.A; }>},
      {"sqrt", Either, run<[](S S) { return std::sqrt(S.A); }>},
      {"rsqrt", Either, run<[](S S) { return 1 / std::sqrt(S.A); }>},
      {"sin", Either, run<[](S S) { return std::sin(S.A); }>},
      {"cos", Either, run<[](S S) { return std::cos(S.A); }>},
      {"tanh", Either, run<[](S S) { return std::tanh(S.A); }>},
      {"lg2", Either, run<[](S S) { return std::log2(S.A); }>},
      {"ex2", Either, run<[](S S) { return std::exp2(S.A); }>},
      {"abs", "ftz", run<[](S S) { return std::abs(S.A); }>},
      {"neg", "ftz", run<[](S S) { return -S.A; }>},
      {"min", "ftz NaN", run<choose<false>>},
      {"max", "ftz NaN", run<choose<true>>},
      {"copysign", "", copySign},
      {"testp", "finite infinite number notanumber",
       [](Thread &T, const Instruction &I) {
         T.write(I.Operands[0],
                 classify(I, toNumber(I, T.read(I.Operands[1]))));
       }},
      {"cvt", "rn rz rm rp rni rzi rmi rpi ftz sat relu", convert},
      {"set", Relations, compare},
      {"setp", Relations, compare}};
  return Table;
}
