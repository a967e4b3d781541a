//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Says what an instruction does for synchronization, whether it is an ordinary
/// one, an intrinsic or inline assembly. No check knows an opcode.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_ANALYSIS_GPUSYNC_EFFECTS_H
#define LLVM_LIB_ANALYSIS_GPUSYNC_EFFECTS_H

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/Instruction.h"
#include <vector>

namespace llvm::gpusync {

/// The kinds of asynchronous work, each with waits of its own.
enum class Queue : uint8_t {
  None,
#define QUEUE(Id, Word, Work, Commit, Wait) Id,
#include "Queues.def"
};

struct QueueNames {
  StringRef Word, Work, Commit, Wait;
};
const QueueNames &getNames(Queue Q);

/// How a shuffle finds its source lane.
enum class Shuffle : uint8_t { None, Index, Up, Down, Butterfly, Bytes };

struct Address {
  /// Null if there is no address, and poison if it is not known.
  const Value *Base = nullptr;
  int64_t Offset = 0;
  /// What it points into, or null. Kernel finds it.
  const Value *Object = nullptr;

  explicit operator bool() const { return Base; }
};

struct Effect {
  enum KindTy : uint8_t {
    /// It may do anything, and wait for anything.
    Unknown,
    /// Reads From and writes To.
    Access,
    /// The threads of a block meet, or Count of them.
    Barrier,
    /// The lanes in Mask meet, or all of them.
    Warp,
    /// Starts work in a queue that reads From, and writes To or Results.
    Start,
    Commit,
    /// Waits until at most Count groups of a queue are pending.
    Wait,
    /// Tells an mbarrier to expect Bytes.
    Expect,
    /// Any other operation on an mbarrier. With a Count, it initializes it.
    Signal,
    /// Orders memory accesses, or with a queue, orders them before its work.
    Fence,
    /// The statement reads Results, which it has produced itself.
    Use,
    /// Count cycles pass.
    Idle,
    /// The backend moves nothing across it.
    Pin,
    /// Changes the number of registers.
    Registers,
    /// Results are Data, or else the lane or the thread's x index.
    Move,
  } Kind;
  const Instruction *Inst;
  Queue In = Queue::None;
  Shuffle Mode = Shuffle::None;

  /// All lanes of a warp must run this very instruction.
  bool IsAligned = false;
  /// It computes with the registers of every lane.
  bool IsCollective = false;
  /// A predicate may skip it.
  bool IsGuarded = false;
  /// A barrier that does not order memory.
  bool IsUnfenced = false;
  /// An atomic or a volatile access.
  bool IsAtomic = false;
  /// Its scope is the block, or narrower.
  bool IsBlockScope = false;
  /// It involves other blocks of the cluster.
  bool IsRemote = false;
  bool IsLane = false;

  Address From = {}, To = {}, MBarrier = {}, TensorMap = {};
  /// These are null if absent, and poison if not known.
  const Value *Bytes = nullptr, *Count = nullptr, *Mask = nullptr,
              *Lane = nullptr, *Clamp = nullptr, *Data = nullptr;
  /// What From and To must be multiples of.
  unsigned Alignment = 1;
  SmallVector<const Value *, 1> Results = {};

  void print(raw_ostream &OS) const;
};

/// Appends what \p I does, in order.
void collectEffects(const Instruction &I, std::vector<Effect> &Effects);

/// Returns the value of \p V if it is a number.
std::optional<uint64_t> getNumber(const Value *V);

/// Returns the operand that \p V is an unchanged copy of, if \p V is a result
/// of a call that only orders it: of a pin, or of assembly that is tied to it.
const Value *getTiedOperand(const Value *V);

/// Whether \p I is assembly that has \p V as an operand, and never names it.
bool isNamelessOperand(const Instruction &I, const Value *V);

} // namespace llvm::gpusync

#endif // LLVM_LIB_ANALYSIS_GPUSYNC_EFFECTS_H
