//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Converts a diagnostic record to and from JSON.
///
//===----------------------------------------------------------------------===//

#include "clang/Basic/DiagnosticRecord.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

json::Value clang::toJSON(const DiagnosticRecord &Record) {
  auto Fix = [](StringRef Text) {
    return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
  };
  return json::Object{{"level", Record.Level},
                      {"file", Fix(Record.File)},
                      {"line", Record.Line},
                      {"column", Record.Column},
                      {"message", Fix(Record.Message)},
                      {"group", Record.Group},
                      {"text", Fix(Record.Text)},
                      {"targets", Record.Targets}};
}

bool clang::fromJSON(const json::Value &Value, DiagnosticRecord &Record,
                     json::Path Path) {
  json::ObjectMapper Object(Value, Path);
  return Object && Object.map("level", Record.Level) &&
         Object.map("file", Record.File) && Object.map("line", Record.Line) &&
         Object.map("column", Record.Column) &&
         Object.map("message", Record.Message) &&
         Object.map("group", Record.Group) && Object.map("text", Record.Text);
}
