// The instructions that move values, whatever their type. A generic address is
// an address of the host.

#include "Machine.h"
#include <cstring>

using namespace ptx;

static std::span<const Operand> getElements(const Operand &Op) {
  return Op.Kind == Operand::List ? std::span(Op.Elements) : std::span(&Op, 1);
}

char *ptx::locate(Thread &T, const Operand &Address, size_t Size,
                  bool IsShared) {
  uint64_t Value = T.read(Address);
  const Frame &Own = T.Stack.back();
  const std::string &Name = Own.Code->Body[Own.Next - 1].Name;
  if (Value % Size)
    fail("'" + Name + "' has a misaligned address");
  if (!IsShared)
    return reinterpret_cast<char *>(Value);
  if (uint32_t(Value) + Size > T.Owner.Owner.Program.SharedSize)
    fail("'" + Name + "' is beyond shared memory");
  return T.Owner.Shared.get() + uint32_t(Value);
}

static char *locate(Thread &T, const Instruction &I, const Operand &Address,
                    size_t Size) {
  return locate(T, Address, Size, I.has("shared"));
}

/// A copy is complete at once, so a wait that is missing goes unnoticed.
static void copyAsync(Thread &T, const Instruction &I) {
  if (!I.has("shared"))
    return;
  size_t Size = T.read(I.Operands[2]);
  size_t Read = I.Operands.size() > 3 ? size_t(T.read(I.Operands[3])) : Size;
  char *To = locate(T, I.Operands[0], Size, /*IsShared=*/true);
  std::memset(To, 0, Size);
  std::memcpy(To, locate(T, I.Operands[1], Size, /*IsShared=*/false), Read);
}

static Bits get(const char *From, size_t Size) {
  Bits Value = 0;
  std::memcpy(&Value, From, Size);
  return Value;
}

static void put(char *To, Bits Value, size_t Size) {
  std::memcpy(To, &Value, Size);
}

static void load(Thread &T, const Instruction &I) {
  Type Ty = I.Types[0];
  std::span<const Operand> Results = getElements(I.Operands[0]);
  const char *From =
      locate(T, I, I.Operands[1], Ty.getBytes() * Results.size());
  for (const Operand &Result : Results) {
    Bits Value = get(From, Ty.getBytes());
    T.write(Result, Ty.Kind == Type::Signed ? Ty.toInteger(Value) : Value);
    From += Ty.getBytes();
  }
}

static void store(Thread &T, const Instruction &I) {
  size_t Size = I.Types[0].getBytes();
  std::span<const Operand> Values = getElements(I.Operands[1]);
  char *To = locate(T, I, I.Operands[0], Size * Values.size());
  for (const Operand &Value : Values) {
    put(To, T.read(Value), Size);
    To += Size;
  }
}

static bool contains(const char *Start, size_t Size, uint64_t Address) {
  return Address - uintptr_t(Start) < Size;
}

static bool isShared(const Thread &T, uint64_t Address) {
  return contains(T.Owner.Shared.get(), T.Owner.Owner.Program.SharedSize,
                  Address);
}

static Bits addFloats(Type Ty, Bits A, Bits B, bool Flushes) {
  auto Flush = [&](Bits X) { return Flushes ? Ty.flushDenormal(X) : X; };
  Bits Sum = 0;
  for (unsigned Lane = 0; Lane != Ty.Lanes; ++Lane)
    Sum |= Flush(Ty.fromFloat(Ty.toFloat(Flush(Ty.getLane(A, Lane))) +
                              Ty.toFloat(Flush(Ty.getLane(B, Lane)))))
           << Lane * Ty.Width;
  return Sum;
}

template <bool HasResult> static void update(Thread &T, const Instruction &I) {
  Type Ty = I.Types[0];
  if (Ty.Kind == Type::Float && !I.has("add"))
    fail("the instruction '" + I.Name + "' is not known");
  std::span<const Operand> Values = getElements(I.Operands[HasResult + 1]);
  char *Object =
      locate(T, I, I.Operands[HasResult], Ty.getBytes() * Values.size());
  for (size_t Index = 0; Index != Values.size();
       ++Index, Object += Ty.getBytes()) {
    Bits Old = get(Object, Ty.getBytes()), Value = T.read(Values[Index]), New;
    if (I.has("cas"))
      New = Old == lowBits(Value, Ty.Width) ? T.read(I.Operands[3]) : Old;
    else if (Ty.Kind == Type::Float)
      New = addFloats(Ty, Old, Value,
                      Ty.Width == 32 && !isShared(T, uintptr_t(Object)));
    else
      New = combine(I, Ty.toInteger(Old), Ty.toInteger(Value));
    put(Object, New, Ty.getBytes());
    if (HasResult)
      T.write(getElements(I.Operands[0])[Index], Old);
  }
}

/// Also packs and unpacks, as in mov.b64 {low, high}, value.
static void move(Thread &T, const Instruction &I) {
  unsigned Width = I.Types[0].Width * I.Types[0].Lanes, Shift = 0;
  std::span<const Operand> To = getElements(I.Operands[0]),
                           From = getElements(I.Operands[1]);
  Bits Value = 0;
  for (const Operand &Part : From) {
    Value |= lowBits(T.read(Part), Width / From.size()) << Shift;
    Shift += Width / From.size();
  }
  for (const Operand &Part : To) {
    T.write(Part, Value);
    Value >>= Width / To.size() % 128;
  }
}

static void convertAddress(Thread &T, const Instruction &I) {
  uint64_t Base = I.has("shared") ? uintptr_t(T.Owner.Shared.get()) : 0;
  T.write(I.Operands[0], T.read(I.Operands[1]) + (I.has("to") ? -Base : Base));
}

static void testSpace(Thread &T, const Instruction &I) {
  uint64_t Address = T.read(I.Operands[1]);
  bool IsLocal = std::ranges::any_of(T.Stack, [&](const Frame &F) {
    return contains(F.Variables.get(), F.Code->FrameSize, Address);
  });
  bool IsConstant = std::ranges::any_of(
      T.Owner.Owner.Program.Constants,
      [&](std::span<char> C) { return contains(C.data(), C.size(), Address); });
  T.write(I.Operands[0],
          I.has("shared")  ? isShared(T, Address)
          : I.has("local") ? IsLocal
          : I.has("const") ? IsConstant
                           : !IsLocal && !IsConstant && !isShared(T, Address));
}

std::span<const Opcode> ptx::getMemoryOpcodes() {
  constexpr std::string_view Spaces = "global shared local const param to";
  constexpr std::string_view Access =
      "global shared local const param v2 v4 v8 weak volatile relaxed acquire "
      "release "
      "cta cluster gpu sys nc ca cg cs lu cv wb wt L1 L2";
  constexpr std::string_view Update =
      "global shared v2 v4 v8 relaxed acquire release acq_rel cta cluster gpu "
      "sys noftz "
      "add min max and or xor inc dec exch cas";
  static constexpr Opcode Table[] = {
      {"mov", "", move},
      {"selp", "",
       [](Thread &T, const Instruction &I) {
         T.write(I.Operands[0],
                 T.read(I.Operands[T.read(I.Operands[3]) ? 1 : 2]));
       }},
      {"ld", Access, load},
      {"ldu", Access, load},
      {"st", Access, store},
      {"cp", "async ca cg shared global commit_group wait_group wait_all",
       copyAsync},
      {"atom", Update, update<true>},
      {"red", Update, update<false>},
      {"cvta", Spaces, convertAddress},
      {"isspacep", Spaces, testSpace}};
  return Table;
}
