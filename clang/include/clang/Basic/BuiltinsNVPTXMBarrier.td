//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The builtins for mbarriers and for proxy fences. Where one of the older
// builtins has the plain name, the one here has a longer name.
//
//===----------------------------------------------------------------------===//

defvar HasMBarrier = Needs<SM_80, PTX70>;
defvar HasTransactions = Needs<SM_90, PTX80>;
defvar Arrivals = Int<"count", 32, InRange<"count", 1, 0xfffff>>;
defvar Transactions = Int<"bytes", 32, InRange<"byte count", 0, 0xfffff>>;

def __nvvm_mbarrier_init_count : PlainBuiltin<"void", HasMBarrier,
    "Makes an mbarrier whose phase ends after that many arrivals.",
    [MBarrierPtr<>, Arrivals], "mbarrier.init.shared">;
def __nvvm_mbarrier_invalidate : PlainBuiltin<"void", HasMBarrier,
    "Frees the memory of an mbarrier for other uses.",
    [MBarrierPtr<>], "mbarrier.inval.shared">;

def Drop : Flag<21, "DROP", "drop">;
def NoComplete : Flag<22, "NO_COMPLETE", "noComplete">;
def TimeLimit : Flag<23, "TIME_LIMIT", "tl", [Int<"nanoseconds">]>;

defvar InCluster = " scope=cta|cluster space=cta|cluster";
defvar Ordering = "{order}.{scope}.shared::{space}";
class Arrive<string modifier, string operand> {
  list<Form> Forms = !foreach(order, [["release", ""], ["relaxed", "relaxed"]],
      Form<"order=" # !strconcat(order[0], InCluster),
           "mbarrier.arrive.{drop}." # modifier # "." # order[1] # ".scope.{scope}.space.{space}",
           "mbarrier " # operand,
           "mbarrier.arrive{drop?_drop}." # modifier # !strconcat(".", Ordering) # " _, [a], n">);
}
defvar ArriveModifiers = [Mod<Orders, "release">, Mod<Scopes, "cta">, Mod<Space, "cta">, Mod<Drop>];
defvar AsOnSM80 = "order=release scope=cta space=cta";

def __nvvm_mbarrier_arrive_count : FormBuiltin<"uint64_t", HasMBarrier,
    "Arrives that many times. Returns the state, unless the mbarrier is remote.",
    [MBarrierPtr<"{space}">, Arrivals] # OrderAndScope, ArriveModifiers # [Mod<NoComplete>],
    [Form<!strconcat("noComplete ", AsOnSM80), "mbarrier.arrive.{drop}.noComplete.shared",
          "mbarrier count", "mbarrier.arrive.noComplete">,
     Form<!strconcat("count=1 ", AsOnSM80), "mbarrier.arrive.{drop}.shared", "mbarrier", "mbarrier.arrive">] #
    Arrive<"", "count">.Forms>;
def __nvvm_mbarrier_arrive_expect_tx : FormBuiltin<"uint64_t", HasTransactions,
    "Expects that many more bytes, and arrives. Returns the state, unless the mbarrier is remote.",
    [MBarrierPtr<"{space}">, Transactions] # OrderAndScope, ArriveModifiers,
    Arrive<"expect_tx", "bytes">.Forms>;

foreach row = [["expect_tx", "Expects that many more bytes in this phase."],
               ["complete_tx", "Counts that many bytes as having come."]] in
  def __nvvm_mbarrier_ # row[0] : FormBuiltin<"void", HasTransactions, row[1],
      [MBarrierPtr<"{space}">, Transactions] # OrderAndScope,
      [Mod<Orders, "relaxed">, Mod<Scopes, "cta">, Mod<Space, "cta">],
      [Form<!strconcat("order=relaxed", InCluster), "mbarrier." # row[0] # ".scope.{scope}.space.{space}",
            "mbarrier bytes", "mbarrier." # row[0] # !strconcat(".", Ordering)>]>;

class Wait<string verb, string parity, Needs needs, string summary, list<Form> older = []>
    : FormBuiltin<"bool", needs, summary,
        [MBarrierPtr<>, !if(!empty(parity), Int<"phase", 64>,
                            Int<"phase", 32, InRange<"parity", 0, 1>>)] # OrderAndScope,
        [Mod<Orders, "acquire">, Mod<Scopes, "cta">] #
        !if(!eq(verb, "try_wait"), [Mod<TimeLimit>], []<Mod>),
        older # !foreach(order, [["acquire", ""], ["relaxed", "relaxed"]],
            Form<!strconcat("order=", order[0], " scope=cta|cluster"),
                 "mbarrier." # verb # "." # parity # ".{tl}." # order[1] # ".scope.{scope}.space.cta",
                 "mbarrier phase nanoseconds",
                 "mbarrier." # verb # "." # parity # ".{order}.{scope}">)>;

def __nvvm_mbarrier_test_wait_state : Wait<"test_wait", "", HasMBarrier,
    "Whether the phase of that state has ended.",
    [Form<"order=acquire scope=cta", "mbarrier.test_wait.shared", "mbarrier phase",
          "mbarrier.test_wait">]>;
def __nvvm_mbarrier_test_wait_parity : Wait<"test_wait", "parity", Needs<SM_80, PTX71>,
    "Whether the phase of that parity has ended.">;
def __nvvm_mbarrier_try_wait : Wait<"try_wait", "", Needs<SM_90, PTX78>,
    "Waits a while for the phase of that state, and tells whether it has ended.">;
def __nvvm_mbarrier_try_wait_parity : Wait<"try_wait", "parity", Needs<SM_90, PTX78>,
    "Waits a while for the phase of that parity, and tells whether it has ended.">;

def __nvvm_fence_mbarrier_init : PlainBuiltin<"void", HasTransactions,
    "Releases this thread's initializations of mbarriers to the cluster.",
    [], "fence.mbarrier_init.release.cluster">;
def __nvvm_fence_proxy_alias : PlainBuiltin<"void", Needs<SM_70, PTX75>,
    "Orders accesses of the same memory through different virtual addresses.",
    [], "fence.proxy.alias">;
def __nvvm_fence_proxy_async : FormBuiltin<"void", HasTransactions,
    "Orders ordinary accesses and those of bulk copies and tensor cores.",
    [], [Mod<Space>],
    [Form<"space=global", "fence.proxy.async.global", "", "fence.proxy.async">,
     Form<"", "fence.proxy.async.{space?shared}.{space}", "", "fence.proxy.async">]>;

class Restricted<string intrinsic, string ptx, string summary>
    : FormBuiltin<"void", Needs<SM_90, PTX86>, summary, [Positional<Orders>], [Mod<Orders>],
        !foreach(row, [["acquire", "cluster"], ["release", "cta"]],
            Form<"order=" # row[0],
                 intrinsic # ".{order}.sync_restrict.space." # row[1] # ".scope.cluster", "",
                 ptx # ".{order}.sync_restrict::shared::" # row[1]>)>;
def __nvvm_fence_sync_restrict : Restricted<"fence", "fence",
    "A fence of the cluster that orders only shared memory.">;
def __nvvm_fence_proxy_async_sync_restrict
    : Restricted<"fence.proxy.async_generic", "fence.proxy.async::generic",
                 "A proxy fence of the cluster, in one direction, for shared memory only.">;

defvar MapFence = "fence.proxy.tensormap::generic";
def __nvvm_fence_proxy_tensormap_release : FormBuiltin<"void", Needs<SM_90, PTX83>,
    "Releases this thread's changes of tensor maps.", [Positional<Scopes>], [Mod<Scopes>],
    [Form<"", MapFence # ".release.{scope}", "", MapFence>]>;
def __nvvm_fence_proxy_tensormap_acquire : FormBuiltin<"void", Needs<SM_90, PTX83>,
    "Makes the copies of this thread see a changed tensor map.",
    [Ptr<"map", "map">, Positional<Scopes>], [Mod<Scopes>],
    [Form<"", MapFence # ".acquire.{scope}", "map 128", MapFence>]>;
