//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The classes with which an NVPTX or AMDGPU builtin states what it needs from
// the target and from its arguments. See docs/GPUBuiltins.md.
//
//===----------------------------------------------------------------------===//

include "clang/Basic/BuiltinsBase.td"

//===----------------------------------------------------------------------===//
// Requirements on the target
//===----------------------------------------------------------------------===//

// A condition on the target. Every field that is set must hold.
class GPURequirement {
  // Feature expressions that must be true, and must be false.
  string Features = "";
  string Unless = "";
  // NVPTX: the lowest versions that have the operation.
  int MinSM = 0;
  int MinPTX = 0;
  // NVPTX: the operation is gone where both of these versions are reached.
  int RemovedInSM = 0;
  int RemovedInPTX = 0;
  bit Never = false;
  // Another way to meet the requirement. Diagnostics do not mention it.
  GPURequirement Alternative = ?;
}

def AnyGPU : GPURequirement;

def NoGPU : GPURequirement {
  let Never = true;
}

class HasFeatures<string features, string unless = ""> : GPURequirement {
  let Features = features;
  let Unless = unless;
}

class LacksFeatures<string features> : HasFeatures<"", features>;

//===----------------------------------------------------------------------===//
// Domains: the values that an argument may have
//===----------------------------------------------------------------------===//

// These mirror the enumerations of the same names in GPUBuiltins.h.
class Severity;
def AlwaysError : Severity;
def EmittedError : Severity;
def OverridableError : Severity;
def EmittedWarning : Severity;

class TypeClass;
def NoType : TypeClass;
def SignedType : TypeClass;
def UnsignedType : TypeClass;
def EnumType : TypeClass;
def FloatType : TypeClass;
def PointerType : TypeClass;
def Vector4x32Type : TypeClass;
def AnyType : TypeClass;

// Holds if another constant argument of the call is in a range.
class ArgIn<int index, int low, int high = low> {
  int Index = index;
  int Low = low;
  int High = high;
}

class Range<int low, int high, string meaning = "",
            GPURequirement requires = AnyGPU> {
  int Low = low;
  int High = high;
  int Step = 1;
  TypeClass Type = NoType;
  string Meaning = meaning;
  GPURequirement Requires = requires;
  list<ArgIn> Conditions = [];
}

class Value<int value, string meaning = "", GPURequirement requires = AnyGPU>
    : Range<value, value, meaning, requires>;

class ValueIf<int value, string meaning, list<ArgIn> conditions>
    : Value<value, meaning> {
  let Conditions = conditions;
}

class Multiples<int step, int high> : Range<0, high> {
  let Step = step;
}

class Text<string text> : Value<0, text>;

// The types of one class whose size in bytes is a power of two in a range.
class Types<TypeClass type, int low, int high, string meaning,
            GPURequirement requires = AnyGPU>
    : Range<low, high, meaning, requires> {
  let Type = type;
}

// Diagnostics call the argument by Name. Kind is a gpu::DomainKind.
class Domain<string kind, string name = "", list<Range> values = [],
             Severity severity = AlwaysError> {
  string Kind = kind;
  string Name = name;
  list<Range> Values = values;
  Severity Level = severity;
  // The meanings are the names of constants, which stand for the numbers.
  bit Symbolic = false;
}

def AnyValue : Domain<"AnyValue">;
def AnyBool : Domain<"AnyBool">;
// Every value but zero means true.
def AnyFlag : Domain<"AnyValue", "flag">;
// The value is for the compiler, and is not encoded.
def AnyHint : Domain<"AnyValue", "hint">;

class OneOf<string name, list<Range> values,
            Severity severity = OverridableError>
    : Domain<"OneOf", name, values, severity>;

class InRange<string name, int low, int high,
              Severity severity = OverridableError>
    : OneOf<name, [Range<low, high>], severity>;

class PowerOfTwo<string name, int width, Severity severity = OverridableError>
    : OneOf<name, !foreach(i, !range(width), Value<!shl(1, i)>), severity>;

// An instruction field that keeps only the low bits of its value.
class Field<string name, int width>
    : InRange<name, 0, !sub(!shl(1, width), 1), EmittedWarning>;

// Any combination of the bits of the given values.
class Mask<string name, list<Range> flags, Severity severity = EmittedWarning>
    : Domain<"Mask", name, flags, severity>;

// A constant string: one of the given texts, or any if there are none.
class ConstantString<string name, list<Range> texts, Severity severity>
    : Domain<"String", name, texts, severity>;

def GlobalOrGenericPointer : Domain<"GlobalPointer">;

// A value that is moved between lanes, so a conversion must not change it.
def LaneData : Domain<"Lossless", "", [], EmittedWarning>;

// A number that keeps its own type, which must have one of these widths in bits.
class OfWidth<list<Range> widths>
    : Domain<"Width", "type", widths, OverridableError>;

// A pointer to one of the given types. That type stands for the prototype's
// pointee type in the result and in the other parameters.
class PointerTo<list<Range> types> : Domain<"Operand", "type", types>;

def GlobalVectorPointer : Domain<"GlobalOperand", "type", [
  Types<Vector4x32Type, 16, 16, "a vector of four 32-bit elements">
]>;

//===----------------------------------------------------------------------===//
// Memory orders and scopes
//===----------------------------------------------------------------------===//

defvar Relaxed = 0;
defvar Consume = 1;
defvar Acquire = 2;
defvar Release = 3;
defvar AcqRel = 4;
defvar SeqCst = 5;
defvar OrderNames = ["RELAXED", "CONSUME", "ACQUIRE", "RELEASE", "ACQ_REL",
                     "SEQ_CST"];

class OrderExcept<list<int> excluded, Severity severity,
                  string prefix = "__ATOMIC_">
    : OneOf<"memory order",
            !foreach(order, !range(OrderNames),
                     Value<order, !strconcat(prefix, OrderNames[order]),
                           !if(!empty(!filter(e, excluded, !eq(e, order))),
                               AnyGPU, NoGPU)>),
            severity> {
  let Symbolic = true;
}

// A scope in each of its spellings. An empty one means that the numbering has
// no such scope, in which case the next wider scope serves.
class MemoryScope<int value, string generic, string amdgpu, string hip,
                  string opencl, int cudaValue, string cuda,
                  list<string> aliases> {
  int Value = value;
  string Generic = "__MEMORY_SCOPE_" # generic;
  string AMDGPU = amdgpu;
  string HIP = "__HIP_MEMORY_SCOPE_" # hip;
  string OpenCL = !if(!empty(opencl), "", "__OPENCL_MEMORY_SCOPE_" # opencl);
  int CUDAValue = cudaValue;
  string CUDA = !if(!empty(cuda), "", "__NV_THREAD_SCOPE_" # cuda);
  // What else people call it, for suggestions.
  list<string> Aliases = aliases;
}

// From the narrowest to the widest.
defset list<MemoryScope> MemoryScopes = {
  def ThreadScope : MemoryScope<4, "SINGLE", "singlethread", "SINGLETHREAD",
      "WORK_ITEM", 0, "THREAD", ["thread", "single", "workitem"]>;
  def WavefrontScope : MemoryScope<3, "WVFRNT", "wavefront", "WAVEFRONT",
      "SUB_GROUP", -1, "", ["wave", "warp", "subgroup"]>;
  def WorkgroupScope : MemoryScope<2, "WRKGRP", "workgroup", "WORKGROUP",
      "WORK_GROUP", 1, "BLOCK", ["block", "cta", "group"]>;
  def ClusterScope : MemoryScope<5, "CLUSTR", "cluster", "CLUSTER",
      "", 2, "CLUSTER", []>;
  def DeviceScope : MemoryScope<1, "DEVICE", "agent", "AGENT",
      "DEVICE", 3, "DEVICE", ["device", "gpu", "grid"]>;
  def SystemScope : MemoryScope<0, "SYSTEM", "", "SYSTEM",
      "ALL_SVM_DEVICES", 4, "SYSTEM", ["system", "sys"]>;
}

class ScopeDomain<string kind, list<Range> values,
                  Severity severity = AlwaysError>
    : Domain<kind, "memory scope", values, severity> {
  let Symbolic = true;
}

defvar ScopeValues = !foreach(s, MemoryScopes, Value<s.Value, s.Generic>);

def Scope : ScopeDomain<"Scope", ScopeValues>;

// The parameter is declared as a string, and takes a scope constant as well.
def ScopeOrString : ScopeDomain<"ScopeOrString", ScopeValues>;

//===----------------------------------------------------------------------===//
// Argument checks
//===----------------------------------------------------------------------===//

// Checks an argument. An integer is checked if its value is known; it has to be
// constant only if the prototype says so. A negative index counts from the last
// parameter. An index past the parameters of a variadic builtin declares an
// optional one. Of several checks of one argument, the first that fails counts.
class Arg<int index, Domain domain> {
  int Index = index;
  Domain Values = domain;
  // If set, how to report an argument that does not fold to a constant.
  Severity NotConstant = ?;
  bit IsICE = false;
  bit Repeats = false;
}

// An argument that must be an integer constant expression.
class ConstArg<int index, Domain domain> : Arg<index, domain> {
  let IsICE = true;
}

// An argument that must fold to a constant.
class FoldedArg<int index, Domain domain, Severity severity = EmittedError>
    : Arg<index, domain> {
  let NotConstant = severity;
}

// Every argument from the index on.
class RemainingArgs<int index, Domain domain> : FoldedArg<index, domain> {
  let Repeats = true;
}

class GPUBuiltin : TargetBuiltin {
  // Where this is not met, an emitted call is an error.
  GPURequirement Requires = AnyGPU;
  // Where this is not met, an emitted call is an error that can be switched
  // off. It holds the requirements that earlier releases did not enforce: code
  // may rely on the optimizer to remove such a call.
  GPURequirement AlsoRequires = AnyGPU;
  // The builtin to suggest where this one is not available.
  string Replacement = "";
  list<Arg> Checks = [];
}

// In a file that defines one of these, it is an error for a _Constant parameter
// other than a bool to have no check.
class EveryConstantIsChecked;
