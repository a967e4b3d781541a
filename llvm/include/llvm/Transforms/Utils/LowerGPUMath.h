//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// NVPTX and AMDGPU have no library calls, so their backends cannot compile
/// most math intrinsics. This pass rewrites those, and calls of undefined libm
/// functions, as GPUMath.h says. A library call goes to the module's own
/// definition of the C function, and else to the vendor's library or to libm.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TRANSFORMS_UTILS_LOWERGPUMATH_H
#define LLVM_TRANSFORMS_UTILS_LOWERGPUMATH_H

#include "llvm/IR/PassManager.h"
#include "llvm/Support/Compiler.h"
#include "llvm/Support/Error.h"
#include <functional>

namespace llvm {
class CallInst;
class Instruction;

namespace GPUMath {

/// Where a function comes from if the module does not define it.
enum class Library {
  /// libdevice or OCML.
  Vendor,
  LibM,
};

struct Options {
  /// By default, the vendor's if the module flag "gpu-math-library" is
  /// "vendor".
  std::optional<Library> Fallback;
  /// Handles only what cannot wait for the optimizer: the uses of the module's
  /// own definitions, which it might drop, and the remarks on operations that
  /// stay as they are.
  bool IsEarly = false;

  /// Parses a list such as "vendor;early".
  LLVM_ABI static Expected<Options> parse(StringRef Text);
};

/// On a call of a C function, says that the source named the builtin. The call
/// then is never taken for a recursion.
inline constexpr StringLiteral BuiltinAttribute = "gpu-math-builtin";

/// Whether \p I is an operation that the pass looks at.
LLVM_ABI bool isMath(const Instruction &I);

/// Whether the pass made \p Call from an operation that was no library call.
LLVM_ABI bool isLoweredOperation(const CallInst &Call);

/// Whether \p F is a math function of libdevice or OCML, by its name.
LLVM_ABI bool isVendorFunction(const Function &F);

/// Gives each C function that \p M calls by name and does not define a weak
/// definition in terms of the builtin, so that another module's definition
/// takes precedence over the vendor's.
LLVM_ABI void addWeakDefinitions(Module &M);

} // namespace GPUMath

class LowerGPUMathPass : public RequiredPassInfoMixin<LowerGPUMathPass> {
  GPUMath::Options Options;
  std::function<void(Module &)> Link;

public:
  /// \p Link is called when a function of the vendor's library has come to be
  /// called that the module lacks. Without it, the library is linked
  /// afterwards.
  explicit LowerGPUMathPass(GPUMath::Options Options = {},
                            std::function<void(Module &)> Link = nullptr)
      : Options(Options), Link(std::move(Link)) {}

  LLVM_ABI PreservedAnalyses run(Module &M, ModuleAnalysisManager &);
  LLVM_ABI void
  printPipeline(raw_ostream &OS,
                function_ref<StringRef(StringRef)> MapClassName2PassName);
};

/// Runs its passes only if LowerGPUMathPass has made a call that they could
/// inline.
class GPUMathConditionalWrapper
    : public OptionalPassInfoMixin<GPUMathConditionalWrapper> {
  ModulePassManager Passes;

public:
  explicit GPUMathConditionalWrapper(ModulePassManager &&Passes)
      : Passes(std::move(Passes)) {}

  LLVM_ABI PreservedAnalyses run(Module &M, ModuleAnalysisManager &AM);
  LLVM_ABI void
  printPipeline(raw_ostream &OS,
                function_ref<StringRef(StringRef)> MapClassName2PassName);
};

} // namespace llvm

#endif // LLVM_TRANSFORMS_UTILS_LOWERGPUMATH_H
