//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The builtins that choose a leader, share out registers, and control other
// launches.
//
//===----------------------------------------------------------------------===//

def __nvvm_elect_sync : PlainBuiltin<"bool", Needs<SM_90, PTX80>,
    "Is true in one of the lanes of the mask.", [Int<"mask">], "elect.sync">;

def RegisterCount : Param<"Immediate", "registers"> {
  let Values = OneOf<"register count", [Multiples<8, 256, 24>], AlwaysError>;
}
foreach row = [["inc", "Raises"], ["dec", "Lowers"]] in
  def __nvvm_setmaxnreg_ # row[0] : PlainBuiltin<"void", Needs<HopperOrBlackwellSMs, PTX80>,
      row[1] # " the registers of each thread of a warpgroup to that number.",
      [RegisterCount], "setmaxnreg." # row[0] # ".sync.aligned.u32">;

def __nvvm_griddepcontrol_wait : PlainBuiltin<"void", Needs<SM_90, PTX78>,
    "Waits for the grids that this one depends on.", [], "griddepcontrol.wait">;
def __nvvm_griddepcontrol_launch_dependents : PlainBuiltin<"void", Needs<SM_90, PTX78>,
    "Lets the grids that depend on this one start.", [], "griddepcontrol.launch_dependents">;

defvar HasLaunchControl = Needs<SM_100, PTX86>;
def MulticastToAll : Flag<48, "MULTICAST_ALL", "multicast">;
def __nvvm_clusterlaunchcontrol_try_cancel : FormBuiltin<"void", HasLaunchControl,
    "Asks to take over a cluster that has not started. The mbarrier counts the 16 bytes of the answer.",
    [OutPtr<"answer", "cta">, MBarrierPtr<>], [Mod<MulticastToAll>],
    [Form<"", "clusterlaunchcontrol.try_cancel.async.{multicast}.shared", "answer mbarrier",
          "clusterlaunchcontrol.try_cancel.{multicast?multicast::cluster::all}">]>;

defvar Query = "clusterlaunchcontrol.query_cancel";
def __nvvm_clusterlaunchcontrol_is_canceled : FormBuiltin<"bool", HasLaunchControl,
    "Whether an answer hands over a cluster.", [Fragment<"answer">], [],
    [SizedForm<"", Query # ".is_canceled", "answer", Query, "answer=4">]>;
def __nvvm_clusterlaunchcontrol_first_ctaid : FormBuiltin<"unsigned int", HasLaunchControl,
    "Gives an index of the first block of the cluster that an answer hands over.",
    [Fragment<"answer">, Imm<"dimension", 0, 2>], [],
    !foreach(row, [["0", "x"], ["1", "y"], ["2", "z"]],
        SizedForm<"dimension=" # row[0], Query # ".get_first_ctaid." # row[1], "answer", Query,
                  "answer=4">)>;
