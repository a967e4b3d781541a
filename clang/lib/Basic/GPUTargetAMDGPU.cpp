//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Says which features an AMDGPU target lacks, and which GPUs have them.
///
//===----------------------------------------------------------------------===//

#include "clang/Basic/Builtins.h"
#include "clang/Basic/GPUTarget.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TargetParser/AMDGPUTargetParser.h"
#include "llvm/TargetParser/Triple.h"

using namespace clang;
using namespace clang::gpu;

namespace {
struct Processor {
  StringRef Name;
  unsigned Generation;
  /// Includes every wave size that the GPU can run.
  llvm::StringMap<bool> Features;

  Processor(StringRef Name);
  bool meets(const Requirement *R) const;
};

class AMDGPUTarget final : public Target {
  bool hasVersion(const Requirement &R) const override;
  StringRef getArchName() const override { return "AMDGCN"; }
  Shortfall describe(ArrayRef<const Requirement *> All) const override;

public:
  AMDGPUTarget(StringRef CPU, llvm::StringMap<bool> Features)
      : Target(CPU, std::move(Features)) {}

  std::optional<unsigned> getWaveSize() const override;
};
} // namespace

std::unique_ptr<Target>
gpu::createAMDGPUTarget(StringRef CPU, llvm::StringMap<bool> Features) {
  return std::make_unique<AMDGPUTarget>(CPU, std::move(Features));
}

unsigned gpu::getGFXNumber(StringRef CPU) {
  auto [Major, Minor, Stepping] = llvm::AMDGPU::getIsaVersion(CPU);
  return (Major / 10) << 12 | (Major % 10) << 8 | Minor << 4 | Stepping;
}

static bool isListed(StringRef CPU, const Requirement &R) {
  unsigned Number = R.GPUs.empty() ? 0 : getGFXNumber(CPU);
  return !Number || llvm::any_of(R.GPUs, [&](GFXRange Range) {
    return Range.First <= Number && Number <= Range.Last;
  });
}

bool AMDGPUTarget::hasVersion(const Requirement &R) const {
  return isListed(CPU, R);
}

std::optional<unsigned> AMDGPUTarget::getWaveSize() const {
  if (Features.lookup("wavefrontsize32") == Features.lookup("wavefrontsize64"))
    return std::nullopt;
  return Features.lookup("wavefrontsize32") ? 32 : 64;
}

static constexpr StringRef WaveSizes[] = {"wavefrontsize32", "wavefrontsize64"};

Processor::Processor(StringRef Name)
    : Name(Name), Generation(llvm::AMDGPU::getIsaVersion(Name).Major) {
  llvm::Triple Triple("amdgcn-amd-amdhsa");
  for (StringRef WaveSize : WaveSizes) {
    llvm::StringMap<bool> Selected = {{WaveSize, true}};
    if (llvm::AMDGPU::fillAMDGPUFeatureMap(Name, Triple, Selected).first !=
        llvm::AMDGPU::NO_ERROR)
      continue;
    for (const auto &Feature : Selected)
      Features[Feature.getKey()] = Feature.getValue();
  }
}

bool Processor::meets(const Requirement *R) const {
  if (R->Alternative && meets(R->Alternative))
    return true;
  return Builtin::evaluateRequiredTargetFeatures(R->Features, Features) &&
         isListed(Name, *R);
}

/// Every real GPU, oldest first.
static ArrayRef<Processor> getProcessors() {
  static const std::vector<Processor> Processors = [] {
    SmallVector<StringRef> Names;
    llvm::AMDGPU::fillValidArchListAMDGCN(Names);
    llvm::erase_if(Names, [](StringRef Name) {
      return !Name.starts_with("gfx") || Name.ends_with("generic");
    });
    llvm::sort(Names, [](StringRef A, StringRef B) {
      return std::pair(A.size(), A) < std::pair(B.size(), B);
    });
    return std::vector<Processor>(Names.begin(), Names.end());
  }();
  return Processors;
}

/// Names the GPUs that qualify, as runs of consecutive ones.
static std::string
describeGPUs(llvm::function_ref<bool(const Processor &)> Predicate) {
  ArrayRef<Processor> All = getProcessors();
  SmallVector<bool, 64> Answers(llvm::map_range(All, Predicate));
  auto Qualifies = [&](const Processor &P) { return Answers[&P - All.data()]; };
  // A generation stands for its GPUs if all of them qualify.
  auto GetName = [&](const Processor &P) {
    bool IsWhole = llvm::all_of(All, [&](const Processor &Other) {
      return Other.Generation != P.Generation || Qualifies(Other);
    });
    return IsWhole ? "gfx" + std::to_string(P.Generation) : P.Name.str();
  };

  SmallVector<std::string> Runs;
  for (ArrayRef<Processor> Rest = All.drop_until(Qualifies); !Rest.empty();
       Rest = Rest.drop_until(Qualifies)) {
    ArrayRef<Processor> Run = Rest.take_while(Qualifies);
    Rest = Rest.drop_front(Run.size());
    std::string First = GetName(Run.front()), Last = GetName(Run.back());
    if (First == Last)
      Runs.push_back(First);
    else if (Rest.empty())
      Runs.push_back(First + " and later");
    else if (Run.size() == 2)
      Runs.append({First, Last});
    else
      Runs.push_back(First + " to " + Last);
  }
  return joinAlternatives(Runs);
}

std::string
gpu::describeAMDGPUs(llvm::function_ref<bool(StringRef)> Qualifies) {
  return describeGPUs([&](const Processor &P) { return Qualifies(P.Name); });
}

Shortfall AMDGPUTarget::describe(ArrayRef<const Requirement *> All) const {
  auto MeetsAll = [&](const Processor &P) {
    return llvm::all_of(All, [&](auto *R) { return P.meets(R); });
  };
  SmallVector<StringRef> Missing;
  for (const Requirement *R : All)
    for (StringRef Term : llvm::split(R->Features, ','))
      if (!meets(R) && !has(Term) && !llvm::is_contained(Missing, Term))
        Missing.push_back(Term);

  Shortfall Result;
  Result.Actual = isSpecific() ? CPU : "no particular GPU";
  std::string Needed = "target feature " + llvm::join(Missing, ",");
  if (Missing.empty())
    Result.Condition = describeGPUs(MeetsAll);
  else if (MeetsAll(Processor(CPU)))
    Result.Condition =
        Needed + (Missing.back() == WaveSizes[0] ? " (-mno-wavefrontsize64)"
                                                 : " (-mwavefrontsize64)");
  else
    Result.Condition = Needed + " (" + describeGPUs(MeetsAll) + ")";
  return Result;
}
