//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns diagnostics into records.
///
//===----------------------------------------------------------------------===//

#include "clang/Frontend/DiagnosticRecorder.h"
#include "clang/Basic/DiagnosticRecord.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/TargetOptions.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "llvm/Support/JSON.h"

using namespace clang;

namespace {
/// Is given the colours that the terminal would get.
struct TerminalText : llvm::raw_string_ostream {
  using raw_string_ostream::raw_string_ostream;
  bool has_colors() const override { return llvm::errs().has_colors(); }
};

class DiagnosticRecorder : public DiagnosticConsumer {
  std::unique_ptr<llvm::raw_fd_ostream> File;
  std::string GPU;
  std::string Text;
  TerminalText Stream{Text};
  TextDiagnosticPrinter Printer;

public:
  DiagnosticRecorder(std::unique_ptr<llvm::raw_fd_ostream> File,
                     CompilerInvocation &Invocation)
      : File(std::move(File)), GPU(Invocation.getTargetOpts().CPU),
        Printer(Stream, Invocation.getDiagnosticOpts()) {}

  void BeginSourceFile(const LangOptions &Options,
                       const Preprocessor *PP) override {
    Printer.BeginSourceFile(Options, PP);
  }
  void EndSourceFile() override { Printer.EndSourceFile(); }
  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override;
};
} // namespace

static StringRef getName(DiagnosticsEngine::Level Level) {
  switch (Level) {
  case DiagnosticsEngine::Note:
    return "note";
  case DiagnosticsEngine::Remark:
    return "remark";
  case DiagnosticsEngine::Warning:
    return "warning";
  default:
    return "error";
  }
}

void DiagnosticRecorder::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                          const Diagnostic &Info) {
  DiagnosticConsumer::HandleDiagnostic(Level, Info);
  SmallString<128> Message;
  Info.FormatDiagnostic(Message);
  DiagnosticRecord Record;
  Record.Level = getName(Level);
  Record.Message = Message.str();
  Record.Group = Info.getDiags()->getDiagnosticIDs()->getWarningOptionForDiag(
      Info.getID());
  if (Info.getLocation().isValid()) {
    const SourceManager &SM = Info.getSourceManager();
    if (PresumedLoc Place =
            SM.getPresumedLoc(SM.getFileLoc(Info.getLocation()));
        Place.isValid()) {
      Record.File = Place.getFilename();
      Record.Line = Place.getLine();
      Record.Column = Place.getColumn();
    }
  }

  // The checks of GPU code say last which GPU they are about.
  if (size_t At = Message.rfind(" " + GPU);
      At != StringRef::npos && !GPU.empty() &&
      Info.getID() >= diag::DIAG_START_ANALYSIS &&
      Info.getID() < diag::DIAG_START_REFACTORING)
    Record.Message.replace(At + 1, GPU.size(), DiagnosticRecord::GPUName);

  DiagnosticStorage Marks;
  llvm::append_range(Marks.DiagRanges, Info.getRanges());
  llvm::append_range(Marks.FixItHints, Info.getFixItHints());
  Printer.HandleDiagnostic(
      Level, Record.Message == Message
                 ? Info
                 : Diagnostic(Info.getDiags(), Info.getLocation(), Info.getID(),
                              Marks, Record.Message));
  Record.Text = std::exchange(Text, {});
  *File << toJSON(Record) << '\n';
  // The compilation may be interrupted.
  File->flush();
}

std::unique_ptr<DiagnosticConsumer>
clang::createDiagnosticRecorder(CompilerInvocation &Invocation) {
  StringRef Name = Invocation.getFrontendOpts().DiagnosticRecordFile;
  if (Name.empty())
    return nullptr;
  std::error_code Problem;
  auto File = std::make_unique<llvm::raw_fd_ostream>(Name, Problem);
  if (Problem)
    return nullptr;
  return std::make_unique<DiagnosticRecorder>(std::move(File), Invocation);
}
