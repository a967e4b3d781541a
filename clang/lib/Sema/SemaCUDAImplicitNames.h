//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Clang's header for CUDA includes <cuda.h>, and nvcc's does not. So a program
/// may give one of its names to a type of its own.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_SEMA_SEMACUDAIMPLICITNAMES_H
#define LLVM_CLANG_LIB_SEMA_SEMACUDAIMPLICITNAMES_H

namespace clang {
class LookupResult;
class Sema;

/// If \p Previous, the earlier declarations of a type that is being defined at
/// file scope, is from the implicit <cuda.h>, hides that one from now on.
void hideImplicitDriverType(Sema &S, LookupResult &Previous);

} // namespace clang

#endif // LLVM_CLANG_LIB_SEMA_SEMACUDAIMPLICITNAMES_H
