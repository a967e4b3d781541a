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
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringMap.h"
#include <memory>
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
  static std::unique_ptr<Target> create(const TargetInfo &Info, StringRef CPU,
                                        llvm::StringMap<bool> Features);
  virtual ~Target() = default;

  /// Evaluates an expression of target features.
  bool has(StringRef Expression) const;

  /// A null requirement is always met.
  bool meets(const Requirement *R) const { return !R || evaluate(*R); }

  /// Whether a call of the builtin is accepted.
  bool supports(const BuiltinInfo &Builtin) const {
    return meets(Builtin.Requires) &&
           (!isSpecific() || meets(Builtin.BackendRequires));
  }

  /// False where the code is for no GPU in particular, as in a library of
  /// bitcode.
  bool isSpecific() const { return !CPU.empty(); }

  StringRef getCPU() const { return CPU; }
  const llvm::StringMap<bool> &getFeatures() const { return Features; }
  virtual std::optional<unsigned> getWaveSize() const = 0;

  /// These are 0 unless the target is an NVIDIA GPU.
  virtual unsigned getSM() const { return 0; }
  virtual unsigned getPTX() const { return 0; }

  /// Some of \p Requirements must not be met.
  Shortfall explain(ArrayRef<const Requirement *> Requirements) const;

protected:
  Target(StringRef CPU, llvm::StringMap<bool> Features)
      : CPU(CPU), Features(std::move(Features)) {}

  std::string CPU;
  llvm::StringMap<bool> Features;

private:
  bool evaluate(const Requirement &R) const;
  /// Whether the fields of \p R that are for this vendor hold.
  virtual bool hasVersion(const Requirement &R) const = 0;
  virtual StringRef getArchName() const = 0;
  virtual Shortfall describe(ArrayRef<const Requirement *> All) const = 0;

  mutable llvm::DenseMap<const Requirement *, bool> Results;
};

std::unique_ptr<Target> createNVPTXTarget(StringRef CPU,
                                          llvm::StringMap<bool> Features);
std::unique_ptr<Target> createAMDGPUTarget(StringRef CPU,
                                           llvm::StringMap<bool> Features);

/// Returns the digits in the name of an AMD GPU, as in 0x90a, or else 0.
unsigned getGFXNumber(StringRef CPU);

/// Names the AMD GPUs that qualify, as in "gfx908 or gfx11 and later".
std::string describeAMDGPUs(llvm::function_ref<bool(StringRef)> Qualifies);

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
