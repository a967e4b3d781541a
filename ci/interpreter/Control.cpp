// Branches and calls.

#include "Machine.h"
#include <cstring>

using namespace ptx;

namespace {
/// The operands of 'call (results), callee, (arguments), prototype'.
struct Call {
  std::span<const Operand> Results, Arguments;
  const Function *Callee;

  Call(const Thread &T, const Instruction &I) {
    std::span<const Operand> Rest = I.Operands;
    if (Rest[0].Kind == Operand::List) {
      Results = Rest[0].Elements;
      Rest = Rest.subspan(1);
    }
    Callee = reinterpret_cast<const Function *>(uintptr_t(T.read(Rest[0])));
    if (!Callee)
      fail("a null pointer is called");
    if (Rest.size() > 1)
      Arguments = Rest[1].Elements;
  }
};
} // namespace

static void *getAddress(const Thread &T, const Operand &Parameter) {
  return reinterpret_cast<void *>(uintptr_t(T.read(Parameter)));
}

static void call(Thread &T, const Instruction &I) {
  Call C(T, I);
  const std::vector<Slot> &Parameters = C.Callee->Parameters;
  if (Parameters.size() != C.Arguments.size())
    fail(C.Callee->Name + " is called with other arguments than it takes");
  if (C.Callee->Body.empty()) {
    std::vector<uint64_t> Values(Parameters.size());
    for (size_t Index = 0; Index != Values.size(); ++Index)
      std::memcpy(&Values[Index], getAddress(T, C.Arguments[Index]),
                  std::min(Parameters[Index].Size, sizeof(uint64_t)));
    uint64_t Result = callDriver(C.Callee->Name, Values);
    if (!C.Results.empty())
      std::memcpy(getAddress(T, C.Results[0]), &Result,
                  C.Callee->Results[0].Size);
    return;
  }
  Frame New(*C.Callee);
  std::memset(New.Variables.get(), 0xa5, C.Callee->FrameSize);
  for (size_t Index = 0; Index != Parameters.size(); ++Index)
    std::memcpy(New.Variables.get() + Parameters[Index].Offset,
                getAddress(T, C.Arguments[Index]), Parameters[Index].Size);
  T.Stack.push_back(std::move(New));
}

static void leave(Thread &T, const Instruction &) {
  Frame Done = std::move(T.Stack.back());
  T.Stack.pop_back();
  if (T.Stack.empty())
    return;
  const Frame &Caller = T.Stack.back();
  for (const Operand &Result :
       Call(T, Caller.Code->Body[Caller.Next - 1]).Results) {
    auto [Offset, Size] = Done.Code->Results.at(0);
    std::memcpy(getAddress(T, Result), Done.Variables.get() + Offset, Size);
  }
}

static void doNothing(Thread &, const Instruction &) {}

std::span<const Opcode> ptx::getControlOpcodes() {
  static constexpr Opcode Table[] = {
      {"bra", "uni",
       [](Thread &T, const Instruction &I) {
         T.Stack.back().Next = I.Operands[0].Offset;
       }},
      {"call", "uni", call},
      {"ret", "uni", leave},
      {"exit", "", [](Thread &T, const Instruction &) { T.Stack.clear(); }},
      {"trap", "",
       [](Thread &T, const Instruction &) {
         fail(T.Stack.back().Code->Name + " has trapped");
       }},
      {"membar", "cta gl sys", doNothing},
      {"fence", "sc acq_rel acquire release cta cluster gpu sys", doNothing},
      {"nanosleep", "", doNothing}};
  return Table;
}
