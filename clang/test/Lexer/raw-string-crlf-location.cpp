// RUN: sed 's/$/\r/' %s > %t.cpp
// RUN: %clang_cc1 -fsyntax-only %t.cpp 2>&1 | FileCheck %s

extern "C" int printf(const char *, ...);

void print() {
  // CHECK: :[[@LINE+4]]:6: warning: more '%' conversions than data arguments
  printf(R"(
    one
    two
    %d)");
}
