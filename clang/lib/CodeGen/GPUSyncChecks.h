//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs LLVM's checks across statements in the optimizer, and gives their
/// findings places and warning flags. Without -g, the code carries places only
/// until the checks have run.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_GPUSYNCCHECKS_H
#define LLVM_CLANG_LIB_CODEGEN_GPUSYNCCHECKS_H

#include "clang/Basic/SourceLocation.h"

namespace llvm {
class CallBase;
class DILocation;
class Instruction;
class PassBuilder;
class TargetMachine;
struct GPUSyncFinding;
} // namespace llvm

namespace clang {
class GCCAsmStmt;

namespace CodeGen {
class CodeGenFunction;
class CodeGenModule;

class GPUSyncChecks {
public:
  /// Returns null if no finding would be shown.
  static std::unique_ptr<GPUSyncChecks> create(CodeGenModule &CGM);

  /// Whether the module has debug locations only for the sake of the checks.
  bool ownsLocations() const { return OwnsLocations; }

  /// Attaches to \p Call what \p S does.
  void describe(CodeGenFunction &CGF, const GCCAsmStmt &S,
                llvm::CallBase &Call);

  void registerCallbacks(llvm::PassBuilder &PB, llvm::TargetMachine *TM);

  void report(const llvm::GPUSyncFinding &Finding);

private:
  explicit GPUSyncChecks(CodeGenModule &CGM);

  SourceLocation locate(const llvm::DILocation *Place) const;

  CodeGenModule &CGM;
  bool OwnsLocations;
  bool WantsPossible;
};

} // namespace CodeGen
} // namespace clang

#endif // LLVM_CLANG_LIB_CODEGEN_GPUSYNCCHECKS_H
