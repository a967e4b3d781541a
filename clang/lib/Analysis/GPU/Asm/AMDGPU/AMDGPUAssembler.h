//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs the AMDGPU assembler on a piece of text, only to hear its errors.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_AMDGPU_AMDGPUASSEMBLER_H
#define LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_AMDGPU_AMDGPUASSEMBLER_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/TargetParser/Triple.h"
#include <memory>

namespace llvm {
class MCAsmInfo;
class MCInst;
class MCInstrDesc;
class MCInstrInfo;
class MCRegisterInfo;
class MCSubtargetInfo;
class Target;
} // namespace llvm

namespace clang::gpu {

class AMDGPUAssembler {
public:
  struct Error {
    size_t Offset;
    std::string Message;
  };

  explicit AMDGPUAssembler(const llvm::Triple &Triple);
  ~AMDGPUAssembler();

  /// False in a tool that does not link the assembler.
  bool isAvailable() const { return Instructions != nullptr; }

  /// \p Features is a list such as "+wavefrontsize64".
  const llvm::MCSubtargetInfo &getSubtarget(StringRef CPU, StringRef Features);

  struct Register {
    /// Its first 32 bits as assembly names them, such as "v4" or "vcc".
    std::string Name;
    unsigned Words;
    /// The instruction reads it only as the old value of its result.
    bool IsTied;
  };

  struct Instruction {
    /// LLVM's name for it, without the suffix of the encoding.
    StringRef Name;
    const llvm::MCInstrDesc &Desc;
    size_t Offset;
    SmallVector<Register, 4> Reads = {}, Writes = {};
    /// The first immediate operand.
    int64_t Immediate = 0;
    unsigned Latency = 0;
  };

  using Visitor = llvm::function_ref<void(Instruction)>;

  /// Calls \p Visit for each instruction that is valid.
  std::vector<Error> assemble(StringRef Text, const llvm::MCSubtargetInfo &GPU,
                              Visitor Visit = nullptr);

private:
  Instruction describe(const llvm::MCInst &Inst,
                       const llvm::MCSubtargetInfo &GPU, size_t Offset) const;

  llvm::Triple Triple;
  const llvm::Target *Backend;
  llvm::MCTargetOptions Options;
  std::unique_ptr<llvm::MCRegisterInfo> Registers;
  std::unique_ptr<llvm::MCAsmInfo> Syntax;
  std::unique_ptr<llvm::MCInstrInfo> Instructions;
  llvm::StringMap<std::unique_ptr<llvm::MCSubtargetInfo>> Subtargets;
};

} // namespace clang::gpu

#endif // LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_AMDGPU_AMDGPUASSEMBLER_H
