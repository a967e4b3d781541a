//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The steps by which a call finds its form.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_ANALYSIS_GPU_BUILTINS_FORMS_FORMS_H
#define LLVM_CLANG_LIB_ANALYSIS_GPU_BUILTINS_FORMS_FORMS_H

#include "Builtins/Argument.h"
#include "clang/Analysis/GPU/FormCall.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace clang::gpu {

/// In the order of the cases of err_gpu_form_operand.
enum OperandProblem { Missing, MustBe, NotAConstant, Surplus };

/// Each step returns false if it has reported an error.
bool bindArguments(CheckContext &C, FormCall &Call);
/// Checks each operand on its own, and sets the words.
bool readOperands(CheckContext &C, FormCall &Call);
/// Sets the form, or says what to change so that there is one.
bool chooseForm(CheckContext &C, FormCall &Call);

/// Sets the types that follow from constants, or from another operand's.
void deriveTypes(const FormCall &Call, FormWords &Words);
/// Sets the word of a fragment's or a pointee's elements, and those about it.
void setElementType(const FormCall::Operand &Op, StringRef Type,
                    FormWords &Words);

void checkFormCall(CheckContext &C, const CallExpr *Call,
                   const FormTable &Table);

/// Returns text such as "(d, a, b, c, ...)".
std::string describeParams(const FormTable &Table);
std::string describeForms(const FormTable &Table);

} // namespace clang::gpu

#endif // LLVM_CLANG_LIB_ANALYSIS_GPU_BUILTINS_FORMS_FORMS_H
