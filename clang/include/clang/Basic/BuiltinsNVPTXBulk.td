//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The builtins for bulk copies, tensor copies and tensor maps.
//
//===----------------------------------------------------------------------===//

defvar HasBulk = Needs<SM_90, PTX80>;
defvar BulkBytes = Int<"bytes", 32, OneOf<"size", [Multiples<16, 0x7ffffff0>]>>;

def CacheHint : Flag<24, "L2_HINT", "hint", [Int<"policy", 64>]>;
def ByteMask : Flag<25, "BYTE_MASK", "cp_mask", [Int<"mask", 16>]>;
def OnlyReads : Flag<26, "READ", "read">;

// A multicast goes to the cluster, whether the call says so or not.
defvar IntoOwnBlock = "space=cta !multicast !group";
defvar Destination = OutPtr<"to", "{multicast?cluster}{group?cluster}{space}">;

def __nvvm_cp_async_bulk_load : FormBuiltin<"void", HasBulk,
    "Starts a copy from global to shared memory, whose bytes the mbarrier counts.",
    [Destination, Ptr<"from", "global">, BulkBytes, MBarrierPtr<>],
    [Mod<Space, "cta">, Mod<Multicast>, Mod<CacheHint>],
    [Form<IntoOwnBlock, "cp.async.bulk.global.to.shared.cta",
          "to mbarrier from bytes policy=0 ?hint", "cp.async.bulk.shared::cta.global">,
     Form<"space=cta|cluster", "cp.async.bulk.global.to.shared.cluster",
          "to mbarrier from bytes blocks=0 policy=0 ?multicast ?hint", "cp.async.bulk">]>;

// The conditions under which a reduction exists, with the modifiers of its type.
defvar Reductions = [["op=and|or|xor to=u32|s32", "{to.bits}"], ["op=inc|dec to=u32", "u32"],
                     ["op=add|min|max to=u32|s32", "{to}"], ["op=add to=u64|s64", "u64"]];
defvar WideReductions = [["op=and|or|xor to=u64|s64", "b64"], ["op=min|max to=u64|s64", "{to}"]];

defvar BulkStore = "cp.async.bulk.shared.cta.to.global";
def __nvvm_cp_async_bulk_store : FormBuiltin<"void", HasBulk,
    "Starts a copy or a reduction from shared to global memory, in the current bulk group.",
    [OutPtr<"to", "global">, Ptr<"from", "cta">, BulkBytes],
    [Mod<Operation>, Mod<CacheHint>, Mod<ByteMask>],
    [Form<"!op cp_mask", BulkStore # ".bytemask", "to from bytes policy=0 ?hint mask",
          "cp.async.bulk.cp_mask">,
     Form<"!op", BulkStore, "to from bytes policy=0 ?hint", "cp.async.bulk">,
     Form<"op=add to=f16|bf16", "cp.reduce.async.bulk.global",
          "@add @noftz @{to} to from bytes policy", "cp.reduce.async.bulk">] #
    !foreach(row, Reductions # WideReductions #
                  [["op=min|max to=f16|bf16", "{to}"], ["op=add to=f32|f64", "{to}"]],
        Form<row[0], "cp.reduce.async.bulk.global",
             "@{op} @ @" # row[1] # " to from bytes policy", "cp.reduce.async.bulk">)>;

def __nvvm_cp_async_bulk_to_cluster : FormBuiltin<"void", HasBulk,
    "Starts a copy or a reduction into the shared memory of another block.",
    [OutPtr<"to", "cluster">, Ptr<"from", "cta">, BulkBytes, MBarrierPtr<"cluster">],
    [Mod<Operation>],
    [Form<"!op", "cp.async.bulk.shared.cta.to.cluster", "to mbarrier from bytes", "cp.async.bulk">] #
    !foreach(row, Reductions,
        Form<row[0], "cp.reduce.async.bulk.cluster",
             "@{op} @" # row[1] # " to from mbarrier bytes", "cp.reduce.async.bulk">)>;

def __nvvm_cp_async_bulk_prefetch : FormBuiltin<"void", HasBulk,
    "Starts to fetch global memory into L2.", [Ptr<"from", "global">, BulkBytes], [Mod<CacheHint>],
    [Form<"", "cp.async.bulk.prefetch.L2", "from bytes policy=0 ?hint", "cp.async.bulk.prefetch">]>;
def __nvvm_cp_async_bulk_commit_group : PlainBuiltin<"void", HasBulk,
    "Closes the current bulk group.", [], "cp.async.bulk.commit_group">;
def __nvvm_cp_async_bulk_wait_group : FormBuiltin<"void", HasBulk,
    "Waits until at most that many bulk groups are pending.",
    [Imm<"pending", 0, 0x7fffffff>], [Mod<OnlyReads>],
    [Form<"", "cp.async.bulk.wait_group.{read}", "pending", "cp.async.bulk.wait_group">]>;

defvar Offsets = [Fragment<"offsets">];
def TensorMode : Choices<27, "mode", "mode", [
  Choice<"TILE", "tile">, Choice<"GATHER4", "tile::gather4">, Choice<"SCATTER4", "tile::scatter4">,
  Choice<"IM2COL", "im2col", Offsets>, Choice<"IM2COL_W", "im2col::w", Offsets>,
  Choice<"IM2COL_W128", "im2col::w::128", Offsets>, Choice<"IM2COL_NO_OFFS", "im2col_no_offs">]>;

// The forms of a load or a prefetch, which differ in their numbers of coordinates.
class TensorReads<string when, string intrinsic, string arguments, string ptx> {
  list<Form> Forms = !foreach(row,
      [["mode=tile", "coordinates={n}"], ["mode=tile::gather4", "coordinates=5"],
       ["mode=im2col::w|im2col::w::128", "coordinates={n} offsets=2"]] #
      !foreach(n, [3, 4, 5], ["mode=im2col n=" # n, "coordinates={n} offsets=" # !sub(n, 2)]),
      SizedForm<when # " " # row[0], "cp.async.bulk.tensor." # intrinsic # ".{mode}.{n}d",
                arguments, "cp.async.bulk.tensor.{mode}." # ptx, row[1]>);
}
defvar Box = [Ptr<"map", "map">, Fragment<"coordinates">];

let Inferred = ["1", "2", "3", "4", "5"] in {
  def __nvvm_cp_async_bulk_tensor_load : FormBuiltin<"void", HasBulk,
      "Starts to copy a box of a tensor to shared memory. The mbarrier counts its bytes.",
      [Destination] # Box # [MBarrierPtr<>],
      [Mod<TensorMode, "tile">, Mod<Space, "cta">, Mod<Multicast>, Mod<CTAGroup>, Mod<CacheHint>],
      TensorReads<IntoOwnBlock, "g2s.cta", "to mbarrier map coordinates offsets policy=0 ?hint",
                  "shared::cta.global">.Forms #
      TensorReads<"space=cta|cluster", "g2s",
                  "to mbarrier map coordinates offsets blocks=0 policy=0 ?multicast ?hint group=0",
                  "shared::cluster.{group?cta_group::}{group}">.Forms>;
  def __nvvm_cp_async_bulk_tensor_prefetch : FormBuiltin<"void", HasBulk,
      "Starts to fetch a box of a tensor into L2.", Box, [Mod<TensorMode, "tile">, Mod<CacheHint>],
      TensorReads<"", "prefetch", "map coordinates offsets policy=0 ?hint", "prefetch">.Forms>;
  def __nvvm_cp_async_bulk_tensor_store : FormBuiltin<"void", HasBulk,
      "Starts to copy or reduce shared memory into a box of a tensor, in the current bulk group.",
      Box # [Ptr<"from", "cta">], [Mod<TensorMode, "tile">, Mod<Operation>, Mod<CacheHint>],
      !foreach(row, [["mode=tile", "tile", "{n}"], ["mode=im2col_no_offs", "im2col", "{n}"],
                     ["mode=tile::scatter4", "{mode}", "5"]],
          SizedForm<row[0], "cp.async.bulk.tensor.{op?reduce|s2g}.{op}." # row[1] # ".{n}d",
                    "from map coordinates policy=0 ?hint", "cp.async.bulk.tensor.{mode}",
                    "coordinates=" # row[2]>)>;
}

def __nvvm_prefetch_tensormap : FormBuiltin<"void", HasBulk,
    "Starts to fetch a tensor map into its cache.", [Ptr<"map", "map">], [],
    [SizedForm<"", "prefetch.tensormap", "map", "prefetch.tensormap", "", "map">]>;

defvar Dimension = Imm<"dimension", 0, 4>;
class MapField<string word, list<Param> operands> : Choice<!toupper(word), word, operands>;
def TensorMapField : Choices<28, "field", "field", [
  MapField<"global_address", [Ptr<"value", "global">]>,
  MapField<"rank", [Int<"value", 32, InRange<"rank less one", 0, 4>>]>,
  MapField<"box_dim", [Dimension, Int<"value">]>,
  MapField<"global_dim", [Dimension, Int<"value">]>,
  MapField<"global_stride", [Dimension, Int<"value", 64>]>,
  MapField<"element_stride", [Dimension, Int<"value">]>,
  MapField<"elemtype", [Imm<"value", 0, 15>]>,
  MapField<"interleave_layout", [Imm<"value", 0, 2>]>,
  MapField<"swizzle_mode", [Imm<"value", 0, 4>]>,
  MapField<"swizzle_atomicity", [Imm<"value", 0, 3>]>,
  MapField<"fill_mode", [Imm<"value", 0, 1>]>]>;

class Gated<string when, GPURequirement requires> {
  string When = when;
  GPURequirement Requires = requires;
}

def __nvvm_tensormap_replace : FormBuiltin<"void", Needs<HopperOrBlackwellSMs, PTX83>,
    "Changes one field of a tensor map.", [OutPtr<"map", "{space}">],
    [Mod<TensorMapField>, Mod<Space, "global">],
    !foreach(row, [Gated<"field=elemtype value=13|14|15", Needs<BlackwellSMs, PTX87>>,
                   Gated<"field=swizzle_atomicity", Needs<AnySM, PTX87>>,
                   Gated<"field=swizzle_mode value=4", Needs<SMa<[103]>, PTX88>>,
                   Gated<"", AnyGPU>],
        SizedForm<row.When # " space=global|cta", "tensormap.replace.{field}", "map dimension value",
                  "tensormap.replace.{field}", "", "map", row.Requires>)>;
def __nvvm_tensormap_cp_fenceproxy : FormBuiltin<"void", Needs<SM_90, PTX83>,
    "Lets a warp copy a tensor map from shared to global memory, and release it.",
    [OutPtr<"to", "global">, Ptr<"from", "cta">, Positional<Scopes>], [Mod<Scopes>],
    [Form<"scope", "tensormap.cp_fenceproxy", "@{scope} to from", "tensormap.cp_fenceproxy">]>;
