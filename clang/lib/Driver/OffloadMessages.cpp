//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Merges the messages of the compilations of one file for several GPUs.
///
//===----------------------------------------------------------------------===//

#include "OffloadMessages.h"
#include "clang/Driver/Action.h"
#include "clang/Driver/Job.h"
#include "clang/Driver/Tool.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Regex.h"

using namespace clang;
using namespace clang::driver;

namespace {
/// A diagnostic with its source lines and its notes, or any other output.
struct Message {
  std::string Text;
  /// Where the text names the architecture, which is cut out.
  size_t ArchOffset = StringRef::npos;
  bool MayMerge = false;
  llvm::SmallSetVector<StringRef, 4> Archs = {};
};
} // namespace

static StringRef getArch(const Command &Job) {
  return Job.getSource().getOffloadingDeviceKind() == Action::OFK_None
             ? "host"
             : Job.getBoundArch().ArchName.split(':').first;
}

static std::vector<Message> splitMessages(StringRef Output, StringRef Arch) {
  static const llvm::Regex Start(
      "^([^ ].*)?(error|warning|remark): |generated when compiling for ");
  std::vector<Message> Messages(1);
  std::string IncludeStack;
  for (StringRef Line :
       llvm::split(Output.drop_back(Output.ends_with("\n")), '\n')) {
    // This ends the colour of the line before.
    if (constexpr StringRef Reset = "\033[0m"; Line.consume_front(Reset))
      Messages.back().Text += Reset;
    if (Line.starts_with("In file included from ")) {
      IncludeStack += Line.str() + '\n';
      continue;
    }
    if (Start.match(Line) && !Line.contains("note: ")) {
      // Remarks are read as a report about one architecture.
      Message &New = Messages.emplace_back();
      New.MayMerge = !Line.contains("remark: ");
      if (size_t At = Line.rfind((" " + Arch).str());
          New.MayMerge && At != StringRef::npos &&
          Line.substr(At + 1).take_while([](char C) {
            return llvm::isAlnum(C) || C == '_' || C == '-';
          }) == Arch)
        New.ArchOffset = IncludeStack.size() + At + 1;
    }
    Messages.back().Text += std::exchange(IncludeStack, {}) + Line.str() + '\n';
  }
  for (Message &M : Messages) {
    M.Archs.insert(Arch);
    if (M.ArchOffset != StringRef::npos)
      M.Text.erase(M.ArchOffset, Arch.size());
  }
  return Messages;
}

static std::string joinArchs(ArrayRef<StringRef> Archs) {
  return llvm::join(Archs.drop_back(), ", ") +
         (Archs.size() > 1 ? " and " : "") + Archs.back().str();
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
    if (getArch(*Job) != "host")
      GPUs.insert(getArch(*Job));
  }
  if (GPUs.size() < 2)
    return;
  for (Command *Job : Compilations) {
    SmallString<128> File;
    if (llvm::sys::fs::createTemporaryFile("messages", "txt", File))
      continue;
    Captures.push_back({Job, std::string(File)});
    Job->setRedirectFiles({std::nullopt, std::nullopt, Captures.back().File});
  }
}

bool OffloadMessages::isCaptured(const Command &Job) const {
  return llvm::any_of(Captures,
                      [&](const Capture &C) { return C.Job == &Job; });
}

void OffloadMessages::print(raw_ostream &OS) {
  std::vector<Message> Merged;
  llvm::StringMap<size_t> Places;
  llvm::SmallSetVector<StringRef, 4> Ran;
  for (const auto &[Job, File] : std::exchange(Captures, {})) {
    auto Output = llvm::MemoryBuffer::getFile(File, /*IsText=*/true);
    StringRef Arch = getArch(*Job);
    if (Job->getProcessStatistics())
      Ran.insert(Arch);
    if (Output && (*Output)->getBufferSize()) {
      for (Message &M : splitMessages((*Output)->getBuffer(), Arch)) {
        auto [Place, IsNew] = Places.try_emplace(M.Text, Merged.size());
        if (IsNew || !M.MayMerge)
          Merged.push_back(std::move(M));
        else
          Merged[Place->second].Archs.insert(Arch);
      }
    }
    llvm::sys::fs::remove(File);
  }

  for (Message &M : Merged) {
    std::string Archs = joinArchs(M.Archs.getArrayRef());
    if (M.ArchOffset != StringRef::npos)
      M.Text.insert(M.ArchOffset, Archs);
    else if (M.MayMerge && M.Archs.size() != Ran.size())
      M.Text += "note: only when compiling for " + Archs + "\n";
    OS << M.Text;
  }
}
