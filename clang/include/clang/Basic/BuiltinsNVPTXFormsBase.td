//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The classes for a builtin that stands for every form of one PTX operation.
// Its operands come first, and then named constants in any order. See
// docs/GPUMatrixBuiltins.md.
//
//===----------------------------------------------------------------------===//

// Each argument gives a "key" a "word". A constant gives its spelling in PTX, a
// fragment the type of its elements, a number its value or else "x", and an
// argument that is left out no word or a default.
//
// In a template, "{key}" is the word, and "{key?yes|no}" depends on whether there
// is one. Dots that would be doubled or at the end are dropped.

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

// NVPTXForms.h explains the kinds.
class Param<string kind, string key, string detail = ""> {
  string Kind = kind;
  string Key = key;
  string Detail = detail;
  int Bits = 32;
  bit IsWritten = false;
  bit IsOptional = false;
  Domain Values = AnyValue;
}

class Int<string key, int width = 32, Domain values = AnyValue>
    : Param<"Integer", key> {
  let Bits = width;
  let Values = values;
}
class Bool<string key> : Int<key, 1>;
class Imm<string key, int low, int high>
    : Param<"Immediate", key> {
  let Values = InRange<key, low, high, AlwaysError>;
}

// The space is "cta", "cluster", "global" or "map", and may be a template. The
// key has the word of the pointee's elements. So have "key.packed" for a register
// of them and "key.bits" for its plain bits; "key.count" counts the registers.
class Ptr<string key, string space> : Param<"Pointer", key, space>;
class OutPtr<string key, string space> : Ptr<key, space> { let IsWritten = true; }
class MBarrierPtr<string space = "cta"> : OutPtr<"mbarrier", space> { let Bits = 64; }

// Where the elements are plain words, their type is the word of the first key in
// "typeFrom" that has one.
class Fragment<string key, string typeFrom = ""> : Param<"Fragment", key, typeFrom>;
class OutFragment<string key, string typeFrom = ""> : Fragment<key, typeFrom> {
  let IsWritten = true;
}
// Its floats are tf32. "key.descriptor" has a word if it is a 64-bit integer.
class Factor<string key, string typeFrom = ""> : Param<"Factor", key, typeFrom>;

//===----------------------------------------------------------------------===//
// Named constants
//===----------------------------------------------------------------------===//

// The macro is "__NVVM_" and the name. The operands follow it in a call.
class Choice<string name, string word, list<Param> operands = []> {
  string Name = "__NVVM_" # name;
  string Word = word;
  list<Param> Operands = operands;
  // For a macro that exists anyway.
  int Value = -1;
}

class Existing<string name, int value, string word> : Choice<name, word> {
  let Name = name;
  let Value = value;
}

// The id is a part of the macros' values, and so must not change.
class Choices<int id, string key, string noun, list<Choice> choices> {
  int Id = id;
  string Key = key;
  string Noun = noun;
  list<Choice> Constants = choices;
}

class Flag<int id, string name, string key, list<Param> operands = []>
    : Choices<id, key, "option", [Choice<name, key, operands>]>;

class Mod<Choices choices, string default = ""> {
  Choices Set = choices;
  string Default = default;
}

// An order or a scope, which has a place of its own and may be left out.
class Positional<Choices choices> : Param<"Constant", choices.Key> {
  let IsOptional = true;
}

def Orders : Choices<0, "order", "memory order",
    !foreach(order, [Relaxed, Acquire, Release, AcqRel, SeqCst],
             Existing<!strconcat("__ATOMIC_", OrderNames[order]), order,
                      !tolower(OrderNames[order])>)>;
def Scopes : Choices<0, "scope", "memory scope", [
  Existing<WorkgroupScope.Generic, WorkgroupScope.Value, "cta">,
  Existing<ClusterScope.Generic, ClusterScope.Value, "cluster">,
  Existing<DeviceScope.Generic, DeviceScope.Value, "gpu">,
  Existing<SystemScope.Generic, SystemScope.Value, "sys">]>;
defvar OrderAndScope = [Positional<Orders>, Positional<Scopes>];

def Space : Choices<1, "space", "state space", [
  Choice<"SHARED_CTA", "cta">, Choice<"SHARED_CLUSTER", "cluster">,
  Choice<"GLOBAL", "global">]>;
def Operation : Choices<2, "op", "operation",
    !foreach(op, ["add", "min", "max", "inc", "dec", "and", "or", "xor"],
             Choice<!toupper(op), op>)>;
def Multicast : Flag<3, "MULTICAST", "multicast", [Int<"blocks", 16>]>;
def CTAGroup : Choices<4, "group", "CTA group",
                       [Choice<"CTA_GROUP_1", "1">, Choice<"CTA_GROUP_2", "2">]>;

//===----------------------------------------------------------------------===//
// Forms
//===----------------------------------------------------------------------===//

// A call is valid if the first form whose condition holds names an intrinsic that
// exists, mentions the key of each constant, and fits the fragments.
//
// The condition is a list of terms such as "key", "key=one|other" and "!key".
// The intrinsic is a template for what follows "llvm.nvvm.".
// An argument is a number, a key, "key=0" for an operand with a default, "?key"
// for whether it has a word, "#key" for the position of its constant among the
// choices, or "@template" for a modifier of NVVMModifiers.h.
// The PTX is a template too. PTXInstructions.td says which targets have it.
class Form<string when, string intrinsic, string arguments, string ptx> {
  string When = when;
  string Intrinsic = intrinsic;
  string Arguments = arguments;
  string PTX = ptx;
  // The registers of fragments: "key=4", or "key=%1" for those of a PTX operand.
  string Sizes = "";
  // The operand whose type the intrinsic is overloaded on.
  string Overload = "";
  // What the backend needs besides.
  GPURequirement Requires = AnyGPU;
}

class SizedForm<string when, string intrinsic, string arguments, string ptx,
                string sizes, string overload = "", GPURequirement requires = AnyGPU>
    : Form<when, intrinsic, arguments, ptx> {
  let Sizes = sizes;
  let Overload = overload;
  let Requires = requires;
}

class FormBuiltin<string result, Needs needs, string summary, list<Param> params,
                  list<Mod> modifiers, list<Form> forms>
    : NVPTXBuiltin<result # "(...)", needs> {
  let Attributes = [NoThrow, CustomTypeChecking];
  string Summary = summary;
  list<Param> Params = params;
  list<Mod> Modifiers = modifiers;
  list<Form> Forms = forms;
  // The key "n" takes the first of these words that makes the call valid.
  list<string> Inferred = [];
  // The result has the type that the first operand points to.
  bit GivesPointee = false;
  // Pinned fragments are complete before the instruction, and not after it.
  bit PinsFirst = false;
}

// The PTX and the intrinsic have no modifiers to choose.
class PlainBuiltin<string result, Needs needs, string summary, list<Param> params,
                   string intrinsic, string ptx = intrinsic>
    : FormBuiltin<result, needs, summary, params, [],
                  [Form<"", intrinsic,
                        !interleave(!foreach(p, !filter(q, params, !ne(q.Kind, "Pinned")),
                                             p.Key), " "),
                        ptx>]>;
