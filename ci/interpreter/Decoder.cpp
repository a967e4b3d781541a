// Finds the code that runs an instruction.

#include "Machine.h"
#include <ranges>

using namespace ptx;

static std::vector<std::string_view> split(std::string_view Text, char At) {
  std::vector<std::string_view> Parts;
  for (auto Part : std::views::split(Text, At))
    Parts.emplace_back(Part.begin(), Part.end());
  return Parts;
}

static bool takes(const Opcode &Row, std::string_view Name) {
  // A qualifier such as L1::evict_last or shared::cta refines its first word.
  return std::ranges::count(split(Row.Modifiers, ' '), split(Name, ':')[0]) &&
         !Name.ends_with("::cluster");
}

void ptx::decode(Instruction &I) {
  std::vector<std::string_view> Words = split(I.Name, '.'), Rest;
  for (std::string_view Word : Words | std::views::drop(1)) {
    const auto *Known = std::ranges::find(Modifiers, split(Word, ':')[0]);
    if (Known != std::end(Modifiers))
      I.Has.set(Known - Modifiers);
    if (std::optional<Type> T = Type::parse(Word))
      I.Types.push_back(*T);
    else
      Rest.push_back(Word);
  }

  bool IsFloat = std::ranges::count(I.Types, Type::Float, &Type::Kind);
  I.Run = [](Thread &, const Instruction &I) {
    fail("the instruction '" + I.Name + "' is not known");
  };
  for (std::span<const Opcode> Table :
       {IsFloat ? getFloatOpcodes() : getIntegerOpcodes(), getMemoryOpcodes(),
        getControlOpcodes(), getWarpOpcodes()})
    for (const Opcode &Row : Table)
      if (Row.Name == Words[0] &&
          std::ranges::all_of(Rest, [&](auto M) { return takes(Row, M); }))
        I.Run = Row.Run;
}

std::optional<Operand> ptx::findSpecialRegister(std::string_view Name) {
  using T = const Thread &;
  static const std::map<std::string_view, uint64_t (*)(T, unsigned)> Readers = {
      {"%tid",
       [](T T, unsigned I) -> uint64_t {
         return T.Owner.Owner.Threads.getIndex(T.Number, I);
       }},
      {"%ntid",
       [](T T, unsigned I) -> uint64_t {
         return T.Owner.Owner.Threads.Size[I];
       }},
      {"%ctaid",
       [](T T, unsigned I) -> uint64_t {
         return T.Owner.Owner.Blocks.getIndex(T.Owner.Number, I);
       }},
      {"%nctaid",
       [](T T, unsigned I) -> uint64_t {
         return T.Owner.Owner.Blocks.Size[I];
       }},
      {"%laneid", [](T T, unsigned) -> uint64_t { return T.getLane(); }},
      {"%warpid",
       [](T T, unsigned) -> uint64_t { return T.Number / WarpSize; }},
      {"%lanemask_lt",
       [](T T, unsigned) -> uint64_t { return (1U << T.getLane()) - 1; }},
      {"%clock", [](T T, unsigned) { return T.Clock; }},
      {"%clock64", [](T T, unsigned) { return T.Clock; }},
      {"WARP_SZ", [](T, unsigned) -> uint64_t { return WarpSize; }}};
  std::vector<std::string_view> Words = split(Name, '.');
  auto Found = Readers.find(Words[0]);
  if (Found == Readers.end())
    return std::nullopt;
  return Operand{.Kind = Operand::Special,
                 .Index = Words.size() > 1 ? unsigned(Words[1][0] - 'x') : 0,
                 .ReadSpecial = Found->second};
}
