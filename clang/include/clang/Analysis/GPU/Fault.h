//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A mistake in GPU code that has been found and not yet reported.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_ANALYSIS_GPU_FAULT_H
#define LLVM_CLANG_ANALYSIS_GPU_FAULT_H

#include "clang/Basic/GPUBuiltins.h"
#include "clang/Basic/PartialDiagnostic.h"
#include "llvm/ADT/SmallVector.h"

namespace clang::gpu {

struct Fault {
  Stage Stops;
  /// A diagnostic and its notes. Those of the checker do not refer to the AST,
  /// so they can be emitted after it has been freed.
  SmallVector<PartialDiagnosticAt, 1> Messages;

  SourceLocation getLocation() const { return Messages.front().first; }
  unsigned getDiagID() const { return Messages.front().second.getDiagID(); }
  bool stopsCodeGen() const { return Stops <= Stage::EmittedError; }
};

using FaultList = SmallVector<Fault, 0>;

} // namespace clang::gpu

#endif // LLVM_CLANG_ANALYSIS_GPU_FAULT_H
