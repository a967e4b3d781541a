// A module of PTX, decoded so that it can be run.

#ifndef GPU_CLANG_CI_INTERPRETER_PROGRAM_H
#define GPU_CLANG_CI_INTERPRETER_PROGRAM_H

#include "Numbers.h"
#include <algorithm>
#include <bitset>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace ptx {
class Thread;

/// Ends the program, with a status that no test uses.
[[noreturn]] void fail(const std::string &Message);

/// The modifiers that change what an instruction does.
inline constexpr std::string_view Modifiers[] = {
    "NaN",      "abs",        "add",    "all",      "and",  "any",    "approx",
    "arrive",   "ballot",     "bfly",   "cas",      "cc",   "clamp",  "const",
    "dec",      "down",       "eq",     "equ",      "exch", "finite", "ftz",
    "ge",       "geu",        "gt",     "gtu",      "hi",   "hs",     "inc",
    "infinite", "l",          "le",     "leu",      "lo",   "local",  "ls",
    "lt",       "ltu",        "max",    "min",      "nan",  "ne",     "neu",
    "normal",   "notanumber", "num",    "number",   "or",   "popc",   "red",
    "relu",     "rm",         "rmi",    "rni",      "rp",   "rpi",    "rz",
    "rzi",      "sat",        "shared", "shiftamt", "to",   "uni",    "up",
    "warp",     "wide",       "xor",    "aligned",  "trans"};

/// A name from that list. Any other does not compile.
struct Modifier {
  size_t Index = 0;
  consteval Modifier(const char *Name) {
    while (Modifiers[Index] != Name)
      ++Index;
  }
};

/// Its value is that of its base plus the constant, so an address in brackets
/// needs no kind of its own.
struct Operand {
  enum KindTy {
    Constant,
    Register,
    InFrame,
    Special,
    List,
    Sink
  } Kind = Constant;
  Bits Offset = 0;
  /// The number and the width of a register.
  unsigned Index = 0, Width = 128;
  bool IsNegated = false;
  uint64_t (*ReadSpecial)(const Thread &, unsigned Index) = nullptr;
  /// Those of {a, b}, (a, b) or a|b.
  std::vector<Operand> Elements = {};
};

struct Instruction {
  void (*Run)(Thread &, const Instruction &) = nullptr;
  std::string Name;
  std::optional<Operand> Guard;
  std::vector<Type> Types;
  std::bitset<std::size(Modifiers)> Has;
  std::vector<Operand> Operands;

  bool has(Modifier M) const { return Has[M.Index]; }
};

struct Opcode {
  std::string_view Name;
  /// Those that it takes, separated by spaces, besides types.
  std::string_view Modifiers;
  void (*Run)(Thread &, const Instruction &);
};

std::span<const Opcode> getIntegerOpcodes();
std::span<const Opcode> getFloatOpcodes();
std::span<const Opcode> getMemoryOpcodes();
std::span<const Opcode> getControlOpcodes();
std::span<const Opcode> getWarpOpcodes();

/// Sets the members of \p I that follow from its name. What is not known fails
/// when it is run.
void decode(Instruction &I);
std::optional<Operand> findSpecialRegister(std::string_view Name);

/// A parameter or a local variable.
struct Slot {
  size_t Offset, Size;
};

struct Function {
  std::string Name;
  std::vector<Slot> Results, Parameters;
  std::vector<Instruction> Body;
  size_t Registers = 0, FrameSize = 0;
};

/// Global and constant variables have addresses of the host. Those of shared
/// ones count from the start of a block's memory, where the dynamic part lies.
struct Module {
  static constexpr size_t DynamicSharedSize = 256 << 10;

  std::map<std::string, Function> Functions;
  std::map<std::string, Operand> Variables;
  std::vector<std::span<char>> Constants;
  size_t SharedSize = DynamicSharedSize;
};

void parse(std::string_view Text, Module &M);

/// No variable asks for more.
inline constexpr size_t MaxAlignment = 1024;
char *allocate(size_t Size);

} // namespace ptx

#endif
