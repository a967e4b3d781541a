//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A CUDA or HIP file is compiled once for each GPU and once for the host. This
/// collects what those compilations print, so that a message which several of
/// them have is printed once.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_OFFLOADMESSAGES_H
#define LLVM_CLANG_LIB_DRIVER_OFFLOADMESSAGES_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/SmallVector.h"
#include <string>

namespace clang::driver {
class Command;
class JobList;

class OffloadMessages {
public:
  /// Redirects the messages of \p Jobs, if they are for more than one GPU.
  void capture(const JobList &Jobs);

  /// Whether the messages of \p Job are collected.
  bool isCaptured(const Command &Job) const;

  /// Prints what the jobs have said, and forgets them.
  void print(raw_ostream &OS);

private:
  struct Capture {
    const Command *Job;
    std::string File;
  };
  SmallVector<Capture> Captures;
};

} // namespace clang::driver

#endif // LLVM_CLANG_LIB_DRIVER_OFFLOADMESSAGES_H
