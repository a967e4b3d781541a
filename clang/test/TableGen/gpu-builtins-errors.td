// DEFINE: %{tblgen} = not clang-tblgen -gen-clang-gpu-builtins -I%p/../../include -I%p/../../../llvm/include %s -o /dev/null
// RUN: %{tblgen} -DINDEX 2>&1 | FileCheck %s --check-prefix=INDEX
// RUN: %{tblgen} -DTYPE 2>&1 | FileCheck %s --check-prefix=TYPE
// RUN: %{tblgen} -DSTRING 2>&1 | FileCheck %s --check-prefix=STRING
// RUN: %{tblgen} -DWIDTH 2>&1 | FileCheck %s --check-prefix=WIDTH
// RUN: %{tblgen} -DRANGE 2>&1 | FileCheck %s --check-prefix=RANGE
// RUN: %{tblgen} -DUNCHECKED 2>&1 | FileCheck %s --check-prefix=UNCHECKED
// RUN: %{tblgen} -DREPLACEMENT 2>&1 | FileCheck %s --check-prefix=REPLACEMENT
// RUN: %{tblgen} -DVARIANT 2>&1 | FileCheck %s --check-prefix=VARIANT
// RUN: %{tblgen} -DREMOVED 2>&1 | FileCheck %s --check-prefix=REMOVED

include "clang/Basic/BuiltinsNVPTXBase.td"

#ifdef INDEX
// INDEX: error: parameter 1 of 'f' does not exist
let Checks = [Arg<1, AnyValue>] in def f : NVPTXBuiltin<"void(int)">;
#endif

#ifdef TYPE
// TYPE: error: parameter 0 of 'f' is not an integer
let Checks = [Arg<0, Scope>] in def f : NVPTXBuiltin<"void(int *)">;
#endif

#ifdef STRING
// STRING: error: parameter 0 of 'f' is not a string
let Checks = [FoldedArg<0, ScopeOrString>] in def f : NVPTXBuiltin<"void(int)">;
#endif

#ifdef WIDTH
// WIDTH: error: parameter 0 of 'f' cannot hold 16777215
let Checks = [Arg<0, Field<"x", 24>>] in def f : NVPTXBuiltin<"void(short)">;
#endif

#ifdef RANGE
// RANGE: error: parameter 0 of 'f' has an empty range of values
let Checks = [Arg<0, InRange<"x", 3, 2>>] in def f : NVPTXBuiltin<"void(int)">;
#endif

#ifdef UNCHECKED
// UNCHECKED: error: parameter 1 of 'f' is constant and has no check
def : EveryConstantIsChecked;
def f : NVPTXBuiltin<"void(_Constant bool, _Constant int)">;
#endif

#ifdef REPLACEMENT
// REPLACEMENT: error: replacement 'g' is unknown
let Replacement = "g" in def f : NVPTXBuiltin<"void()">;
#endif

#ifdef VARIANT
// VARIANT: no such variant of sm_80
def f : NVPTXBuiltinSM<"void()", SMa<[80, 90]>>;
#endif

#ifdef REMOVED
// REMOVED: error: requirement is removed before it is introduced
def f : NVPTXBuiltin<"void()", RemovedIn<SM_70, AnyPTX, SM_80>>;
#endif
