//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes the requirements and the domains of BuiltinsGPUBase.td as the
/// variables that GPUBuiltins.h describes, for the tables that refer to them.
///
//===----------------------------------------------------------------------===//

#ifndef CLANG_UTILS_TABLEGEN_GPUTABLEWRITER_H
#define CLANG_UTILS_TABLEGEN_GPUTABLEWRITER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include <string>

namespace llvm {
class raw_ostream;
class Record;
} // namespace llvm

namespace clang {

/// Each function returns an expression that refers to what it wrote.
class GPUTableWriter {
public:
  explicit GPUTableWriter(llvm::raw_ostream &OS) : OS(OS) {}

  std::string writeRequirement(const llvm::Record *Requirement);
  std::string writeDomain(const llvm::Record *Domain);
  /// These two are in NVPTXFormsWriter.cpp.
  std::string writeForms(const llvm::Record *Builtin);
  std::string writeConstantSet(const llvm::Record *Set);
  std::string writeArray(llvm::StringRef Type,
                         llvm::ArrayRef<std::string> Rows);

  static std::string quoteField(const llvm::Record *R, llvm::StringRef Field);

private:
  /// Writes each distinct variable once.
  std::string writeVariable(llvm::StringRef Type, llvm::StringRef Suffix,
                            llvm::StringRef Initializer);
  std::string writeRange(const llvm::Record *Range);
  std::string writeParams(const llvm::Record *Owner, llvm::StringRef Field);

  llvm::raw_ostream &OS;
  llvm::StringMap<llvm::StringMap<std::string>> Names;
};

} // namespace clang

#endif // CLANG_UTILS_TABLEGEN_GPUTABLEWRITER_H
