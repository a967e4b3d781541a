//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// One math operation in IR, and the ways to compute it from others.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TRANSFORMS_UTILS_LOWERGPUMATHOPERATION_H
#define LLVM_LIB_TRANSFORMS_UTILS_LOWERGPUMATHOPERATION_H

#include "llvm/IR/IRBuilder.h"
#include "llvm/TargetParser/GPUMath.h"

namespace llvm::GPUMath {

/// An intrinsic, an frem, or a call of an undefined libm function.
struct MathOperation {
  Operation Op;
  FloatType ElementType;
  SmallVector<Value *, 3> Operands;
  Type *ResultType;

  static std::optional<MathOperation> match(const Instruction &I);
  /// Whether \p F has the name and the type of a libm function.
  static bool isLibMFunction(const Function &F);

  MathOperation with(Operation Other, ArrayRef<Value *> OtherOperands) const {
    return {Other,
            ElementType,
            {OtherOperands.begin(), OtherOperands.end()},
            OtherOperands[0]->getType()};
  }

  /// Emits the operation as an intrinsic or an frem, or returns null if it has
  /// no such form.
  Value *emitNative(IRBuilderBase &B) const;

  /// Each of these computes the operation from simpler ones, which \p Emit
  /// lowers in turn.
  using Emitter = function_ref<Value *(const MathOperation &)>;
  Value *scalarize(IRBuilderBase &B, Emitter Emit) const;
  Value *promote(IRBuilderBase &B, Emitter Emit) const;
  Value *rewrite(IRBuilderBase &B, Emitter Emit) const;
};

/// Builds the result of an operation that has two.
Value *makePair(IRBuilderBase &B, Value *First, Value *Second);

} // namespace llvm::GPUMath

#endif // LLVM_LIB_TRANSFORMS_UTILS_LOWERGPUMATHOPERATION_H
