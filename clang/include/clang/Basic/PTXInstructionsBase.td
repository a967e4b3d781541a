//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The classes with which PTXInstructions.td describes PTX.
//
// A pattern says which instructions of an opcode a row is about. It is a list
// of terms that must all hold, and an empty one holds always. In a term, '|'
// separates alternatives, a leading '!' negates them all, and a trailing '*'
// stands for any text. An alternative is a modifier without its dot, or one of
// these: "2:f32" (the second type is f32), "shared>global" (the one comes
// before the other), "/3" (there are three operands), "4=pred" (the fourth
// operand is a predicate), "6=const" (the sixth is a number that follows a
// predicate).
//
//===----------------------------------------------------------------------===//

include "clang/Basic/BuiltinsNVPTXBase.td"
include "clang/Basic/BuiltinsNVPTXArgs.td"

// The table has every name of PTX up to this version.
defvar NewestKnownPTX = 90;

// The instructions that match the pattern need a target.
class Gate<string when, SMSet sm, PTXSet ptx = AnyPTX> {
  string When = when;
  GPURequirement Requires = Needs<sm, ptx>;
}

class GateOn<string when, GPURequirement requires> : Gate<when, AnySM> {
  let Requires = requires;
}

// The instructions that match the pattern need one of the modifiers.
class Demand<string when, string oneOf> {
  string When = when;
  string OneOf = oneOf;
}

class Always<string oneOf> : Demand<"", oneOf>;

// The enumerations of PTXTable.h explain the roles, the sizes and the lengths.
class Operand<string role, string size = "Any", string length = "Scalar"> {
  string Role = role;
  string Size = size;
  string Length = length;
  int Factor = 1;
  bit MayBeWider = false;
  bit IsOptional = false;
  // What a constant in this place may be.
  IntegerDomain Values = AnyValue;
}

class Wide<string role, string size, string length = "Scalar">
    : Operand<role, size, length> {
  let MayBeWider = true;
}

class Limited<string role, IntegerDomain values, string size = "Any">
    : Operand<role, size> {
  let Values = values;
}

class Imm<IntegerDomain values = AnyValue> : Limited<"Constant", values>;

class Opt<Operand operand> : Operand<operand.Role, operand.Size, operand.Length> {
  let Values = operand.Values;
  let IsOptional = true;
}

// As many registers as the .x modifier says, times a factor.
class Matrices<string role, int factor = 1> : Operand<role, "Bits32", "ByX"> {
  let Factor = factor;
}

// D is written and A is read. A digit names the type, and two digits the bits.
def D : Operand<"Out", "FirstType">;
def A : Operand<"In", "FirstType">;
def A2 : Operand<"In", "SecondType">;
def DTwice : Operand<"Out", "TwiceFirstType">;
def ATwice : Operand<"In", "TwiceFirstType">;
def D32 : Operand<"Out", "Bits32">;
def D64 : Operand<"Out", "Bits64">;
def A32 : Operand<"In", "Bits32">;
def A64 : Operand<"In", "Bits64">;
def DPred : Operand<"Out", "Predicate">;
def APred : Operand<"In", "Predicate">;
def DAny : Operand<"Out", "Any", "AnyLength">;
def AAny : Operand<"In", "Any", "AnyLength">;
def DVector : Wide<"Out", "FirstType", "ByV">;
def AVector : Wide<"In", "FirstType", "ByV">;
def Mem : Operand<"Address">;
// ptxas takes the operands of a tensor copy without their brackets too.
def LooseMem : Operand<"InOrAddress">;
def TensorMem : Operand<"Address", "Bits32">;
// Any further operands, about which nothing is known.
def Rest : Operand<"Rest">;

// The operands of the instructions that match the pattern. The first form that
// matches counts, and there need be none.
class Form<string when, list<Operand> operands> {
  string When = when;
  list<Operand> Operands = operands;
}

// The name of the record is "ptx_" and the opcode.
class Opcode<list<string> modifiers, list<Form> forms, list<Gate> gates = [],
             list<Demand> demands = []> {
  // Each string holds several, separated by spaces. A trailing '*' stands for any
  // text.
  string Modifiers = !interleave(modifiers, " ");
  list<Form> Forms = forms;
  list<Gate> Gates = gates;
  list<Demand> Demands = demands;
  // The pattern of the instructions that store or that synchronize.
  string HasEffectWhen = "none";
  // That of the others which must run each time, such as those that poll.
  string VolatileWhen = "none";
  // That of the instructions which read memory that the kernel may change.
  string ReadsMemoryWhen = "none";
}

class Simple<list<string> modifiers, list<Operand> operands, list<Gate> gates = [],
             list<Demand> demands = []>
    : Opcode<modifiers, [Form<"", operands>], gates, demands>;

class PTXTypes<int width, string names> {
  int Bits = width;
  string Names = names;
}

class SpecialRegisters<string names, SMSet sm = AnySM, PTXSet ptx = AnyPTX> {
  string Names = names;
  GPURequirement Requires = Needs<sm, ptx>;
  // Two reads may differ.
  bit IsVolatile = false;
}
