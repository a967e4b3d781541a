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

// The AMD GPUs from one to another, by the digits of their names.
class GFX<int first, int last = first> {
  int First = first;
  int Last = last;
}

// A condition on the target. Every field that is set must hold.
class GPURequirement {
  // A feature expression that must be true.
  string Features = "";
  // AMDGPU: the GPUs that have the operation, where no feature tells.
  list<GFX> GPUs = [];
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

class HasFeatures<string features> : GPURequirement {
  let Features = features;
}

class OnGPUs<list<GFX> gpus, string features = ""> : HasFeatures<features> {
  let GPUs = gpus;
}

//===----------------------------------------------------------------------===//
// Domains: the values that an argument may have
//===----------------------------------------------------------------------===//

// These mirror the enumerations of the same names in GPUBuiltins.h.
class Stage;
def AlwaysError : Stage;
def EmittedError : Stage;
def BackendError : Stage;
def EmittedWarning : Stage;

class TypeClass;
def SignedType : TypeClass;
def UnsignedType : TypeClass;
def EnumType : TypeClass;
def FloatType : TypeClass;
def PointerType : TypeClass;
def Vector4x32Type : TypeClass;
def AlignedCopyableType : TypeClass;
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

class Multiples<int step, int high, int low = 0> : Range<low, high> {
  let Step = step;
}

// The types of one class whose size is in a range.
class Types<TypeClass type, int low, int high, string meaning,
            GPURequirement requires = AnyGPU> {
  TypeClass Type = type;
  int Low = low;
  int High = high;
  string Meaning = meaning;
  GPURequirement Requires = requires;
}

// Diagnostics call the argument by Name. Kind is a gpu::DomainKind.
class Domain<string kind, string name = "", Stage stage = AlwaysError> {
  string Kind = kind;
  string Name = name;
  Stage Stops = stage;
}

class IntegerDomain<string kind, string name = "", list<Range> values = [],
                    Stage stage = AlwaysError>
    : Domain<kind, name, stage> {
  list<Range> Values = values;
  // The meanings are the names of constants, which stand for the numbers.
  bit Symbolic = false;
}

// A constant string: one of the given texts, or any if there are none.
class StringDomain<string name, list<string> texts, Stage stage>
    : Domain<"String", name, stage> {
  list<string> Texts = texts;
}

class TypeDomain<string kind, list<Types> types,
                 Stage stage = AlwaysError>
    : Domain<kind, "type", stage> {
  list<Types> Accepted = types;
}

def AnyValue : IntegerDomain<"AnyValue">;
def AnyBool : IntegerDomain<"AnyBool">;
// Every value but zero means true.
def AnyFlag : IntegerDomain<"AnyValue", "flag">;
// The value is for the compiler, and is not encoded.
def AnyHint : IntegerDomain<"AnyValue", "hint">;

class OneOf<string name, list<Range> values, Stage stage = BackendError>
    : IntegerDomain<"OneOf", name, values, stage>;

class InRange<string name, int low, int high,
              Stage stage = BackendError>
    : OneOf<name, [Range<low, high>], stage>;

class PowerOfTwo<string name, int width, Stage stage = BackendError>
    : OneOf<name, !foreach(i, !range(width), Value<!shl(1, i)>), stage>;

// An instruction field that keeps only the low bits of its value.
class Field<string name, int width>
    : InRange<name, 0, !sub(!shl(1, width), 1), EmittedWarning>;

// Any combination of the bits of the given values.
class Mask<string name, list<Range> flags, Stage stage = EmittedWarning>
    : IntegerDomain<"Mask", name, flags, stage>;

def GlobalOrGenericPointer : Domain<"GlobalPointer">;

// A value that is moved between lanes or combined across them, so a conversion
// must not change it.
def LaneData : Domain<"LaneData", "", EmittedWarning>;
def ReducedData : Domain<"ReducedData", "", EmittedWarning>;

// A number that is below the size of the wave, or at most that size.
def SourceLane : Domain<"Lane", "lane", EmittedWarning>;
def LaneOffset : Domain<"Lane", "offset", EmittedWarning>;
def LaneXorMask : Domain<"Lane", "lane mask", EmittedWarning>;
def LaneCount : Domain<"LaneCount", "width", EmittedWarning>;

// The lanes that take part in an operation.
def MemberMask : Domain<"MemberMask", "mask", EmittedWarning>;

// A number that keeps its own type, which must have one of these widths in bits.
class OfWidth<list<Types> widths> : TypeDomain<"Width", widths, BackendError>;

// A pointer to one of the given types, whose sizes in bytes are powers of two.
// That type stands for the prototype's pointee type in the result and in the
// other parameters.
class PointerTo<list<Types> types> : TypeDomain<"Operand", types>;

def Global16BytePointer : TypeDomain<"GlobalOperand", [
  Types<Vector4x32Type, 16, 16, "a vector of four 32-bit elements">,
  Types<AlignedCopyableType, 16, 16,
        "a trivially copyable type whose size and alignment are 16">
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

class OrderExcept<list<int> excluded, Stage stage,
                  string prefix = "__ATOMIC_">
    : OneOf<"memory order",
            !foreach(order, !range(OrderNames),
                     Value<order, !strconcat(prefix, OrderNames[order]),
                           !if(!empty(!filter(e, excluded, !eq(e, order))),
                               AnyGPU, NoGPU)>),
            stage> {
  let Kind = "Order";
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
                  Stage stage = AlwaysError>
    : IntegerDomain<kind, "memory scope", values, stage> {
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
  Stage NotConstant = ?;
  bit IsICE = false;
  bit Repeats = false;
}

// An argument that must be an integer constant expression.
class ConstArg<int index, Domain domain> : Arg<index, domain> {
  let IsICE = true;
}

// An argument that must fold to a constant.
class FoldedArg<int index, Domain domain, Stage stage = EmittedError>
    : Arg<index, domain> {
  let NotConstant = stage;
}

// Every argument from the index on.
class RemainingArgs<int index, Domain domain> : FoldedArg<index, domain> {
  let Repeats = true;
}

class GPUOperation {
  // Where this is not met, CodeGen cannot emit a call.
  GPURequirement Requires = AnyGPU;
  // Where this is not met, a call is an error if it survives the optimizer.
  GPURequirement BackendRequires = AnyGPU;
  // The builtin to suggest where this one is not available.
  string Replacement = "";
  list<Arg> Checks = [];
  // The result has a bit for each lane of the wave.
  bit GivesLaneMask = false;
}

class GPUBuiltin : TargetBuiltin, GPUOperation;

// A function of the vendor's headers, by its name. Only calls of the overloads
// that have the checked arguments are affected.
class GPUFunction<string name, list<Arg> checks = []> : GPUOperation {
  string Name = name;
  let Checks = checks;
}

// The shuffles that CUDA and HIP share. The _sync forms take a mask first.
multiclass Shuffles<list<Arg> maskChecks = []> {
  foreach first = [0, 1] in {
    defvar suffix = !if(first, "_sync", "");
    defvar mask = !if(first, maskChecks, []<Arg>);
    defvar width = Arg<!add(first, 2), LaneCount>;
    defvar lane = !add(first, 1);
    def : GPUFunction<"__shfl" # suffix, mask # [Arg<lane, SourceLane>, width]>;
    def : GPUFunction<"__shfl_up" # suffix, mask # [Arg<lane, LaneOffset>, width]>;
    def : GPUFunction<"__shfl_down" # suffix, mask # [Arg<lane, LaneOffset>, width]>;
    def : GPUFunction<"__shfl_xor" # suffix, mask # [Arg<lane, LaneXorMask>, width]>;
  }
}

// In a file that defines one of these, it is an error for a _Constant parameter
// other than a bool to have no check.
class EveryConstantIsChecked;
