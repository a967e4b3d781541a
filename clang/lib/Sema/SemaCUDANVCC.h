//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Gives functions the sides that they have under nvcc, in a file that is told
/// its compiler is nvcc. Elsewhere these rules would undo Clang's overloading
/// on __host__ and __device__.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_SEMA_SEMACUDANVCC_H
#define LLVM_CLANG_LIB_SEMA_SEMACUDANVCC_H

namespace clang {
class Decl;
class FunctionDecl;
class LookupResult;
class Sema;

namespace nvcc {

/// Gives \p New and the declaration that it repeats the sides of both. Returns
/// false if there is no such declaration.
bool mergeSides(Sema &S, FunctionDecl *New, const LookupResult &Previous);

/// Has a __host__ __device__ function compiled for the GPU only if device code
/// uses it. Programs put host calls into those that it does not use.
void emitOnlyIfUsed(Sema &S, FunctionDecl *Definition);

/// Lets a member that is defaulted in its class serve both sides.
void inferSides(Sema &S, FunctionDecl *Defaulted);

/// Whether this is the host's pass and \p D is a function whose body nvcc would
/// not hand to the host compiler.
bool isHiddenFromHost(Sema &S, const Decl *D);

/// Whether a flag for the host compiler asks for \p DiagID in such a body.
bool isHiddenWarning(Sema &S, unsigned DiagID);

} // namespace nvcc
} // namespace clang

#endif // LLVM_CLANG_LIB_SEMA_SEMACUDANVCC_H
