//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Warns about an operand of s_waitcnt that is laid out for another generation.
/// A counter whose bits are all set is not waited for, so the usual constants
/// have all the bits of two counters set.
///
//===----------------------------------------------------------------------===//

#include "Argument.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using namespace clang::gpu;

namespace {
struct Layout {
  StringRef Generations;
  unsigned FirstGPU;
  /// The bits of each counter, which need not be adjacent.
  std::array<uint16_t, 3> Masks;

  unsigned countIdleCounters(uint16_t Value) const {
    return llvm::count_if(Masks, [&](auto M) { return (Value & M) == M; });
  }
  bool hasStrayBits(uint16_t Value) const {
    return Value & ~(Masks[0] | Masks[1] | Masks[2]);
  }
};
} // namespace

static constexpr StringRef Counters[] = {"vmcnt", "expcnt", "lgkmcnt"};
static constexpr Layout Layouts[] = {
    {"gfx11", 0x1100, {0xfc00, 0x0007, 0x03f0}},
    {"gfx10", 0x1000, {0xc00f, 0x0070, 0x3f00}},
    {"gfx9", 0x900, {0xc00f, 0x0070, 0x0f00}},
    {"gfx8", 0x600, {0x000f, 0x0070, 0x0f00}}};

/// Gathers the bits of \p Value that lie under \p Mask.
static unsigned extract(uint16_t Value, uint16_t Mask) {
  unsigned Count = 0;
  for (unsigned Bit = 0; Mask; Mask &= Mask - 1, ++Bit)
    Count |= (Value >> llvm::countr_zero(Mask) & 1) << Bit;
  return Count;
}

/// The inverse of extract(). A count that does not fit does not wait.
static uint16_t deposit(unsigned Count, uint16_t Mask) {
  if (Count >> llvm::popcount(Mask))
    return Mask;
  uint16_t Value = 0;
  for (; Mask; Mask &= Mask - 1, Count >>= 1)
    Value |= (Count & 1) << llvm::countr_zero(Mask);
  return Value;
}

static std::string spell(uint16_t Value, const Layout &L) {
  SmallVector<std::string> Waits;
  for (auto [Name, Mask] : llvm::zip_equal(Counters, L.Masks))
    if ((Value & Mask) != Mask)
      Waits.push_back(llvm::formatv("{0}({1})", Name, extract(Value, Mask)));
  return llvm::join(Waits, " ");
}

void gpu::checkWaitCounts(CheckContext &C, const Argument &Arg) {
  std::optional<int64_t> Given = evaluateInteger(Arg.Value, C.Ctx);
  unsigned Number = C.GPU ? getGFXNumber(C.GPU->getCPU()) : 0;
  if (!Given || !Number)
    return;
  uint16_t Value = *Given;
  const Layout &Own = *llvm::find_if(
      Layouts, [&](const Layout &L) { return Number >= L.FirstGPU; });
  const auto *Other = llvm::find_if(Layouts, [&](const Layout &L) {
    return L.countIdleCounters(Value) == 2 && !L.hasStrayBits(Value);
  });
  if (Own.countIdleCounters(Value) > Own.hasStrayBits(Value) ||
      Other == std::end(Layouts))
    return;

  uint16_t Meant = 0;
  for (auto [From, To] : llvm::zip_equal(Other->Masks, Own.Masks))
    Meant |= (Value & From) == From ? To : deposit(extract(Value, From), To);
  C.report(Arg.Expected.Stops, Arg.Value->getSourceRange(),
           diag::warn_gpu_wait_count)
      << llvm::formatv("{0:x}", Value).str() << spell(Value, *Other)
      << Other->Generations << spell(Value, Own) << C.GPU->getCPU()
      << llvm::formatv("{0:x}", Meant).str();
}
