// The matrix instructions of a warp, with the layouts of PTX's manual.

#include "Machine.h"
#include <cstring>

using namespace ptx;

namespace {
struct Place {
  unsigned Row, Column;
};

/// A tile of 16-bit elements, of which a lane's register has two neighbours.
using Tile = std::array<std::array<uint16_t, 8>, 8>;
} // namespace

static const Operand &getElement(const Thread &T, size_t Index, size_t Number) {
  const Operand &Op = T.WaitsAt->Operands[Index];
  return Op.Kind == Operand::List ? Op.Elements[Number] : Op;
}

static size_t getLength(const Instruction &I, size_t Index) {
  return std::max<size_t>(I.Operands[Index].Elements.size(), 1);
}

static uint16_t &at(Tile &Values, unsigned Lane, unsigned Half, bool Turns) {
  unsigned Row = Lane / 4, Column = Lane % 4 * 2 + Half;
  return Turns ? Values[Column][Row] : Values[Row][Column];
}

static Tile gather(const Group &Lanes, size_t Index, size_t Number,
                   bool Turns) {
  Tile Values;
  for (const Thread *T : Lanes)
    for (unsigned Half : {0, 1})
      at(Values, T->getLane(), Half, Turns) =
          T->read(getElement(*T, Index, Number)) >> 16 * Half;
  return Values;
}

static void scatter(const Group &Lanes, size_t Number, Tile Values,
                    bool Turns) {
  for (Thread *T : Lanes)
    T->write(getElement(*T, 0, Number),
             at(Values, T->getLane(), 0, Turns) |
                 Bits(at(Values, T->getLane(), 1, Turns)) << 16);
}

static void loadOrStore(const Group &Lanes, const Instruction &I) {
  bool Stores = I.Name.starts_with("st");
  // A result may be the register of an address.
  std::vector<char *> Rows;
  for (unsigned Row = 0; Row != 8 * getLength(I, Stores); ++Row)
    Rows.push_back(
        locate(*Lanes[Row], I.Operands[!Stores], 16, I.has("shared")));
  for (size_t Number = 0; Number != getLength(I, Stores); ++Number) {
    Tile Values = Stores ? gather(Lanes, 1, Number, I.has("trans")) : Tile();
    for (unsigned Row = 0; Row != 8; ++Row) {
      char *Memory = Rows[8 * Number + Row];
      if (Stores)
        std::memcpy(Memory, &Values[Row], 16);
      else
        std::memcpy(&Values[Row], Memory, 16);
    }
    if (!Stores)
      scatter(Lanes, Number, Values, I.has("trans"));
  }
}

/// Operand \p Index of an m16n8 product is A, B or a sum. A register of A or B
/// has neighbours along K, and four lanes share a row of A or a column of B.
static Place place(size_t Index, unsigned Lane, unsigned Element, Type Ty) {
  unsigned InRegister = std::max(32 / Ty.Width, 1U);
  unsigned Register = Element / InRegister;
  unsigned K = Lane % 4 * InRegister + Element % InRegister;
  if (Index == 1)
    return {Lane / 4 + Register % 2 * 8, K + Register / 2 * 4 * InRegister};
  if (Index == 2)
    return {K + Register * 4 * InRegister, Lane / 4};
  return {Lane / 4 + Element / 2 * 8, Lane % 4 * 2 + Element % 2};
}

static void multiply(const Group &Lanes, const Instruction &I) {
  // By the index of the operand, the row and the column.
  double Values[4][32][32] = {};
  for (size_t Index : {1, 2, 3}) {
    Type Ty = I.Types[Index];
    unsigned InRegister = std::max(32 / Ty.Width, 1U);
    for (const Thread *T : Lanes) {
      for (unsigned E = 0; E != getLength(I, Index) * InRegister; ++E) {
        Bits Value = Ty.getLane(T->read(getElement(*T, Index, E / InRegister)),
                                E % InRegister);
        auto [Row, Column] = place(Index, T->getLane(), E, Ty);
        Values[Index][Row][Column] = Ty.Kind == Type::Float
                                         ? Ty.toFloat(Value)
                                         : double(Ty.toInteger(Value));
      }
    }
  }
  Type Ty = I.Types[0];
  size_t InRegister = 4 / getLength(I, 0);
  for (Thread *T : Lanes) {
    Bits Registers[4] = {};
    for (unsigned E = 0; E != 4; ++E) {
      auto [Row, Column] = place(0, T->getLane(), E, Ty);
      double Sum = Values[3][Row][Column];
      for (unsigned K = 0; K != 32; ++K)
        Sum += Values[1][Row][K] * Values[2][K][Column];
      Registers[E / InRegister] |=
          (Ty.Kind == Type::Float ? Ty.fromFloat(Sum) : Bits(Integer(Sum)))
          << E % InRegister * Ty.Width;
    }
    for (size_t Number = 0; Number != getLength(I, 0); ++Number)
      T->write(getElement(*T, 0, Number), Registers[Number]);
  }
}

void ptx::completeMatrixOperation(const Group &Lanes) {
  const Instruction &I = *Lanes[0]->WaitsAt;
  if (Lanes.size() != WarpSize)
    fail("'" + I.Name + "' lacks some lanes of its warp");
  if (I.Name.starts_with("mma"))
    multiply(Lanes, I);
  else if (I.Name.starts_with("mov"))
    scatter(Lanes, 0, gather(Lanes, 1, 0, /*Turns=*/false), /*Turns=*/true);
  else
    loadOrStore(Lanes, I);
}
