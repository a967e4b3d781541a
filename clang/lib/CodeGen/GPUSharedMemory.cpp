//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks the static shared memory of NVPTX kernels.
///
//===----------------------------------------------------------------------===//

#include "GPUSharedMemory.h"
#include "clang/Basic/DiagnosticAnalysis.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/NVPTXAddrSpace.h"

using namespace llvm;

/// Only the targets for one GPU may have more than 48 KB.
static uint64_t getLimit(StringRef GPU) {
  return 1024 * (!GPU.ends_with("a")        ? 48
                 : GPU.starts_with("sm_12") ? 99
                                            : 227);
}

/// Returns the functions that use \p Array, directly or through calls.
static SmallVector<const Function *> findUsers(const GlobalVariable &Array) {
  SmallVector<const Function *> Functions;
  SmallSetVector<const Value *, 16> Seen;
  Seen.insert(&Array);
  for (unsigned Next = 0; Next != Seen.size(); ++Next) {
    const auto *F = dyn_cast<Function>(Seen[Next]);
    if (F)
      Functions.push_back(F);
    for (const User *U : Seen[Next]->users()) {
      const auto *Call = dyn_cast<CallBase>(U);
      if (F ? Call && Call->getCalledFunction() == F : isa<Instruction>(U))
        Seen.insert(cast<Instruction>(U)->getFunction());
      else if (!F && isa<ConstantExpr>(U))
        Seen.insert(U);
    }
  }
  return Functions;
}

void clang::checkStaticSharedMemory(
    const llvm::Module &M, DiagnosticsEngine &Diags,
    function_ref<SourceLocation(const Function &)> Locate) {
  if (!M.getTargetTriple().isNVPTX())
    return;
  auto GetSize = [&](const GlobalVariable *Array) {
    return Array->getGlobalSize(M.getDataLayout());
  };
  MapVector<const Function *, std::pair<uint64_t, const GlobalVariable *>> Uses;
  for (const GlobalVariable &Array : M.globals()) {
    if (Array.getAddressSpace() != NVPTXAS::ADDRESS_SPACE_SHARED ||
        Array.isDeclaration())
      continue;
    for (const Function *User : findUsers(Array)) {
      auto &[Total, Largest] = Uses[User];
      Total += GetSize(&Array);
      if (!Largest || GetSize(Largest) < GetSize(&Array))
        Largest = &Array;
    }
  }
  for (const auto &[Kernel, Use] : Uses) {
    StringRef GPU = Kernel->getFnAttribute("target-cpu").getValueAsString();
    if (!Kernel->hasKernelCallingConv() || Use.first <= getLimit(GPU))
      continue;
    std::string Name = "::" + demangle(Use.second->getName());
    Diags.Report(Locate(*Kernel), diag::warn_gpu_shared_size)
        << std::to_string(Use.first) << GPU << std::to_string(getLimit(GPU))
        << StringRef(Name).rsplit("::").second.take_front(30);
  }
}
