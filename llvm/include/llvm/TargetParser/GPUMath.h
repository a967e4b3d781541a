//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What a floating-point operation becomes on NVPTX and AMDGPU. One table
/// serves the pass that lowers math, its remarks, and front ends that let a
/// program ask.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TARGETPARSER_GPUMATH_H
#define LLVM_TARGETPARSER_GPUMATH_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Compiler.h"
#include <cstdint>
#include <optional>

namespace llvm::GPUMath {

enum class Operation : uint8_t {
#define GPU_MATH_FUNCTION(Op, Name, Signature) Op,
#include "llvm/TargetParser/GPUMath.def"
};

enum FloatType : uint8_t { Half = 1, BFloat = 2, Float = 4, Double = 8 };

/// What the program allows or asks for.
enum Flag : uint8_t {
  Approximate = 1,
  FlushDenormals = 2,
  NoNaNs = 4,
  /// A product must be rounded before it is added.
  NoFusion = 8,
};

struct Target {
  bool IsAMDGPU;
  /// The SM, or the ISA version as in 1250 for gfx1250. It is 0 if unknown.
  unsigned Version = 0;
  /// The PTX version, or 0 for the one that the SM implies.
  unsigned PTX = 0;
  bool HasFastFMA = true;
  /// AMDGPU: v_pk_fma_f32 exists.
  bool HasPackedFMA = false;
  /// AMDGPU: v_pk_fma_f64 and its like exist.
  bool HasPackedDouble = false;

  /// \p Features is a list such as "+ptx80,+sm_90".
  LLVM_ABI Target(bool IsAMDGPU, StringRef CPU, StringRef Features);
};

enum class Lowering : uint8_t {
  /// The result is the operand.
  Identity,
  /// The backend selects one instruction.
  Instruction,
  /// The backend expands it inline.
  Expansion,
  /// The backend cannot; it is rewritten as other operations.
  Rewrite,
  /// It is rewritten as an intrinsic of the target, which is one instruction.
  TargetIntrinsic,
  /// It is done in float.
  Promotion,
  /// A library call is better, but the backend's expansion is allowed.
  LibraryOrExpansion,
  Library,
};

inline bool isSingleInstruction(Lowering L) {
  return L == Lowering::Identity || L == Lowering::Instruction ||
         L == Lowering::TargetIntrinsic;
}

LLVM_ABI Lowering getLowering(Operation Op, FloatType Type, unsigned Flags,
                              const Target &GPU);

/// Whether one instruction does \p Op on a vector of two elements.
LLVM_ABI bool isPackedInstruction(Operation Op, FloatType Type, unsigned Flags,
                                  const Target &GPU);

/// The name of the C function for double.
LLVM_ABI StringRef getName(Operation Op);

/// The signature, as GPUMath.def explains it.
LLVM_ABI StringRef getSignature(Operation Op);

/// Looks up a C function, with or without the suffix of its type.
LLVM_ABI std::optional<Operation> lookupFunction(StringRef Name);

} // namespace llvm::GPUMath

#endif // LLVM_TARGETPARSER_GPUMATH_H
