//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The builtins that reach the memory of several GPUs, or of another block
// without waiting.
//
//===----------------------------------------------------------------------===//

defvar HasMultimem = Needs<SM_90, PTX81>;
def Accumulation : Choices<47, "acc", "precision",
                           [Choice<"ACC_F16", "acc::f16">, Choice<"ACC_F32", "acc::f32">]>;
def PointeeValue : Param<"Pointee", "value">;

// The conditions under which an operation exists, with the modifier of its type.
defvar OneRegister = " to.count=1";
defvar Vectors = " to.count=1|2|4";
defvar IntegerOperations = [
  [!strconcat("op=and|or|xor to=u32|s32|u64|s64", OneRegister), "{to.bits}"],
  [!strconcat("op=add to=s64", OneRegister), "u64"],
  [!strconcat("op=add|min|max to=u32|s32|u64|s64", OneRegister), "{to}"]];
defvar FloatSums = [[!strconcat("op=add to=f64", OneRegister), "f64"],
                    [!strconcat("op=add to=f32|f16|bf16", Vectors), "{to.packed}"]];

// An access is weak unless it has an order, and then it needs a scope.
class MultimemForms<string name, list<string> orders, string arguments, list<list<string>> rows,
                    string overload = ""> {
  list<Form> Forms = !listflatten(!foreach(order, orders, !foreach(row, rows,
      SizedForm<order # " " # row[0], "multimem." # name,
                "@{order?|weak}{order} @{scope} " # !subst("TYPE", "@" # row[1], arguments),
                "multimem." # name # ".{acc}." # row[1], "", overload>)));
}
defvar Weak = "!order !scope";

let GivesPointee = true in
def __nvvm_multimem_ld_reduce : FormBuiltin<"void", HasMultimem,
    "Loads from each GPU of a multimem address, and returns the values combined.",
    [Ptr<"to", "global">] # OrderAndScope,
    [Mod<Orders>, Mod<Scopes>, Mod<Operation>, Mod<Accumulation>],
    MultimemForms<"ld_reduce", [Weak, "order=relaxed|acquire scope"], "@{op} @{acc} TYPE to",
        [[!strconcat("op=add to=f16|bf16 acc=acc::f32", Vectors), "{to.packed}"],
         [!strconcat("op=add to=e4m3|e5m2 acc=acc::f16", Vectors), "{to.packed}"]] #
        !foreach(row, IntegerOperations # FloatSums #
                      [[!strconcat("op=min|max to=f16|bf16", Vectors), "{to.packed}"],
                       [!strconcat("op=add|min|max to=e4m3|e5m2", Vectors), "{to.packed}"]],
                 ["!acc " # row[0], row[1]]), "result">.Forms>;
def __nvvm_multimem_st : FormBuiltin<"void", HasMultimem,
    "Stores a value on each GPU of a multimem address.",
    [OutPtr<"to", "global">, PointeeValue] # OrderAndScope, [Mod<Orders>, Mod<Scopes>],
    MultimemForms<"st", [Weak, "order=relaxed|release scope"], "TYPE to value",
        [[!strconcat("to=u32|s32|u64|s64|f64", OneRegister), "{to}"],
         [!strconcat("to=f32|f16|bf16|e4m3|e5m2", Vectors), "{to.packed}"]]>.Forms>;
def __nvvm_multimem_red : FormBuiltin<"void", HasMultimem,
    "Combines a value into the memory of each GPU of a multimem address.",
    [OutPtr<"to", "global">, PointeeValue] # OrderAndScope,
    [Mod<Orders, "relaxed">, Mod<Scopes, "sys">, Mod<Operation>],
    MultimemForms<"red", ["order=relaxed|release scope"], "@{op} TYPE to value",
                  IntegerOperations # FloatSums>.Forms>;

defvar IntoCluster = [OutPtr<"to", "cluster">, PointeeValue, MBarrierPtr<"cluster">];
def __nvvm_st_async : FormBuiltin<"void", Needs<SM_90, PTX81>,
    "Starts a store into another block's shared memory, whose bytes its mbarrier counts.",
    IntoCluster, [],
    !foreach(when, [!strconcat("to.bits=b32", Vectors), "to.bits=b64 to.count=1|2"],
             Form<when, "st.async.vector", "@{to.bits} to mbarrier value", "st.async">)>;
def __nvvm_red_async : FormBuiltin<"void", Needs<SM_90, PTX81>,
    "Starts a reduction into another block's shared memory, whose bytes its mbarrier counts.",
    IntoCluster, [Mod<Operation>],
    !foreach(row, Reductions,
        SizedForm<!strconcat(row[0], OneRegister), "red.async", "@{op} @" # row[1] # " to mbarrier value",
                  "red.async", "", "value">)>;
def __nvvm_st_async_release : FormBuiltin<"void", Needs<SM_100, PTX87>,
    "Starts a store to global memory that releases, and does not wait for it.",
    [OutPtr<"to", "global">, PointeeValue, Positional<Scopes>], [Mod<Scopes>],
    [SizedForm<!strconcat("scope=gpu|sys", OneRegister), "st.async.{scope}", "to value 0",
               "st.async.release", "", "value">]>;
