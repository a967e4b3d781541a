//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Computes values for each thread of a sample launch. A uniformity analysis
/// says that a value may differ between threads; a warning needs two threads
/// for which it does.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_ANALYSIS_GPUSYNC_THREADS_H
#define LLVM_LIB_ANALYSIS_GPUSYNC_THREADS_H

#include "Kernel.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/IR/Operator.h"
#include <map>

namespace llvm::gpusync {

/// A value in each thread of the first block. A pointer is its distance from
/// the start of its object.
struct PerThread {
  enum Caveat : unsigned {
    /// It depends on a parameter or on memory, for which a sample stands.
    Sampled = 1,
    /// It is a hash, so that only equality between threads has a meaning.
    Hashed = 2,
    /// It holds in the first iteration of a loop.
    FirstPass = 4,
    /// It depends on the y or z index, and so on the shape of the block.
    Shaped = 8,
  };

  /// Has one element if the threads agree.
  SmallVector<uint64_t, 1> Values;
  unsigned Caveats = 0;

  uint64_t operator[](unsigned Thread) const {
    return Values[Values.size() == 1 ? 0 : Thread];
  }
};

/// The threads that run a block of code.
struct ActiveThreads {
  BitVector Set;
  unsigned Caveats = 0;
  /// A condition on the way could not be computed, and may keep more out.
  bool IsUpperBound = false;

  /// Whether the set holds in every launch with a block of this size.
  bool isExact(unsigned Allowed = PerThread::FirstPass) const {
    return !IsUpperBound && !(Caveats & ~Allowed);
  }
};

/// Returns the value that a branch or a switch tests, or else null.
const Value *getCondition(const Instruction &Terminator);
/// Returns where \p Terminator goes if its condition is \p Value.
const BasicBlock *getSuccessor(const Instruction &Terminator, uint64_t Value);
/// Whether \p V reads the index of the block, in any dimension.
bool isBlockIndex(const Value *V);

class Threads {
public:
  /// Each stands for all the numbers that only the launch decides.
  static constexpr uint64_t Samples[] = {1, 37, 100};

  explicit Threads(const Kernel &K);

  unsigned size() const { return Size; }
  unsigned getWarpSize() const { return WarpSize; }

  /// False if all threads of a block surely agree on \p V.
  bool mayDiffer(const Value *V) const { return Differing.contains(V); }

  /// Returns the value that \p V has in \p Block, or null if it is not known.
  const PerThread *evaluate(const Value *V, const BasicBlock *Block,
                            uint64_t Sample = Samples[0]);

  const ActiveThreads &getActive(const BasicBlock *Block,
                                 uint64_t Sample = Samples[0]);

private:
  using Result = std::optional<PerThread>;

  void findDiffering();
  template <typename Fn> PerThread generate(unsigned Caveats, Fn Compute) const;
  Result compute(const Value *V, uint64_t Sample);
  Result computeCall(const CallBase &Call, uint64_t Sample);
  Result computeLoad(const LoadInst &Load, uint64_t Sample);
  Result computeAddress(const GEPOperator &GEP, uint64_t Sample);
  Result computeOperator(const Operator &Op, uint64_t Sample);
  const PerThread *evaluateOperand(const User &U, const Value *V,
                                   uint64_t Sample);
  PerThread getIndex(unsigned Dimension) const;
  PerThread getExtent(unsigned Dimension) const;
  PerThread getLane() const;

  const Kernel &K;
  unsigned Size, Width, WarpSize;
  unsigned Depth = 0;
  DenseSet<const Value *> Differing;
  std::map<std::pair<const Value *, uint64_t>, Result> Known;
  std::map<std::pair<const BasicBlock *, uint64_t>, ActiveThreads> Active;
};

} // namespace llvm::gpusync

#endif // LLVM_LIB_ANALYSIS_GPUSYNC_THREADS_H
