//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A diagnostic as data, one JSON object to a line. A compilation writes these
/// under -diagnostic-records, and the driver merges those of several GPUs.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_BASIC_DIAGNOSTICRECORD_H
#define LLVM_CLANG_BASIC_DIAGNOSTICRECORD_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace llvm::json {
class Path;
class Value;
} // namespace llvm::json

namespace clang {

struct DiagnosticRecord {
  /// Stands for the name of the GPU in Message and Text. It is a character of
  /// Unicode's private use area.
  static constexpr llvm::StringLiteral GPUName = "\xEE\x80\x80";

  /// "note", "remark", "warning" or "error". A note follows its diagnostic.
  std::string Level;
  /// Empty if the diagnostic has no place.
  std::string File;
  int64_t Line = 0;
  /// Counted in bytes.
  int64_t Column = 0;
  std::string Message;
  /// The warning group, if there is one.
  std::string Group;
  /// All that a terminal would be shown.
  std::string Text;
  /// The GPUs, or "host", whose compilations gave it. The driver sets this.
  std::vector<std::string> Targets;
};

llvm::json::Value toJSON(const DiagnosticRecord &Record);
bool fromJSON(const llvm::json::Value &Value, DiagnosticRecord &Record,
              llvm::json::Path Path);

} // namespace clang

#endif // LLVM_CLANG_BASIC_DIAGNOSTICRECORD_H
