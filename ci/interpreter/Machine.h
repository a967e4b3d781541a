// The threads of a launch. They take turns on one thread of the host, so every
// instruction is atomic and memory is sequentially consistent.

#ifndef GPU_CLANG_CI_INTERPRETER_MACHINE_H
#define GPU_CLANG_CI_INTERPRETER_MACHINE_H

#include "Program.h"
#include <array>
#include <deque>
#include <memory>

namespace ptx {

inline constexpr unsigned WarpSize = 32;

struct Extent {
  std::array<unsigned, 3> Size;

  unsigned getCount() const { return Size[0] * Size[1] * Size[2]; }
  unsigned getIndex(unsigned Number, unsigned Dimension) const {
    for (unsigned I = 0; I != Dimension; ++I)
      Number /= Size[I];
    return Number % Size[Dimension];
  }
};

struct Launch {
  const Module &Program;
  const Function &Kernel;
  Extent Blocks, Threads;
  void **Arguments;

  void run() const;
};

struct Memory : std::unique_ptr<char, decltype(&std::free)> {
  explicit Memory(size_t Size) : unique_ptr(allocate(Size), std::free) {}
};

struct Frame {
  explicit Frame(const Function &Code)
      : Code(&Code), Registers(Code.Registers), Variables(Code.FrameSize) {}

  const Function *Code;
  size_t Next = 0;
  std::vector<Bits> Registers;
  Memory Variables;
};

struct Block;

class Thread {
public:
  Thread(Block &Owner, unsigned Number) : Owner(Owner), Number(Number) {}

  Block &Owner;
  const unsigned Number;
  /// Empty once the thread has left the kernel.
  std::vector<Frame> Stack;
  /// The barrier or the warp operation at which it waits for others.
  const Instruction *WaitsAt = nullptr;
  bool Carry = false;
  uint64_t Clock = 0;

  unsigned getLane() const { return Number % WarpSize; }

  Bits read(const Operand &From) const {
    switch (From.Kind) {
    case Operand::Register:
      return (Stack.back().Registers[From.Index] ^ From.IsNegated) +
             From.Offset;
    case Operand::InFrame:
      return uintptr_t(Stack.back().Variables.get()) + From.Offset;
    case Operand::Special:
      return From.ReadSpecial(*this, From.Index);
    default:
      return From.Offset;
    }
  }
  /// Of d|p, this writes d.
  void write(const Operand &To, Bits Value) {
    if (To.Kind == Operand::List)
      write(To.Elements[0], Value);
    else if (To.Kind == Operand::Register)
      Stack.back().Registers[To.Index] = lowBits(Value, To.Width);
  }
  /// Writes the p of d|p, if there is one.
  void writeSecond(const Operand &To, bool Value) {
    if (To.Kind == Operand::List)
      write(To.Elements[1], Value);
  }
};

struct Block {
  Block(const Launch &Owner, unsigned Number);

  const Launch &Owner;
  const unsigned Number;
  Memory Shared;
  std::deque<Thread> Threads;
  /// For each barrier, the threads that have arrived and have not waited.
  std::array<unsigned, 16> Arrivals = {};

  /// Completes the barriers and the warp operations that everyone has reached.
  void synchronize();
};

using Group = std::vector<Thread *>;

/// Runs the mma, ldmatrix, stmatrix or movmatrix at which \p Lanes wait.
void completeMatrixOperation(const Group &Lanes);

/// Returns the host's address for an access of \p Size bytes.
char *locate(Thread &T, const Operand &Address, size_t Size, bool IsShared);

/// Compares as setp does, and applies its second operation.
void finishComparison(Thread &T, const Instruction &I, unsigned Lanes,
                      std::partial_ordering (*Compare)(const Instruction &,
                                                       Bits, Bits));
/// The operation of an atomic or a reduction.
Integer combine(const Instruction &I, Integer Old, Integer Value);

/// Runs a function that the CUDA driver supplies, such as malloc.
uint64_t callDriver(const std::string &Name, std::span<const uint64_t> Args);

} // namespace ptx

#endif
