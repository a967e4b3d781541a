//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Merges the diagnostics of the compilations of a file for several GPUs, so
/// that what they share is printed once.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_OFFLOADMESSAGES_H
#define LLVM_CLANG_LIB_DRIVER_OFFLOADMESSAGES_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/SmallVector.h"
#include <string>

namespace clang::driver {
class Command;
class Compilation;
class JobList;

class OffloadMessages {
public:
  explicit OffloadMessages(const Compilation &C) : C(C) {}

  /// Has \p Jobs write their diagnostics as records, if they are for more than
  /// one GPU or the user asks for records.
  void capture(const JobList &Jobs);

  bool isCaptured(const Command &Job) const;

  /// Whether no further job should start.
  static bool isInterrupted();

  /// Gives out what the jobs have said. After an interrupt, it ends the
  /// process.
  void finish();

private:
  struct Capture {
    const Command *Job;
    std::string File;
  };

  const Compilation &C;
  SmallVector<Capture> Captures;
};

} // namespace clang::driver

#endif // LLVM_CLANG_LIB_DRIVER_OFFLOADMESSAGES_H
