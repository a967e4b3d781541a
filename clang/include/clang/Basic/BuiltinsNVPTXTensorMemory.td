//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The builtins for tcgen05. An address in tensor memory is a 32-bit number.
//
//===----------------------------------------------------------------------===//

defvar HasTensorMemory = Needs<TensorMemorySMs, PTX86>;
defvar OneCTA = [Mod<CTAGroup, "1">];
defvar TensorAddress = Int<"address">;
defvar Columns = Int<"columns", 32, OneOf<"column count", [Multiples<32, 512, 32>]>>;

class InGroup<string summary, list<Param> params, string intrinsic, string ptx>
    : FormBuiltin<"void", HasTensorMemory, summary, params, OneCTA,
        [Form<"", "tcgen05." # intrinsic # ".cg{group}",
              !interleave(!foreach(p, params, p.Key), " "), "tcgen05." # ptx>]>;

def __nvvm_tcgen05_alloc : InGroup<
    "Lets a warp allocate tensor memory, and stores its address in shared memory.",
    [OutPtr<"result", "cta">, Columns], "alloc.shared", "alloc">;
def __nvvm_tcgen05_dealloc : InGroup<"Lets a warp free tensor memory.",
    [TensorAddress, Columns], "dealloc", "dealloc">;
def __nvvm_tcgen05_relinquish_alloc_permit : InGroup<
    "Promises that the block allocates no more.", [], "relinq.alloc.permit",
    "relinquish_alloc_permit">;
def __nvvm_tcgen05_shift : InGroup<"Starts to shift a matrix down by a row.",
    [TensorAddress], "shift.down", "shift">;
def __nvvm_tcgen05_commit : FormBuiltin<"void", HasTensorMemory,
    "Makes the mbarrier get an arrival when this thread's tcgen05 work is complete.",
    [MBarrierPtr<>], OneCTA # [Mod<Multicast>],
    [Form<"", "tcgen05.commit.{multicast?mc}.shared.cg{group}", "mbarrier blocks", "tcgen05.commit">]>;

foreach when = ["before", "after"] in
  def __nvvm_tcgen05_fence_ # when # _thread_sync : PlainBuiltin<"void", HasTensorMemory,
      "Orders tcgen05 work that comes " # when # " a synchronization of threads.", [],
      "tcgen05.fence::" # when # "_thread_sync">;
def __nvvm_tcgen05_wait_ld : PlainBuiltin<"void", HasTensorMemory,
    "Waits for this warp's loads. No read of these fragments comes sooner.",
    [Pinned], "tcgen05.wait::ld">;
def __nvvm_tcgen05_wait_st : PlainBuiltin<"void", HasTensorMemory,
    "Waits for this warp's stores.", [], "tcgen05.wait::st">;

def CopyShape : Choices<33, "shape", "shape", [
  Choice<"128X256B", "128x256b">, Choice<"4X256B", "4x256b">, Choice<"128X128B", "128x128b">,
  Choice<"64X128B_02_13", "64x128b.warpx2::02_13">, Choice<"64X128B_01_23", "64x128b.warpx2::01_23">,
  Choice<"32X128B", "32x128b.warpx4">]>;
def __nvvm_tcgen05_cp : FormBuiltin<"void", HasTensorMemory,
    "Starts a copy from shared memory to tensor memory.",
    [TensorAddress, Int<"descriptor", 64>], [Mod<CopyShape>, Mod<PackedFormat>] # OneCTA,
    [Form<"", "tcgen05.cp.{shape}.{format}.cg{group}", "address descriptor", "tcgen05.cp">]>;

def AccessShape : Choices<34, "shape", "shape",
    !foreach(shape, ["32x32b", "16x64b", "16x128b", "16x256b"], Choice<!toupper(shape), shape>) #
    [Choice<"16X32BX2", "16x32bx2", [Imm<"offset", 0, 511>]>]>;
def Pack : Flag<35, "PACK_16B", "pack">;
def Absolute : Flag<36, "ABS", "abs">;
def KeepNaN : Flag<37, "NAN", "nan">;

let Inferred = !foreach(i, !range(8), !cast<string>(!shl(1, i))) in {
  def __nvvm_tcgen05_ld : FormBuiltin<"void", HasTensorMemory,
      "Lets a warp start to load as much tensor memory as fills the fragment.",
      [OutFragment<"fragment">, TensorAddress], [Mod<AccessShape>, Mod<Pack>],
      [SizedForm<"", "tcgen05.ld.{shape}.x{n}", "address offset ?pack", "tcgen05.ld.{shape}.x{n}",
                 "fragment=%0">]>;
  def __nvvm_tcgen05_st : FormBuiltin<"void", HasTensorMemory,
      "Lets a warp start to store a fragment in tensor memory.",
      [TensorAddress, Fragment<"fragment">], [Mod<AccessShape>, Mod<Pack>],
      !foreach(row, [["shape=16x32bx2", "2"], ["", "1"]],
          SizedForm<row[0], "tcgen05.st.{shape}.x{n}", "address offset fragment ?pack",
                    "tcgen05.st.{shape}.x{n}", "fragment=%" # row[1]>)>;
  def __nvvm_tcgen05_ld_reduce : FormBuiltin<"void", Needs<SMf<[101, 103, 110]>, PTX88>,
      "Loads as __nvvm_tcgen05_ld does, and also gives the least or the greatest element.",
      [OutFragment<"fragment">, OutFragment<"extreme">, TensorAddress],
      [Mod<AccessShape>, Mod<Operation>, Mod<Absolute>, Mod<KeepNaN>],
      !listflatten(!foreach(op, [["min", "0"], ["max", "1"]],
          !foreach(type, [["f32", "f32", "?abs ?nan"], ["u32", "i32", ""]],
              SizedForm<"op=" # op[0] # " extreme={fragment} fragment=" # type[0],
                        "tcgen05.ld.red.{shape}.x{n}." # type[1],
                        "address offset " # op[1] # " " # type[2], "tcgen05.ld.red",
                        "fragment={n} extreme=1">)))>;
}

def SparseInTensorMemory : Flag<38, "SPARSE_TMEM", "sp", [Int<"metadata">]>;
def ScaleD : Flag<39, "SCALE_D", "scale_d", [Imm<"exponent", 0, 15>]>;
def DisableLanes : Flag<40, "DISABLE_LANES", "disable_output_lane", [Fragment<"lanes">]>;
def ShiftA : Flag<41, "ASHIFT", "ashift">;
def Collector : Choices<42, "collector", "use of the collector",
    !foreach(use, ["discard", "lastuse", "fill", "use"], Choice<"COLLECTOR_" # !toupper(use), use>)>;
def ScalesInTensorMemory : Flag<43, "SCALE_TMEM", "block_scale", [Int<"scale_a">, Int<"scale_b">]>;
def ScaleBlock : Choices<44, "block", "scale block",
                         [Choice<"BLOCK16", "block16">, Choice<"BLOCK32", "block32">]>;
def WeightStationary : Flag<45, "WEIGHT_STATIONARY", "ws", [Imm<"buffer", 0, 3>]>;
def ZeroColumns : Flag<46, "ZERO_COLUMNS", "zero_col_mask", [Int<"column_mask", 64>]>;

class TensorMMAForms<string when, string before, string after, string arguments,
                     string sizes = "", GPURequirement requires = AnyGPU> {
  list<Form> Forms = !foreach(a, [["a.descriptor", "shared", "a=2"], ["", "tensor", "a=1"]],
      SizedForm<when # " " # a[0], "tcgen05.mma." # before # ".{sp}." # a[1] # "." # after,
                "d a b descriptor accumulate metadata " # arguments,
                "tcgen05.mma.{sp}.kind::{kind}.{block}", a[2] # " " # sizes, "", requires>);
}
// The intrinsics' ranges narrow these further.
defvar PlainKinds = "kind=f16|tf32|f8f6f4|i8";
class UnscaledForms<string when, GPURequirement requires> {
  list<Form> Forms =
      !listflatten(!foreach(group, [1, 2],
          TensorMMAForms<when # " disable_output_lane group=" # group, "",
                         "{scale_d}.disable_output_lane.cg{group}.{ashift}",
                         "exponent lanes #kind #collector", "lanes=" # !mul(group, 4), requires>.Forms)) #
      TensorMMAForms<when, "", "{scale_d}.{ashift}", "exponent #kind group #collector", "",
                     requires>.Forms;
}

def __nvvm_tcgen05_mma : FormBuiltin<"void", HasTensorMemory,
    "Starts d = a * b, or d += a * b, in tensor memory. a is a descriptor or an address.",
    [Int<"d">, Factor<"a">, Int<"b", 64>, Int<"descriptor">, Bool<"accumulate">],
    [Mod<MMAKind>] # OneCTA #
    [Mod<SparseInTensorMemory>, Mod<ScaleD>, Mod<DisableLanes>, Mod<ShiftA>,
     Mod<Collector, "discard">, Mod<ScalesInTensorMemory>, Mod<ScaleBlock>,
     Mod<WeightStationary>, Mod<ZeroColumns>],
    // The backend spells out the size of a block even where it is the default.
    TensorMMAForms<"block_scale", "", "{kind}.block_scale.{block}",
                   "scale_a scale_b group #collector", "", Needs<AnySM, PTX88>>.Forms #
    TensorMMAForms<!strconcat("ws group=1 ", PlainKinds), "ws", "{zero_col_mask}",
                   "column_mask #kind buffer #collector">.Forms #
    UnscaledForms<!strconcat("scale_d ", PlainKinds), Needs<SMf<[100]>>>.Forms #
    UnscaledForms<PlainKinds, AnyGPU>.Forms>;
