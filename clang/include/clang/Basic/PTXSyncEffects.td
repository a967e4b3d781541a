//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What PTX instructions do for synchronization, in the words of LLVM's
// !gpu.effects. $N is operand N of the instruction, from 0, and $bytes is the
// size of its type and vector. The first row that matches counts.
//
//===----------------------------------------------------------------------===//

class Does<string when, string effects> {
  string When = when;
  string Effects = effects;
}

class SyncEffects<list<Opcode> opcodes, list<Does> rows> {
  list<Opcode> Opcodes = opcodes;
  list<Does> Rows = rows;
}

def : SyncEffects<[ptx_bar], [
  Does<"warp", "warp mask=$0; fence block">,
  Does<"red /4", "barrier aligned count=$2">,
  Does<"!red /2", "barrier aligned count=$1">,
  Does<"", "barrier aligned">]>;
def : SyncEffects<[ptx_barrier],
  !listflatten(!foreach(aligned, ["aligned", ""], [
    Does<aligned # " cluster", "barrier remote " # aligned>,
    Does<aligned # " red /4", "barrier count=$2 " # aligned>,
    Does<aligned # " !red /2", "barrier count=$1 " # aligned>,
    Does<aligned, "barrier " # aligned>]))>;

def : SyncEffects<[ptx_shfl],
  [Does<"sync idx", "warp mask=$4 data=$1 lane=$2 clamp=$3 mode=idx out=$0">] #
  !foreach(mode, ["up", "down", "bfly"],
           Does<!strconcat("sync ", mode),
                "warp mask=$4 data=$1 lane=$2 clamp=$3 mode=" # mode>)>;
def : SyncEffects<[ptx_vote], [Does<"sync", "warp mask=$2">]>;
def : SyncEffects<[ptx_match, ptx_redux], [Does<"", "warp mask=$2 data=$1">]>;
def : SyncEffects<[ptx_elect], [Does<"", "warp mask=$1">]>;

defvar WholeWarp = "warp aligned collective";
def : SyncEffects<[ptx_mma, ptx_movmatrix], [Does<"", WholeWarp>]>;
def : SyncEffects<[ptx_wmma], [
  Does<"load", WholeWarp # "; access from=$1">,
  Does<"store", WholeWarp # "; access to=$0">, Does<"", WholeWarp>]>;
// With fewer than four matrices, the addresses of some lanes do not count.
def : SyncEffects<[ptx_ldmatrix], [
  Does<"x4", WholeWarp # "; access from=$1 bytes=16 align=16">,
  Does<"", WholeWarp # "; access from=$1">]>;
def : SyncEffects<[ptx_stmatrix], [
  Does<"x4", WholeWarp # "; access to=$0 bytes=16 align=16">,
  Does<"", WholeWarp # "; access to=$0">]>;

defvar Warpgroup = "warp aligned count=128";
def : SyncEffects<[ptx_setmaxnreg], [Does<"", Warpgroup # "; registers">]>;
def : SyncEffects<[ptx_wgmma], [
  Does<"fence", Warpgroup # "; fence queue=wgmma">,
  Does<"commit_group", Warpgroup # "; commit queue=wgmma">,
  Does<"wait_group", Warpgroup # "; wait queue=wgmma count=$0">,
  Does<"", Warpgroup # " collective; start queue=wgmma from=$2 out=$0">]>;
def : SyncEffects<[ptx_tcgen05], [
  Does<"ld", WholeWarp>,
  Does<"st", WholeWarp>,
  Does<"wait::ld", "warp aligned">,
  Does<"alloc|dealloc", "warp aligned; access to=?">,
  Does<"commit", "signal mbarrier=$0">]>;

def : SyncEffects<[ptx_cp], [
  Does<"prefetch", "">,
  Does<"bulk commit_group", "commit queue=bulk">,
  Does<"bulk wait_group", "wait queue=bulk count=$0">,
  Does<"commit_group", "commit queue=copy">,
  Does<"wait_group", "wait queue=copy count=$0">,
  Does<"wait_all", "commit queue=copy; wait queue=copy">,
  Does<"mbarrier", "commit queue=copy; wait queue=copy; signal mbarrier=$0">,
  Does<"tensor bulk_group", "start queue=bulk map=$0 from=$1 align=16">,
  Does<"tensor", "start queue=mbarrier to=$0 map=$1 mbarrier=$2 align=16">,
  Does<"bulk_group", "start queue=bulk to=$0 from=$1 bytes=$2 align=16">,
  Does<"bulk global !multicast::cluster",
       "start queue=mbarrier to=$0 from=$1 bytes=$2 mbarrier=$3 align=16">,
  Does<"bulk",
       "start queue=mbarrier remote to=$0 from=$1 bytes=$2 mbarrier=$3 align=16">,
  Does<"", "start queue=copy to=$0 from=$1 bytes=$2 align=$2">]>;
def : SyncEffects<[ptx_clusterlaunchcontrol], [
  Does<"try_cancel", "start queue=mbarrier to=$0 mbarrier=$1 bytes=16 align=16">]>;

def : SyncEffects<[ptx_mbarrier], [
  Does<"pending_count", "">,
  Does<"arrive* expect_tx", "expect mbarrier=$1 bytes=$2">,
  Does<"expect_tx", "expect mbarrier=$0 bytes=$1">,
  Does<"complete_tx", "expect mbarrier=$0 bytes=?">,
  Does<"test_wait|try_wait", "wait queue=mbarrier mbarrier=$1">,
  Does<"arrive*", "signal mbarrier=$1">,
  Does<"init", "signal mbarrier=$0 count=$1">,
  Does<"", "signal mbarrier=$0">]>;

def : SyncEffects<[ptx_fence, ptx_membar], [
  Does<"proxy async*", "fence queue=proxy">,
  Does<"cta", "fence block">, Does<"", "fence">]>;

class Accesses<string what, string atomicWhen> {
  defvar access = "access bytes=$bytes align=$bytes " # what;
  list<Does> Rows = [
    Does<"async", "start queue=mbarrier remote to=? mbarrier=?">,
    Does<"param*|const|local", "">,
    Does<"bulk", "access " # what>,
    Does<"cta", access # " atomic block">,
    Does<atomicWhen, access # " atomic">,
    Does<"", access>];
}
defvar Ordered = "volatile|relaxed|acquire|release";
def : SyncEffects<[ptx_ld], Accesses<"from=$1", Ordered>.Rows>;
def : SyncEffects<[ptx_st], Accesses<"to=$0", Ordered>.Rows>;
def : SyncEffects<[ptx_atom], Accesses<"from=$1 to=$1", "">.Rows>;
def : SyncEffects<[ptx_red], Accesses<"from=$0 to=$0", "">.Rows>;

def : SyncEffects<[ptx_call, ptx_ret, ptx_exit], [Does<"", "unknown">]>;
