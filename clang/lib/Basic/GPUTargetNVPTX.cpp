//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the SM and PTX versions of a target, and says which ones it lacks.
///
//===----------------------------------------------------------------------===//

#include "clang/Basic/GPUTarget.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using namespace clang::gpu;

namespace {
struct SMTarget {
  StringRef Name;
  unsigned Version;
  unsigned MinPTX;
};

struct PTXVersion {
  StringRef Name;
  unsigned Version;
  StringRef CUDARelease;
};

class NVPTXTarget final : public Target {
  unsigned SM = 0;
  unsigned PTX = 0;

  bool isRemoved(const Requirement &R) const {
    return (R.RemovedInSM || R.RemovedInPTX) && SM >= R.RemovedInSM &&
           PTX >= R.RemovedInPTX;
  }
  bool hasVersion(const Requirement &R) const override {
    return SM >= R.MinSM && PTX >= R.MinPTX && !isRemoved(R);
  }
  StringRef getArchName() const override { return "NVPTX"; }
  Shortfall describe(ArrayRef<const Requirement *> All) const override;

public:
  NVPTXTarget(StringRef Name, llvm::StringMap<bool> Enabled);

  std::optional<unsigned> getWaveSize() const override { return 32; }
  unsigned getSM() const override { return SM; }
  unsigned getPTX() const override { return PTX; }
};
} // namespace

#define GET_NVPTX_VERSIONS
#include "clang/Basic/GPUBuiltinsNVPTX.inc"

std::string gpu::formatPTXVersion(unsigned Version) {
  return llvm::formatv("{0}.{1}", Version / 10, Version % 10);
}

std::unique_ptr<Target> gpu::createNVPTXTarget(StringRef CPU,
                                               llvm::StringMap<bool> Features) {
  return std::make_unique<NVPTXTarget>(CPU, std::move(Features));
}

NVPTXTarget::NVPTXTarget(StringRef Name, llvm::StringMap<bool> Enabled)
    : Target(Name, std::move(Enabled)) {
  // A target attribute adds its versions to those of the command line. Like
  // the backend, take the highest, and let the SM imply the PTX version.
  for (const SMTarget &Known : SMs) {
    if (Features.lookup(Known.Name) && Known.Version >= SM) {
      CPU = Known.Name;
      SM = Known.Version;
      PTX = Known.MinPTX;
    }
  }
  for (const PTXVersion &Known : llvm::reverse(PTXVersions)) {
    if (Features.lookup(Known.Name)) {
      PTX = Known.Version;
      break;
    }
  }
}

/// Lists the "a" and "f" targets of \p Expression, without those that another
/// of them implies.
static std::string describeVariants(StringRef Expression) {
  SmallVector<StringRef> Names = llvm::to_vector(llvm::split(Expression, '|'));
  SmallVector<std::string> Listed;
  bool HasFamily = false;
  for (StringRef Name : Names) {
    HasFamily |= Name.ends_with("f");
    if (Name.ends_with("f") ||
        !llvm::is_contained(Names, (Name.drop_back() + "f").str()))
      Listed.push_back(Name.str());
  }
  return joinAlternatives(Listed) + (HasFamily ? " (or its 'a' form)" : "");
}

Shortfall NVPTXTarget::describe(ArrayRef<const Requirement *> All) const {
  std::string ActualSM = isSpecific() ? CPU : "no particular SM";
  std::string ActualPTX =
      PTX ? "PTX " + formatPTXVersion(PTX) : "no particular PTX version";

  unsigned MinSM = 0, MinPTX = 0;
  StringRef Variants;
  Shortfall Result;
  SmallVector<std::string, 2> Conditions, Actual;
  for (const Requirement *R : All) {
    if (meets(R))
      continue;
    if (isRemoved(*R)) {
      Result.Kind = Shortfall::Removed;
      if (R->RemovedInPTX) {
        Conditions.push_back("PTX " + formatPTXVersion(R->RemovedInPTX));
        Actual.push_back(ActualPTX);
      }
      if (R->RemovedInSM) {
        Conditions.push_back(llvm::formatv("sm_{0} and later", R->RemovedInSM));
        Actual.insert(Actual.begin(), ActualSM);
      }
      Result.Condition = llvm::join(Conditions, " for ");
      Result.Actual = llvm::join(Actual, " with ");
      return Result;
    }
    MinSM = std::max(MinSM, R->MinSM);
    MinPTX = std::max(MinPTX, R->MinPTX);
    if (!has(R->Features))
      Variants = R->Features;
  }

  if (SM < MinSM || !Variants.empty()) {
    Conditions.push_back(Variants.empty()
                             ? llvm::formatv("sm_{0} or later", MinSM).str()
                             : describeVariants(Variants));
    Actual.push_back(ActualSM);
  }
  if (PTX < MinPTX) {
    Conditions.push_back("PTX " + formatPTXVersion(MinPTX) + " or later");
    Actual.push_back(ActualPTX);
    Result.PTX = MinPTX;
    for (const PTXVersion &Known : PTXVersions)
      if (Known.Version == MinPTX)
        Result.CUDARelease = Known.CUDARelease;
  }
  Result.Condition = llvm::join(Conditions, " and ");
  Result.Actual = llvm::join(Actual, " with ");
  return Result;
}
