//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The instructions for the intrinsics of IntrinsicsNVVMModified.td, which
// NVPTXISelModified.cpp selects.
//
//===----------------------------------------------------------------------===//

def Modifier : Operand<i32> { let PrintMethod = "printModifier"; }
// A number after a comma, or nothing.
def OptionalImm : Operand<i32> { let PrintMethod = "printOptionalImm"; }
// This operand and all later ones. With ":length" it prints ".v2" or ".v4".
def ValueList : Operand<Any> { let PrintMethod = "printValueList"; }
// The first result, which prints all of them in the same way.
class ResultList<RegisterClass regs> : RegisterOperand<regs, "printValueList">;
def Results32 : ResultList<B32>;
def Results64 : ResultList<B64>;

class Results<int count, RegisterOperand first = Results32> {
  dag Outs = !dag(outs, !listconcat([first]<DAGOperand>,
                                    !listsplat(!cast<DAGOperand>("B32"), !sub(count, 1))),
                  !foreach(i, !range(count), "d" # i));
}

let hasSideEffects = true, mayLoad = true, mayStore = true,
    UseNamedOperandTable = false in {

foreach shape = [[1, 32], [2, 32], [4, 32], [1, 64]] in
  def MULTIMEM_LD_REDUCE_ # shape[0] # "x" # shape[1] : NVPTXInst<
      Results<shape[0], !cast<RegisterOperand>("Results" # shape[1])>.Outs,
      (ins Modifier:$order, Modifier:$scope, Modifier:$op, Modifier:$acc,
           Modifier:$type, ADDR:$addr),
      "multimem.ld_reduce${order}${scope}.global${op}${acc}${d0:length}${type}"
      " \t$d0, [$addr];">;

def MULTIMEM_ST : NVPTXInst<(outs),
    (ins Modifier:$order, Modifier:$scope, Modifier:$type, ADDR:$addr,
         ValueList:$v, variable_ops),
    "multimem.st${order}${scope}.global${v:length}${type} \t[$addr], $v;">;

def MULTIMEM_RED : NVPTXInst<(outs),
    (ins Modifier:$order, Modifier:$scope, Modifier:$op, Modifier:$type,
         ADDR:$addr, ValueList:$v, variable_ops),
    "multimem.red${order}${scope}.global${op}${v:length}${type} \t[$addr], $v;">;

defvar Completion = ".mbarrier::complete_tx::bytes";

def ST_ASYNC_VECTOR : NVPTXInst<(outs),
    (ins Modifier:$type, ADDR:$addr, ADDR:$mbar, ValueList:$v, variable_ops),
    !strconcat("st.async.weak.shared::cluster", Completion) #
    "${v:length}${type} \t[$addr], $v, [$mbar];">;

def RED_ASYNC : NVPTXInst<(outs),
    (ins Modifier:$op, Modifier:$type, ADDR:$addr, ADDR:$mbar, ValueList:$v),
    !strconcat("red.async.relaxed.cluster.shared::cluster", Completion) #
    "${op}${type} \t[$addr], $v, [$mbar];">;

let isConvergent = true in {
  defvar Reduce = (ins Modifier:$op, Modifier:$noftz, Modifier:$type, ADDR:$to,
                       ADDR:$from, B32:$size);
  defvar ToGlobal = "cp.reduce.async.bulk.global.shared::cta.bulk_group";
  defvar Rest = "${op}${noftz}${type} \t[$to], [$from], $size";
  def CP_REDUCE_GLOBAL : NVPTXInst<(outs), Reduce, !strconcat(ToGlobal, Rest) # ";">;
  def CP_REDUCE_GLOBAL_HINT : NVPTXInst<(outs), !con(Reduce, (ins B64:$policy)),
      ToGlobal # !strconcat(".L2::cache_hint", Rest) # ", $policy;">;

  def CP_REDUCE_CLUSTER : NVPTXInst<(outs),
      (ins Modifier:$op, Modifier:$type, ADDR:$to, ADDR:$from, ADDR:$mbar,
           B32:$size),
      !strconcat("cp.reduce.async.bulk.shared::cluster.shared::cta", Completion) #
      "${op}${type} \t[$to], [$from], $size, [$mbar];">;

  def TENSORMAP_CP_FENCEPROXY : NVPTXInst<(outs),
      (ins Modifier:$scope, ADDR:$to, ADDR:$from),
      "tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release"
      "${scope}.sync.aligned \t[$to], [$from], 128;">;
}

// The accumulator's old registers come last. An instruction can tie only its
// first 15 operands, so NVPTXTieAccumulators does that for these.
class WGMMA<int registers, bit fromRegisters, bit sparse> : NVPTXInst<
    Results<registers>.Outs,
    !con((ins i32imm:$n, i32imm:$k, Modifier:$sat, Modifier:$dt, Modifier:$at,
              Modifier:$bt, Modifier:$popc, OptionalImm:$sa, OptionalImm:$sb,
              OptionalImm:$ta, OptionalImm:$tb),
         !if(sparse, (ins i32imm:$selector), (ins)), (ins B64:$b, B1:$add),
         !if(sparse, (ins B32:$meta), (ins)),
         !if(fromRegisters, (ins B32:$a0, B32:$a1, B32:$a2, B32:$a3), (ins B64:$a)),
         (ins variable_ops)),
    "wgmma.mma_async" # !if(sparse, ".sp", "") #
    ".sync.aligned.m64n${n}k${k}${sat}${dt}${at}${bt}${popc} \t$d0, " #
    !if(fromRegisters, "{{$a0, $a1, $a2, $a3}}", "$a") # ", $b, " #
    !if(sparse, "$meta, $selector, ", "") # "${add}${sa}${sb}${ta}${tb};"> {
  let isConvergent = true;
  Instruction Opcode = !cast<Instruction>(NAME);
  bits<8> Registers = registers;
  bit FromRegisters = fromRegisters;
  bit IsSparse = sparse;
}

foreach registers = !listconcat(!range(2, 64, 2), !range(64, 129, 4)) in
  foreach fromRegisters = [0, 1] in
    foreach sparse = [0, 1] in
      def WGMMA_ # registers # !if(fromRegisters, "_RS", "_SS") #
          !if(sparse, "_SP", "") : WGMMA<registers, fromRegisters, sparse>;

}

def WGMMATable : GenericTable {
  let FilterClass = "WGMMA";
  let CppTypeName = "WGMMAInfo";
  let Fields = ["Opcode", "Registers", "FromRegisters", "IsSparse"];
  let PrimaryKey = ["Opcode"];
  let PrimaryKeyName = "getWGMMAInfo";
}

def getWGMMAByOperands : SearchIndex {
  let Table = WGMMATable;
  let Key = ["Registers", "FromRegisters", "IsSparse"];
}

// NVPTXTieAccumulators removes it.
let hasSideEffects = true, Constraints = "$d = $a" in
def PIN : NVPTXInst<(outs B32:$d), (ins B32:$a), "mov.b32 \t$d, $a;">;
foreach type = [i32, f32] in
  def : Pat<(type (int_nvvm_pin type:$a)), (PIN $a)>;
