//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Declares the checks across instructions.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_ANALYSIS_GPUSYNC_CHECKS_H
#define LLVM_LIB_ANALYSIS_GPUSYNC_CHECKS_H

#include "Threads.h"

namespace llvm::gpusync {

void checkConvergence(Kernel &K, Threads &T);
void checkLanes(Kernel &K, Threads &T);
void checkAsyncCopies(Kernel &K, Threads &T);
void checkAsyncResults(Kernel &K);
void checkFences(Kernel &K, Threads &T);
void checkScopes(Kernel &K, Threads &T);
void checkRaces(Kernel &K, Threads &T);
void checkAddresses(Kernel &K, Threads &T);

} // namespace llvm::gpusync

#endif // LLVM_LIB_ANALYSIS_GPUSYNC_CHECKS_H
