//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Holds the table of nvcc's options.
///
//===----------------------------------------------------------------------===//

#include "Options.h"

using namespace clang;
using namespace clang::driver::nvcc;
using namespace llvm::opt;

#define OPTTABLE_STR_TABLE_CODE
#define OPTTABLE_PREFIXES_TABLE_CODE
#include "NVCCOptions.inc"
#undef OPTTABLE_PREFIXES_TABLE_CODE
#undef OPTTABLE_STR_TABLE_CODE

static constexpr OptTable::Info Infos[] = {
#define OPTION(...) LLVM_CONSTRUCT_OPT_INFO(__VA_ARGS__),
#include "NVCCOptions.inc"
#undef OPTION
};

const OptTable &driver::nvcc::getOptionTable() {
  static const struct Table : GenericOptTable {
    Table() : GenericOptTable(OptionStrTable, OptionPrefixesTable, Infos) {}
  } TheTable;
  return TheTable;
}

SmallVector<std::string> driver::nvcc::getElements(const Arg &A) {
  StringRef Value = A.getNumValues() ? A.getValue() : "";
  if (A.getOption().getMetaVar() != "<list>")
    return {Value.str()};
  // A quote or a backslash protects a comma.
  SmallVector<std::string> Elements(1);
  for (bool IsQuoted = false; !Value.empty(); Value = Value.drop_front()) {
    IsQuoted ^= Value.front() == '"';
    if (Value.front() == ',' && !IsQuoted) {
      Elements.emplace_back();
      continue;
    }
    if (Value.starts_with("\\,"))
      Value = Value.drop_front();
    Elements.back() += Value.front();
  }
  llvm::erase(Elements, "");
  return Elements;
}
