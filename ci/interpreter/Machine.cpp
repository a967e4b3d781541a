// Lets the threads of a launch take turns.

#include "Machine.h"
#include <cstdio>
#include <cstring>
#include <list>
#include <random>

using namespace ptx;

void ptx::fail(const std::string &Message) {
  std::fflush(stdout);
  std::fprintf(stderr, "error: PTX interpreter: %s\n", Message.c_str());
  std::_Exit(70);
}

char *ptx::allocate(size_t Size) {
  return static_cast<char *>(
      std::aligned_alloc(MaxAlignment, (Size | (MaxAlignment - 1)) + 1));
}

Block::Block(const Launch &Owner, unsigned Number)
    : Owner(Owner), Number(Number), Shared(Owner.Program.SharedSize) {
  for (unsigned I = 0; I != Owner.Threads.getCount(); ++I) {
    Frame &First =
        Threads.emplace_back(*this, I).Stack.emplace_back(Owner.Kernel);
    // What a program forgets to set should not look right by chance.
    std::memset(First.Variables.get(), 0xa5, Owner.Kernel.FrameSize);
    void **Argument = Owner.Arguments;
    for (auto [Offset, Size] : Owner.Kernel.Parameters)
      std::memcpy(First.Variables.get() + Offset, *Argument++, Size);
  }
}

static bool canRun(const Thread &T) { return !T.Stack.empty() && !T.WaitsAt; }

static void runFor(Thread &T, unsigned Steps) {
  for (; Steps && canRun(T); --Steps, ++T.Clock) {
    Frame &Top = T.Stack.back();
    const Instruction &I = Top.Code->Body[Top.Next++];
    if (!I.Guard || T.read(*I.Guard))
      I.Run(T, I);
  }
}

void Launch::run() const {
  // Enough for the tests in which blocks wait for each other.
  constexpr size_t MaxResidentBlocks = 16;
  // Turns of uneven length show a sequence that should have been atomic.
  std::minstd_rand Random;
  std::list<Block> Resident;
  for (unsigned Next = 0; Next != Blocks.getCount() || !Resident.empty();) {
    while (Next != Blocks.getCount() && Resident.size() != MaxResidentBlocks)
      Resident.emplace_back(*this, Next++);
    for (Block &B : Resident) {
      for (Thread &T : B.Threads)
        runFor(T, 1 + Random() % 64);
      B.synchronize();
    }
    Resident.remove_if([&](const Block &B) {
      if (std::ranges::any_of(B.Threads, canRun))
        return false;
      for (const Thread &T : B.Threads)
        if (T.WaitsAt)
          fail(Kernel.Name + " waits for ever at '" + T.WaitsAt->Name + "'");
      return true;
    });
  }
}
