//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The memory scopes of a GPU, in each of the ways that source code spells
/// them.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_BASIC_GPUSCOPES_H
#define LLVM_CLANG_BASIC_GPUSCOPES_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <array>
#include <optional>
#include <string>

namespace clang::gpu {

/// The families of scope constants. Their values overlap.
enum class ScopeNumbering { Generic, HIP, OpenCL, CUDA };

struct MemoryScope {
  /// The value of the __MEMORY_SCOPE_* constant.
  unsigned Value;
  int CUDAValue;
  /// The constant in each ScopeNumbering; empty where there is none.
  std::array<StringRef, 4> Constants;
  StringRef AMDGPUString;
  /// Other names for the scope, separated by spaces.
  StringRef Aliases;

  /// The constant for this scope, or else for the next wider one.
  StringRef getConstant(ScopeNumbering Numbering) const;
  /// The AMDGPU string that orders only one address space.
  std::string getOneAddressSpaceString() const;
};

/// From the narrowest to the widest.
ArrayRef<MemoryScope> getMemoryScopes();

/// A scope as an AMDGPU string denotes it.
struct StringScope {
  const MemoryScope *Scope;
  bool IsOneAddressSpace;
};

std::optional<StringScope> parseScopeString(StringRef Text);

/// Returns the scope that the invalid string \p Text most likely meant.
std::optional<StringScope> guessScopeString(StringRef Text);

} // namespace clang::gpu

#endif // LLVM_CLANG_BASIC_GPUSCOPES_H
