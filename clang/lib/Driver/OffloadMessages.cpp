//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Collects and merges the records of diagnostics.
///
//===----------------------------------------------------------------------===//

#include "OffloadMessages.h"
#include "clang/Basic/DiagnosticRecord.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/Tool.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Signals.h"
#include <csignal>

using namespace clang;
using namespace clang::driver;

namespace {
/// A diagnostic and its notes.
struct Message {
  SmallVector<DiagnosticRecord, 1> Records;
  llvm::SmallSetVector<StringRef, 4> Targets = {};

  std::string getKey() const {
    std::string Key;
    for (const DiagnosticRecord &R : Records)
      Key += llvm::formatv("{0}:{1}:{2}:{3}:{4}\n", R.File, R.Line, R.Column,
                           R.Level, R.Message);
    return Key;
  }
};
} // namespace

static volatile std::sig_atomic_t IsInterrupted;

static StringRef getTarget(const Command &Job) {
  return Job.getSource().getOffloadingDeviceKind() == Action::OFK_None
             ? "host"
             : Job.getBoundArch().ArchName.split(':').first;
}

static std::string joinTargets(ArrayRef<StringRef> Targets) {
  return llvm::join(Targets.drop_back(), ", ") +
         (Targets.size() > 1 ? " and " : "") + Targets.back().str();
}

static std::vector<Message> readMessages(StringRef File) {
  std::vector<Message> Messages;
  auto Buffer = llvm::MemoryBuffer::getFile(File);
  for (StringRef Line :
       llvm::split(Buffer ? (*Buffer)->getBuffer() : "", '\n')) {
    // The last line is empty, or was cut off by an interrupt.
    auto Record =
        llvm::expectedToOptional(llvm::json::parse<DiagnosticRecord>(Line));
    if (!Record)
      continue;
    if (Record->Level != "note" || Messages.empty())
      Messages.emplace_back();
    Messages.back().Records.push_back(std::move(*Record));
  }
  return Messages;
}

void OffloadMessages::capture(const JobList &Jobs) {
  SmallVector<Command *> Compilations;
  llvm::SmallSetVector<StringRef, 4> GPUs;
  for (const std::unique_ptr<Command> &Job : Jobs.getJobs()) {
    const Action &Source = Job->getSource();
    if (StringRef(Job->getCreator().getName()) != "clang" ||
        !(Source.isOffloading(Action::OFK_Cuda) ||
          Source.isOffloading(Action::OFK_HIP)))
      continue;
    Compilations.push_back(Job.get());
    if (getTarget(*Job) != "host")
      GPUs.insert(getTarget(*Job));
  }
  const llvm::opt::ArgList &Args = C.getArgs();
  if (!Args.hasArg(options::OPT_diagnostic_records_EQ) &&
      ((GPUs.size() < 2 && !C.getDriver().IsNVCCMode()) ||
       Args.hasArg(options::OPT_fdiagnostics_format_EQ)))
    return;

  for (Command *Job : Compilations) {
    SmallString<128> File;
    if (llvm::sys::fs::createTemporaryFile("messages", "json", File))
      continue;
    Captures.push_back({Job, std::string(File)});
    llvm::opt::ArgStringList Arguments = Job->getArguments();
    Arguments.push_back(Args.MakeArgString("--diagnostic-records=" + File));
    Job->replaceArguments(std::move(Arguments));
  }
  llvm::sys::SetInterruptFunction([] { IsInterrupted = true; });
}

bool OffloadMessages::isCaptured(const Command &Job) const {
  return llvm::any_of(Captures,
                      [&](const Capture &C) { return C.Job == &Job; });
}

bool OffloadMessages::isInterrupted() { return IsInterrupted; }

/// Fills in the targets of \p M, and returns whether its words name them.
static bool nameTargets(Message &M) {
  bool IsNamed =
      StringRef(M.Records.front().Message).contains(DiagnosticRecord::GPUName);
  std::string Names = joinTargets(M.Targets.getArrayRef());
  for (DiagnosticRecord &R : M.Records) {
    for (std::string *Text : {&R.Message, &R.Text})
      *Text = llvm::join(llvm::split(*Text, DiagnosticRecord::GPUName), Names);
    R.Targets.assign(M.Targets.begin(), M.Targets.end());
  }
  return IsNamed;
}

static void printCounts(ArrayRef<Message> Messages) {
  llvm::SmallSetVector<StringRef, 4> Targets;
  SmallVector<std::string, 2> Counts;
  for (StringRef Level : {"warning", "error"}) {
    size_t Count = 0;
    for (const Message &M : Messages) {
      if (M.Records.front().Level != Level)
        continue;
      ++Count;
      Targets.insert_range(M.Targets);
    }
    if (Count)
      Counts.push_back(
          llvm::formatv("{0} {1}{2}", Count, Level, Count == 1 ? "" : "s"));
  }
  if (!Counts.empty())
    llvm::errs() << llvm::join(Counts, " and ")
                 << " generated when compiling for "
                 << joinTargets(Targets.getArrayRef()) << ".\n";
}

void OffloadMessages::finish() {
  if (Captures.empty())
    return;
  std::vector<Message> Merged;
  llvm::StringMap<size_t> Places;
  llvm::SmallSetVector<StringRef, 4> Ran;
  for (const auto &[Job, File] : Captures) {
    if (Job->getProcessStatistics())
      Ran.insert(getTarget(*Job));
    for (Message &M : readMessages(File)) {
      auto [Place, IsNew] = Places.try_emplace(M.getKey(), Merged.size());
      // Remarks are read as a report about one GPU.
      bool IsRemark = M.Records.front().Level == "remark";
      (IsNew || IsRemark ? Merged.emplace_back(std::move(M))
                         : Merged[Place->second])
          .Targets.insert(getTarget(*Job));
    }
    llvm::sys::fs::remove(File);
  }

  const llvm::opt::ArgList &Args = C.getArgs();
  if (StringRef File = Args.getLastArgValue(options::OPT_diagnostic_records_EQ);
      !File.empty()) {
    if (llvm::Error Problem = llvm::writeToOutput(File, [&](raw_ostream &OS) {
          for (Message &M : Merged) {
            nameTargets(M);
            for (const DiagnosticRecord &R : M.Records)
              OS << toJSON(R) << '\n';
          }
          return llvm::Error::success();
        }))
      C.getDriver().Diag(diag::err_cannot_open_file)
          << File << toString(std::move(Problem));
  } else {
    for (Message &M : Merged) {
      bool IsNamed = nameTargets(M);
      for (const DiagnosticRecord &R : M.Records)
        llvm::errs() << R.Text;
      if (!IsNamed && M.Records.front().Level != "remark" &&
          M.Targets.size() < Ran.size())
        llvm::errs() << "note: only when compiling for "
                     << joinTargets(M.Targets.getArrayRef()) << '\n';
    }
    if (Args.hasFlag(options::OPT_fcaret_diagnostics,
                     options::OPT_fno_caret_diagnostics, true))
      printCounts(Merged);
  }

  llvm::sys::SetInterruptFunction(nullptr);
  if (IsInterrupted) {
    C.CleanupFileList(C.getTempFiles());
    std::raise(SIGINT);
  }
}
