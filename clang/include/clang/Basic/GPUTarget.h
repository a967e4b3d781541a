//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The GPU that a function is compiled for: whether it meets the requirement
/// of a builtin, and how to say what it lacks.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_BASIC_GPUTARGET_H
#define LLVM_CLANG_BASIC_GPUTARGET_H

#include "clang/Basic/GPUBuiltins.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include <string>

namespace clang {
class TargetInfo;

namespace gpu {

/// Why a target does not meet some requirements, in words for a diagnostic.
struct Shortfall {
  /// In the order of the cases of err_gpu_unavailable.
  enum KindTy { Needs, Removed, Never } Kind = Needs;
  /// What is needed, where it was removed, or the architecture that never
  /// has it.
  std::string Condition;
  /// The target, in the same terms.
  std::string Actual;
  /// The PTX version that is needed, if the one in use is too old.
  unsigned PTX = 0;
  StringRef CUDARelease;
};

class Target {
public:
  /// \p CPU and \p Features are those of one function.
  Target(const TargetInfo &Info, StringRef CPU, llvm::StringMap<bool> Features);

  /// Evaluates an expression of target features.
  bool has(StringRef Expression) const;

  /// A null requirement is always met.
  bool meets(const Requirement *R) const { return !R || evaluate(*R); }

  /// Whether a call of the builtin is accepted.
  bool supports(const BuiltinInfo &Builtin) const {
    return meets(Builtin.Requires) &&
           (!isSpecific() || meets(Builtin.AlsoRequires));
  }

  /// False where the code is for no GPU in particular, as in a library of
  /// bitcode.
  bool isSpecific() const { return !CPU.empty(); }

  /// The SM version, or 0 if the target is not an NVIDIA GPU.
  unsigned getSM() const { return SM; }
  std::optional<unsigned> getWaveSize() const;

  /// Some of \p Requirements must not be met.
  Shortfall explain(ArrayRef<const Requirement *> Requirements) const;

private:
  bool evaluate(const Requirement &R) const;
  bool isRemoved(const Requirement &R) const;

  void initNVPTXVersions();
  Shortfall explainNVPTX(ArrayRef<const Requirement *> Unmet) const;
  Shortfall explainAMDGPU(ArrayRef<const Requirement *> All) const;

  bool IsNVPTX;
  std::string CPU;
  llvm::StringMap<bool> Features;
  unsigned SM = 0;
  unsigned PTX = 0;
  mutable llvm::DenseMap<const Requirement *, bool> Results;
};

/// Answers __has_builtin, if \p BuiltinID is a GPU builtin of the target.
std::optional<bool> isBuiltinAvailable(const TargetInfo &Info,
                                       unsigned BuiltinID);

/// Joins \p Items as in "a, b or c".
std::string joinAlternatives(ArrayRef<std::string> Items);

/// Spells version 78 as "7.8".
std::string formatPTXVersion(unsigned Version);

} // namespace gpu
} // namespace clang

#endif // LLVM_CLANG_BASIC_GPUTARGET_H
