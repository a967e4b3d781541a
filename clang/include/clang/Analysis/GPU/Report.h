//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Collects the faults of GPU code, and emits each once, in source order.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_ANALYSIS_GPU_REPORT_H
#define LLVM_CLANG_ANALYSIS_GPU_REPORT_H

#include "clang/Analysis/GPU/Environment.h"
#include "clang/Analysis/GPU/Fault.h"
#include "clang/Analysis/GPU/Reach.h"

namespace clang::gpu {

class Report {
public:
  explicit Report(Environment &Owner) : Owner(Owner) {}

  /// Adds \p F if it counts at \p Where. An error that the optimizer may yet
  /// remove becomes a warning.
  void add(Fault F, Reach Where = Reach::Certain);

  /// Moves the faults of \p Other here.
  void takeFrom(Report &Other);

  bool empty() const { return Entries.empty(); }
  bool hasErrors() const;

  /// Emits what has been added, and forgets it.
  void emit();

private:
  struct Entry {
    Fault F;
    bool IsGuarded;
  };

  Environment &Owner;
  std::vector<Entry> Entries;
};

/// Returns the words of the diagnostic of \p F, without its notes.
std::string getMessage(const Fault &F, DiagnosticsEngine &Diags);

/// Whether the flags and pragmas in force make \p F an error.
bool isError(const Fault &F, const DiagnosticsEngine &Diags);

} // namespace clang::gpu

#endif // LLVM_CLANG_ANALYSIS_GPU_REPORT_H
