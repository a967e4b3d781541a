//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes diagnostics as records for the driver, in place of printing them.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_FRONTEND_DIAGNOSTICRECORDER_H
#define LLVM_CLANG_FRONTEND_DIAGNOSTICRECORDER_H

#include "clang/Basic/LLVM.h"
#include <memory>

namespace clang {
class CompilerInvocation;
class DiagnosticConsumer;

/// Returns null unless \p Invocation asks for records, and their file can be
/// written.
std::unique_ptr<DiagnosticConsumer>
createDiagnosticRecorder(CompilerInvocation &Invocation);

} // namespace clang

#endif // LLVM_CLANG_FRONTEND_DIAGNOSTICRECORDER_H
