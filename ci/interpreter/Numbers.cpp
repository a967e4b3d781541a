// Converts between the bits of PTX's types and the host's numbers.

#include "Numbers.h"
#include <algorithm>
#include <bit>
#include <cfenv>
#include <cmath>
#include <cstdint>
#include <map>

using namespace ptx;

std::optional<Type> Type::parse(std::string_view Name) {
  static const std::map<std::string_view, Type> Types = {
      {"pred", {Unsigned, 1}},      {"b8", {Unsigned, 8}},
      {"b16", {Unsigned, 16}},      {"b32", {Unsigned, 32}},
      {"b64", {Unsigned, 64}},      {"b128", {Unsigned, 128}},
      {"u8", {Unsigned, 8}},        {"u16", {Unsigned, 16}},
      {"u32", {Unsigned, 32}},      {"u64", {Unsigned, 64}},
      {"s8", {Signed, 8}},          {"s16", {Signed, 16}},
      {"s32", {Signed, 32}},        {"s64", {Signed, 64}},
      {"u16x2", {Unsigned, 16, 2}}, {"s16x2", {Signed, 16, 2}},
      {"f16", {Float, 16, 1, 10}},  {"f16x2", {Float, 16, 2, 10}},
      {"bf16", {Float, 16, 1, 7}},  {"bf16x2", {Float, 16, 2, 7}},
      {"f32", {Float, 32, 1, 23}},  {"f32x2", {Float, 32, 2, 23}},
      {"f64", {Float, 64, 1, 52}},  {"tf32", {Float, 32, 1, 23}}};
  auto Found = Types.find(Name);
  return Found == Types.end() ? std::nullopt : std::optional(Found->second);
}

Integer Type::saturate(Integer Value) const {
  Integer Least = Kind == Signed ? -Integer(getSignBit()) : 0;
  return std::clamp(Value, Least, Least + Integer(lowBits(-1, Width)));
}

static unsigned getExponentBits(const Type &T) {
  return T.Width - 1 - T.FractionBits;
}
static int getBias(const Type &T) {
  return (1 << (getExponentBits(T) - 1)) - 1;
}

Bits Type::flushDenormal(Bits Value) const {
  return lowBits(Value >> FractionBits, getExponentBits(*this))
             ? Value
             : Value & getSignBit();
}

double Type::toFloat(Bits Value) const {
  if (Width == 64)
    return std::bit_cast<double>(uint64_t(Value));
  if (Width == 32)
    return std::bit_cast<float>(uint32_t(Value));
  int Exponent = lowBits(Value >> FractionBits, getExponentBits(*this));
  unsigned Fraction = lowBits(Value, FractionBits);
  double Magnitude =
      Exponent == 2 * getBias(*this) + 1
          ? (Fraction ? NAN : INFINITY)
          : std::ldexp(Fraction | unsigned(Exponent != 0) << FractionBits,
                       std::max(Exponent, 1) - getBias(*this) - FractionBits);
  return Value & getSignBit() ? -Magnitude : Magnitude;
}

Bits Type::fromFloat(long double Value) const {
  if (Width == 64)
    return std::bit_cast<uint64_t>(double(Value));
  if (std::isnan(Value))
    return getSignBit() - 1;
  if (Width == 32)
    return std::bit_cast<uint32_t>(float(Value));

  Bits Sign = std::signbit(Value) ? getSignBit() : 0;
  Bits Infinity = lowBits(-1, getExponentBits(*this)) << FractionBits;
  if (std::isinf(Value))
    return Sign | Infinity;
  int Exponent = std::max(std::ilogb(Value), 1 - getBias(*this));
  // The leading digit, and a carry from rounding, add to the exponent.
  Bits Magnitude =
      (Bits(Exponent + getBias(*this) - 1) << FractionBits) +
      Bits(
          std::abs(std::nearbyint(std::ldexp(Value, FractionBits - Exponent))));
  int Mode = std::fegetround();
  bool Grows = Mode == FE_TONEAREST || Mode == (Sign ? FE_DOWNWARD : FE_UPWARD);
  return Sign | std::min(Magnitude, Infinity - !Grows);
}
