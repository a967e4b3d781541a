// The types of PTX, and how their values are kept in bits.

#ifndef GPU_CLANG_CI_INTERPRETER_NUMBERS_H
#define GPU_CLANG_CI_INTERPRETER_NUMBERS_H

#include <optional>
#include <string_view>

namespace ptx {

/// What a register holds.
using Bits = unsigned __int128;
/// Has room for any integer of PTX, and for the sum of two.
using Integer = __int128;

inline Bits lowBits(Bits Value, unsigned Count) {
  return Count < 128 ? Value & ((Bits(1) << Count) - 1) : Value;
}

struct Type {
  enum KindTy { Unsigned, Signed, Float } Kind;
  /// The width of one lane. A packed type has several.
  unsigned Width;
  unsigned Lanes = 1;
  unsigned FractionBits = 0;

  static std::optional<Type> parse(std::string_view Name);

  unsigned getBytes() const { return Width * Lanes / 8; }
  Bits getLane(Bits Value, unsigned Lane) const {
    return lowBits(Value >> Lane * Width, Width);
  }

  Integer toInteger(Bits Value) const {
    return Kind == Signed ? Integer(Value << (128 - Width)) >> (128 - Width)
                          : Integer(lowBits(Value, Width));
  }
  /// Returns the nearest integer that the type has.
  Integer saturate(Integer Value) const;

  Bits getSignBit() const { return Bits(1) << (Width - 1); }
  Bits flushDenormal(Bits Value) const;
  double toFloat(Bits Value) const;
  /// Rounds in the host's current mode.
  Bits fromFloat(long double Value) const;
};

} // namespace ptx

#endif
