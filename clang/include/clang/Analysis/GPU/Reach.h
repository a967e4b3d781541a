//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Says how surely a piece of GPU code is compiled.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_ANALYSIS_GPU_REACH_H
#define LLVM_CLANG_ANALYSIS_GPU_REACH_H

#include <cstdint>

namespace clang::gpu {

/// How surely the backend is given a piece of code.
enum class Reach : uint8_t {
  /// CodeGen does not emit it.
  Dead,
  /// It is emitted under a condition that is known to be folded to false.
  RuledOut,
  /// Only the optimizer can tell.
  Conditional,
  Certain,
};

} // namespace clang::gpu

#endif // LLVM_CLANG_ANALYSIS_GPU_REACH_H
