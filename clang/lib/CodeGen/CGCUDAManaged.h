//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// CUDA's __managed__ variables. On the device, one is an ordinary variable
/// with a mark. On the host it is a pointer, which the runtime sets when it
/// loads the module. As under nvcc, the first use on the host asks it to.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_CGCUDAMANAGED_H
#define LLVM_CLANG_LIB_CODEGEN_CGCUDAMANAGED_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/SetVector.h"

namespace llvm {
class GlobalVariable;
class IRBuilderBase;
class Value;
} // namespace llvm

namespace clang {
class VarDecl;

namespace CodeGen {
class CodeGenModule;

class CUDAManagedVariables {
public:
  explicit CUDAManagedVariables(CodeGenModule &CGM) : CGM(CGM) {}

  void add(const VarDecl *D);
  bool empty() const { return Declarations.empty(); }

  /// Keeps the variables of the device, or replaces those of the host. Call it
  /// once all code has been emitted.
  void finish();

  /// Registers the variables with the module that \p Handle stands for.
  void emitRegistration(llvm::IRBuilderBase &Builder, llvm::Value *Handle);
  /// Leaves the registration to the linker.
  void emitOffloadingEntries();

private:
  struct HostVariable {
    llvm::GlobalVariable *Pointer;
    std::string DeviceName;
    uint64_t Size;
  };

  void replaceByPointer(const VarDecl *D, llvm::GlobalVariable *Var);

  CodeGenModule &CGM;
  llvm::SmallSetVector<const VarDecl *, 4> Declarations;
  SmallVector<HostVariable, 0> HostVariables;
  llvm::GlobalVariable *ModuleHandle = nullptr;
};

} // namespace CodeGen
} // namespace clang

#endif // LLVM_CLANG_LIB_CODEGEN_CGCUDAMANAGED_H
