//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The instruction set of PTX: its names, its operands, and the targets that
// have each part. "ci/sweep ptx" holds every row against ptxas.
//
//===----------------------------------------------------------------------===//

include "clang/Basic/PTXInstructionsBase.td"

def : PTXTypes<1, "pred b1">;
def : PTXTypes<2, "s2 u2">;
def : PTXTypes<4, "s4 u4 e2m1">;
def : PTXTypes<8, "b8 s8 u8 e4m3 e5m2 e3m2 e2m3 e2m1x2">;
def : PTXTypes<16, "b16 s16 u16 f16 bf16 e4m3x2 e5m2x2 e3m2x2 e2m3x2 ue8m0x2 e2m1x4">;
def : PTXTypes<32, "b32 s32 u32 f32 tf32 f16x2 bf16x2 s16x2 u16x2 e4m3x4 e5m2x4 e3m2x4 e2m3x4">;
def : PTXTypes<64, "b64 s64 u64 f64 f32x2">;
def : PTXTypes<128, "b128">;

def : SpecialRegisters<"tid ntid laneid nwarpid ctaid nctaid nsmid gridid "
    "lanemask_eq lanemask_le lanemask_lt lanemask_ge lanemask_gt envreg*">;
let IsVolatile = true in {
  def : SpecialRegisters<"warpid smid clock clock64 pm* globaltimer globaltimer_lo globaltimer_hi">;
  def : SpecialRegisters<"clock_hi", AnySM, PTX50>;
}
def : SpecialRegisters<"total_smem_size dynamic_smem_size", AnySM, PTX41>;
def : SpecialRegisters<"reserved_smem_offset_*", SM_80, PTX76>;
def : SpecialRegisters<"current_graph_exec", SM_50, PTX80>;
def : SpecialRegisters<"aggr_smem_size", SM_90, PTX81>;
def : SpecialRegisters<"is_explicit_cluster clusterid nclusterid cluster_ctaid cluster_nctaid "
    "cluster_ctarank cluster_nctarank", SM_90, PTX78>;

defvar Ints = ["s16 u16 s32 u32 s64 u64"];
defvar Words = ["s32 u32 s64 u64"];
defvar Bits = ["b16 b32 b64"];
defvar Halves = ["f16 f16x2 bf16 bf16x2"];
defvar Floats = ["ftz f32 f64"];
defvar Rounding = ["rn rz rm rp"];
defvar Comparisons = ["eq ne lt le gt ge lo ls hi hs equ neu ltu leu gtu geu num nan and or xor"];
defvar Scopes = ["cta cluster gpu sys"];
defvar Shared = ["shared shared::cta shared::cluster"];
defvar Spaces = ["global local const param param::entry param::func"] # Shared;
defvar Data = Ints # Bits # ["b8 s8 u8 b128 f32 f64 v2 v4 v8"];
defvar Eviction = ["L1::evict_normal L1::evict_unchanged L1::evict_first L1::evict_last",
    "L1::no_allocate L2::evict_normal L2::evict_first L2::evict_last L2::cache_hint"];
defvar Prefetching = ["L2::64B L2::128B L2::256B"];
defvar Reductions = ["and or xor add inc dec min max"];

// The "a" and "f" targets with tensor memory, and those with the formats and
// the matrix shapes that came with it.

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

defvar HalfGate = Gate<"f16|f16x2", SM_53, PTX42>;
defvar CarryGate = Gate<"s64|u64", AnySM, PTX43>;
defvar ArithmeticGates = [HalfGate, Gate<"bf16|bf16x2", SM_90, PTX78>,
                          Gate<"f32x2|2:*", SM_100, PTX86>,
                          Gate<"cc s64|u64", AnySM, PTX43>];
defvar Arithmetic = Ints # Halves # Floats # Rounding # ["f32x2 sat"];
defvar AddForms = [Form<"2:*", [D, A2, A]>, Form<"", [D, A, A]>];
defvar NeedsRounding = Always<"rn|rz|rm|rp">;
defvar NeedsHalf = Demand<"s16|u16|s32|u32|s64|u64", "lo|hi|wide">;

def ptx_add : Opcode<Arithmetic # ["cc s16x2 u16x2"], AddForms,
                     ArithmeticGates # [Gate<"s16x2|u16x2", SM_90, PTX80>]>;
def ptx_sub : Opcode<Arithmetic # ["cc"], AddForms, ArithmeticGates>;
def ptx_mul : Opcode<Arithmetic # ["lo hi wide"],
                     [Form<"wide", [DTwice, A, A]>, Form<"", [D, A, A]>],
                     ArithmeticGates, [NeedsHalf]>;
def ptx_mad : Opcode<Ints # Floats # Rounding # ["lo hi wide sat cc"],
                     [Form<"wide", [DTwice, A, A, ATwice]>, Form<"", [D, A, A, A]>],
                     [Gate<"cc s64|u64", AnySM, PTX43>],
                     [NeedsHalf, Demand<"f32|f64", "rn|rz|rm|rp">]>;
def ptx_fma : Opcode<Halves # Floats # Rounding # ["f32x2 sat relu oob"],
                     [Form<"2:*", [D, A2, A2, A]>, Form<"", [D, A, A, A]>],
                     [HalfGate, Gate<"bf16|bf16x2|relu", SM_80, PTX70>,
                      Gate<"oob", SM_90, PTX81>, Gate<"f32x2|2:*", SM_100, PTX86>],
                     [NeedsRounding]>;
foreach name = ["addc", "subc"] in
  def ptx_#name : Simple<Words # ["cc"], [D, A, A], [CarryGate]>;
def ptx_madc : Simple<Words # ["lo hi cc"], [D, A, A, A], [CarryGate], [Always<"lo|hi">]>;
def ptx_mul24 : Simple<["lo hi s32 u32"], [D, A, A], [], [Always<"lo|hi">]>;
def ptx_mad24 : Simple<["lo hi sat s32 u32"], [D, A, A, A], [], [Always<"lo|hi">]>;
def ptx_sad : Simple<Ints, [D, A, A, A]>;
def ptx_div : Simple<Ints # Floats # Rounding # ["approx full"], [D, A, A], [],
                     [Demand<"f32", "approx|full|rn|rz|rm|rp">,
                      Demand<"f64", "rn|rz|rm|rp">]>;
def ptx_rem : Simple<Ints, [D, A, A]>;
def ptx_abs : Simple<Ints # Halves # Floats, [D, A],
                     [Gate<"f16|f16x2", SM_53, PTX65>, Gate<"bf16|bf16x2", SM_80, PTX70>]>;
def ptx_neg : Simple<Ints # Halves # Floats, [D, A],
                     [Gate<"f16|f16x2", SM_53, PTX60>, Gate<"bf16|bf16x2", SM_80, PTX70>]>;
foreach name = ["min", "max"] in
  def ptx_#name : Opcode<Ints # Halves # Floats # ["s16x2 u16x2 relu NaN xorsign abs"],
                         [Form<"f32", [D, A, A, Opt<A>]>, Form<"", [D, A, A]>],
                         [Gate<"f16|f16x2|bf16|bf16x2|NaN", SM_80, PTX70>,
                          Gate<"xorsign", SM_86, PTX72>,
                          Gate<"s16x2|u16x2|relu", SM_90, PTX80>,
                          Gate<"f32 /4", SM_100, PTX88>],
                         [Demand<"abs /3", "xorsign">, Demand<"xorsign", "abs">]>;
def ptx_dp4a : Simple<["s32 u32"], [D, A, A2, A], [Gate<"", SM_61, PTX50>]>;
def ptx_dp2a : Simple<["lo hi s32 u32"], [D, A, A2, A], [Gate<"", SM_61, PTX50>],
                      [Always<"lo|hi">]>;
def ptx_copysign : Simple<["f32 f64"], [D, A, A]>;
def ptx_testp : Simple<["finite infinite number notanumber normal subnormal f32 f64"], [DPred, A]>;
foreach name = ["rcp", "sqrt"] in
  def ptx_#name : Simple<Floats # Rounding # ["approx"], [D, A], [],
                         [Always<"approx|rn|rz|rm|rp">]>;
defvar NeedsApprox = Always<"approx">;
foreach name = ["sin", "cos", "lg2"] in
  def ptx_#name : Simple<Floats # ["approx"], [D, A], [], [NeedsApprox]>;
def ptx_rsqrt : Simple<Floats # ["approx"], [D, A], [Gate<"ftz f64", AnySM, PTX40>], [NeedsApprox]>;
def ptx_ex2 : Simple<Halves # Floats # ["approx"], [D, A],
                     [Gate<"f16|f16x2", SM_75, PTX70>, Gate<"bf16|bf16x2", SM_90, PTX78>],
                     [NeedsApprox, Demand<"bf16|bf16x2", "ftz">]>;
def ptx_tanh : Simple<Halves # ["f32 approx"], [D, A],
                      [Gate<"", SM_75, PTX70>, Gate<"bf16|bf16x2", SM_90, PTX78>],
                      [NeedsApprox]>;

//===----------------------------------------------------------------------===//
// Bits, comparison and selection
//===----------------------------------------------------------------------===//

foreach name = ["and", "or", "xor"] in
  def ptx_#name : Simple<Bits # ["pred"], [D, A, A]>;
foreach name = ["not", "cnot", "brev"] in
  def ptx_#name : Simple<Bits # ["pred"], [D, A]>;
foreach name = ["popc", "clz"] in
  def ptx_#name : Simple<["b32 b64"], [D32, A]>;
foreach name = ["shl", "shr"] in
  def ptx_#name : Simple<Bits # Ints, [D, A, A32]>;
defvar NeedsClamp = Always<"clamp|wrap">;
def ptx_shf : Simple<["l r clamp wrap b32"], [D, A, A, A32], [Gate<"", SM_32>],
                     [Always<"l|r">, NeedsClamp]>;
def ptx_bfind : Simple<Words # ["shiftamt"], [D32, A]>;
def ptx_fns : Simple<["b32"], [D, A, A, A], [Gate<"", SM_30, PTX60>]>;
defvar BitPosition = Limited<"In", InRange<"bit position", 0, 255>, "Bits32">;
def ptx_bfe : Simple<Words, [D, A, BitPosition, BitPosition]>;
def ptx_bfi : Simple<["b32 b64"], [D, A, A, BitPosition, BitPosition]>;
def ptx_szext : Simple<["clamp wrap s32 u32"], [D, A, A], [Gate<"", SM_70, PTX76>],
                       [NeedsClamp]>;
def ptx_bmsk : Simple<["clamp wrap b32"], [D, A, A], [Gate<"", SM_70, PTX76>],
                       [NeedsClamp]>;
def ptx_prmt : Simple<["b32 f4e b4e rc8 ecl ecr rc16"], [D, A, A, A]>;
let MayBeWider = true in
def TruthTable : Imm<InRange<"truth table", 0, 255>>;
def ptx_lop3 : Opcode<["b32 and or"],
                      [Form<"and|or", [D, A, A, A, TruthTable, APred]>,
                       Form<"", [D, A, A, A, TruthTable]>],
                      [Gate<"", SM_50, PTX43>, Gate<"and|or", SM_70, PTX82>]>;

defvar Compared = Ints # Bits # Halves # Floats # Comparisons;
defvar NeedsComparison =
    Always<"eq|ne|lt|le|gt|ge|lo|ls|hi|hs|equ|neu|ltu|leu|gtu|geu|num|nan">;
defvar ComparisonGates = [HalfGate, Gate<"bf16|bf16x2", SM_90, PTX78>];
def ptx_set : Opcode<Compared,
                     [Form<"and|or|xor", [D, A2, A2, APred]>, Form<"", [D, A2, A2]>],
                     ComparisonGates # [Gate<"1:s16|1:u16|1:s32|1:u32 f16|f16x2", AnySM, PTX65>],
                     [NeedsComparison]>;
def ptx_setp : Opcode<Compared,
                      [Form<"and|or|xor", [DPred, A, A, APred]>, Form<"", [DPred, A, A]>],
                      ComparisonGates, [NeedsComparison]>;
def ptx_selp : Simple<Ints # Bits # ["f32 f64"], [D, A, A, APred]>;
def ptx_slct : Simple<Ints # Bits # Floats, [D, A, A, A2]>;

defvar Video = ["s32 u32 sat add min max"];
defvar VideoComparisons = ["s32 u32 add min max eq ne lt le gt ge"];
defvar VideoSources = [Operand<"Out", "SecondType">, A32, A32];
defvar VideoForms = [Form<"add|min|max", VideoSources # [A32]>,
                     Form<"", VideoSources # [Opt<A32>]>];
defvar NeedsThreeTypes = Always<"3:*">;
foreach name = ["add", "sub", "absdiff", "min", "max"] in
  def ptx_v#name : Opcode<Video, VideoForms, [], [NeedsThreeTypes]>;
foreach name = ["shl", "shr"] in
  def ptx_v#name : Opcode<Video # ["clamp wrap"], VideoForms, [], [NeedsThreeTypes, NeedsClamp]>;
def ptx_vmad : Simple<Video # ["po shr7 shr15"], VideoSources # [A32], [], [NeedsThreeTypes]>;
def ptx_vset : Opcode<VideoComparisons, VideoForms, [], [NeedsComparison]>;
foreach lanes = ["2", "4"] in {
  foreach name = ["add", "sub", "avrg", "absdiff", "min", "max"] in
    def ptx_v#name#lanes : Simple<Video, VideoSources # [A32], [], [NeedsThreeTypes]>;
  def ptx_vset#lanes : Simple<VideoComparisons, VideoSources # [A32], [], [NeedsComparison]>;
}

//===----------------------------------------------------------------------===//
// Moves and conversions
//===----------------------------------------------------------------------===//

def ptx_mov : Opcode<Data # ["pred"], [Form<"v2|v4", [DAny, AAny]>, Form<"", [D, A]>],
                     [Gate<"b128", SM_70, PTX83>]>;

defvar DConverted = Wide<"Out", "FirstType">;
defvar AConverted = Wide<"In", "SecondType">;
def ptx_cvt : Opcode<
    Ints # Halves # Floats # Rounding # ["s8 u8 tf32 rna rs rni rzi rmi rpi sat relu satfinite",
    "pack s4 u4 s2 u2 b32 e4m3x2 e5m2x2 e3m2x2 e2m3x2 e2m1x2 ue8m0x2 e4m3x4 e5m2x4 e3m2x4",
    "e2m3x4 e2m1x4"],
    [Form<"pack 3:*", [Wide<"Out", "Bits32">, AConverted, AConverted, AConverted]>,
     Form<"pack", [Wide<"Out", "Bits32">, AConverted, AConverted]>,
     Form<"rs", [DConverted, AAny, AAny, Opt<A32>]>,
     Form<"1:f16x2|1:bf16x2|1:e4m3x2|1:e5m2x2|1:e3m2x2|1:e2m3x2|1:e2m1x2|1:ue8m0x2 2:f32",
          [DConverted, AConverted, AConverted]>,
     Form<"", [DConverted, AConverted]>],
    [Gate<"pack", SM_72, PTX65>, Gate<"pack s4|u4|s2|u2", SM_75, PTX65>,
     Gate<"relu|f16x2|bf16|bf16x2|tf32", SM_80, PTX70>,
     Gate<"2:bf16", SM_80, PTX71>, Gate<"bf16 !f32", SM_90, PTX78>,
     Gate<"2:bf16 ftz", SM_90, PTX78>, Gate<"tf32 rn|rz", SM_90, PTX78>,
     Gate<"satfinite 1:f16|1:f16x2|1:bf16|1:bf16x2|1:tf32", SM_70, PTX81>,
     Gate<"tf32 rn|rz satfinite", SM_100, PTX86>,
     GateOn<"e4m3x2|e5m2x2", NeedsEither<Needs<SM_89, PTX81>, Needs<SM_90, PTX78>>>,
     Gate<"e3m2x2|e2m3x2|e2m1x2|ue8m0x2", BlackwellSMs, PTX86>,
     Gate<"rs", SMa<[100, 103]>, PTX87>],
    [Demand<"1:s8|1:u8|1:s16|1:u16|1:s32|1:u32|1:s64|1:u64 2:f16|2:bf16|2:f32|2:f64",
            "rni|rzi|rmi|rpi">,
     Demand<"1:f16|1:f32|1:f64 2:s8|2:u8|2:s16|2:u16|2:s32|2:u32|2:s64|2:u64", "rn|rz|rm|rp">,
     Demand<"f32>f64|f16>f32|f16>f64|bf16>f32|bf16>f64", "rn|rz|rm|rp">,
     Demand<"1:f16x2|1:bf16x2|1:tf32|1:e*", "rn|rz|rm|rp|rna|rs">,
     Demand<"1:e*", "satfinite">, Demand<"pack", "sat">]>;

defvar SharedGates = [Gate<"shared::cta", AnySM, PTX78>,
                      Gate<"shared::cluster|cluster", SM_90, PTX78>];
defvar ParamGate = Gate<"param::entry|param::func", AnySM, PTX83>;
defvar SpaceGates = SharedGates # [Gate<"param*", SM_70, PTX77>, ParamGate];
defvar NeedsSpace = Always<"global|shared*|local|const|param*">;
def ptx_isspacep : Simple<Spaces, [DPred, AAny], SpaceGates, [NeedsSpace]>;
def ptx_cvta : Simple<Spaces # ["to u32 u64"], [D, A], SpaceGates, [NeedsSpace]>;
def ptx_mapa : Simple<Shared # Words, [D, A, A32], [Gate<"", SM_90, PTX78>]>;
def ptx_getctarank : Simple<Shared # Words, [D32, A], [Gate<"", SM_90, PTX78>]>;

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

defvar Policy = Opt<A64>;
defvar HintGate = Gate<"L2::cache_hint|L2::256B", SM_80, PTX74>;
defvar AccessGates = SharedGates # [
  ParamGate, HintGate, Gate<"weak|relaxed|acquire|release", SM_70, PTX60>,
  Gate<"L1::*", SM_70, PTX74>, Gate<"L2::64B|L2::128B", SM_75, PTX74>,
  Gate<"mmio", SM_70, PTX82>, Gate<"b128", SM_70, PTX83>, Gate<"b128 sys", AnySM, PTX84>,
  Gate<"L2::evict_*", SM_100, PTX88>, Gate<"v8 b32|s32|u32|f32", SM_100, PTX88>,
  Gate<"v4 b64|s64|u64|f64", SM_100, PTX88>];
defvar NeedsScope = [Demand<"relaxed|acquire|release !async", "cta|cluster|gpu|sys">,
                     Demand<"cta|cluster|gpu|sys|mmio !async", "relaxed|acquire|release">];
defvar AsyncGates = [Gate<"async", SM_90, PTX81>,
                     Gate<"async release|mmio|global|gpu|sys", SM_100, PTX87>];

let VolatileWhen = "volatile|relaxed|acquire|mmio|cv", ReadsMemoryWhen = "!nc|const|param*" in
def ptx_ld : Opcode<Data # Spaces # Scopes # Eviction # Prefetching #
                    ["weak volatile relaxed acquire mmio nc ca cg cs lu cv"],
                    [Form<"L2::cache_hint", [DVector, Mem, A64]>, Form<"", [DVector, Mem]>],
                    AccessGates # [Gate<"nc", SM_32>],
                    NeedsScope # [Demand<"nc", "global">]>;
def ptx_ldu : Simple<Data # ["global"], [DVector, Mem], [Gate<"b128", SM_70, PTX83>]>;
let VolatileWhen = "" in
def ptx_prefetch : Simple<["global local const param L1 L2 L2::evict_last L2::evict_normal tensormap"],
                          [Mem], [Gate<"L2::evict_*", SM_80, PTX74>,
                                  Gate<"tensormap", SM_90, PTX80>],
                          [Always<"L1|L2*|tensormap">]>;
let VolatileWhen = "" in
def ptx_prefetchu : Simple<["L1"], [Mem]>;
defvar CacheLine = Imm<OneOf<"size", [Value<128>]>>;
let VolatileWhen = "" in
foreach name = ["applypriority", "discard"] in
  def ptx_#name : Simple<["global L2 L2::evict_normal"], [Mem, CacheLine], [Gate<"", SM_80, PTX74>]>;
def ptx_createpolicy : Opcode<["range fractional cvt global b64 L2 L2::evict_last L2::evict_normal",
                              "L2::evict_first L2::evict_unchanged"],
                              [Form<"range", [D, Mem, A32, A32]>, Form<"cvt", [D, A]>,
                               Form<"fractional", [D, Opt<A32>]>],
                              [Gate<"", SM_80, PTX74>],
                              [Always<"range|fractional|cvt">, Always<"L2*">]>;
defvar StackGates = [Gate<"", SM_52, PTX73>];
let VolatileWhen = "" in
def ptx_stacksave : Simple<["u32 u64"], [D], StackGates>;
let VolatileWhen = "" in
def ptx_stackrestore : Simple<["u32 u64"], [A], StackGates>;
let VolatileWhen = "" in
def ptx_alloca : Simple<["u32 u64 local"], [D, A, Opt<Imm<>>], StackGates>;

defvar Atomic = Words # Halves # Scopes # Shared # Reductions #
    ["global b32 b64 f32 f64 noftz v2 v4 v8 relaxed release L2::cache_hint"];
defvar AtomicGates = SharedGates # [
  HintGate, Gate<"and|or|xor|min|max b64|s64|u64", SM_32>,
  Gate<"cta|gpu|sys|f64", SM_60, PTX50>, Gate<"f16x2", SM_60, PTX62>,
  Gate<"relaxed|acquire|release|acq_rel", SM_70, PTX60>, Gate<"f16|b16", SM_70, PTX63>,
  Gate<"bf16|bf16x2", SM_90, PTX78>, Gate<"v2|v4|v8", SM_90, PTX81>,
  Gate<"b128", SM_90, PTX83>, Gate<"b128 sys", AnySM, PTX84>];
defvar NeedsNoFTZ = Demand<"f16|f16x2|bf16|bf16x2", "noftz">;
defvar NeedsOperation = Always<"add|min|max|inc|dec|and|or|xor|exch|cas">;
defvar DAtomic = Operand<"Out", "FirstType", "ByV">;
defvar AAtomic = Operand<"In", "FirstType", "ByV">;

defvar BulkSize = Limited<"In", OneOf<"size", [Multiples<16, 0x7ffffff0>]>, "Bits32">;
defvar Completion = ["mbarrier::complete_tx::bytes"];

let HasEffectWhen = "" in {
  def ptx_st : Opcode<Data # Spaces # Scopes # Eviction # Completion #
                      ["weak volatile relaxed release mmio wb cg cs wt async bulk"],
                      [Form<"bulk", [Mem, AAny, Imm<OneOf<"value", [Value<0>]>>]>,
                       Form<"async", [Mem, AVector, Opt<Mem>]>,
                       Form<"L2::cache_hint", [Mem, AVector, A64]>, Form<"", [Mem, AVector]>],
                      AccessGates # AsyncGates # [Gate<"bulk", SM_100, PTX86>], NeedsScope>;
  def ptx_atom : Opcode<Atomic # ["cas exch b16 b128 acquire acq_rel"],
                        [Form<"cas !L2::cache_hint", [D, Mem, A, A]>, Form<"cas", [D, Mem, A, A, A64]>,
                         Form<"L2::cache_hint", [DAtomic, Mem, AAtomic, A64]>,
                         // ptxas ignores a further operand of these.
                         Form<"and|or|xor|exch", [D, Mem, A, Opt<A>]>,
                         Form<"", [DAtomic, Mem, AAtomic]>], AtomicGates,
                        [NeedsOperation, NeedsNoFTZ]>;
  def ptx_red : Opcode<Atomic # Completion # ["async mmio"],
                       [Form<"async", [Mem, A, Opt<Mem>]>,
                        Form<"L2::cache_hint", [Mem, AAtomic, A64]>, Form<"", [Mem, AAtomic]>],
                       AtomicGates # AsyncGates, [NeedsOperation, NeedsNoFTZ]>;
  def ptx_cp : Opcode<
      Words # Shared # Reductions # Prefetching # Completion #
      ["async bulk reduce prefetch tensor global ca cg L2 L2::cache_hint commit_group wait_group",
      "wait_all read mbarrier arrive noinc b32 b64 f16 bf16 f32 f64 noftz bulk_group cp_mask",
      "multicast::cluster cta_group::1 cta_group::2 1d 2d 3d 4d 5d tile tile::gather4",
      "tile::scatter4 im2col im2col::w im2col::w::128 im2col_no_offs relaxed"] # Scopes,
      [Form<"commit_group|wait_all", []>, Form<"wait_group", [Imm<GroupCount>]>,
       Form<"mbarrier", [Mem]>,
       Form<"tensor prefetch", [Mem, Opt<AAny>, Policy]>,
       Form<"tensor bulk_group", [Mem, LooseMem, Policy]>,
       Form<"tensor", [LooseMem, Mem, LooseMem, Opt<AAny>, Opt<AAny>, Policy]>,
       Form<"prefetch", [Mem, BulkSize, Policy]>,
       Form<"bulk_group", [Mem, Mem, BulkSize, Opt<AAny>, Opt<AAny>]>,
       Form<"bulk", [Mem, Mem, BulkSize, Mem, Opt<AAny>, Policy]>,
       Form<"cg", [Mem, Mem, Imm<OneOf<"size", [Value<16>]>>, Opt<AAny>, Policy]>,
       Form<"ca", [Mem, Mem, Imm<OneOf<"size", [Value<4>, Value<8>, Value<16>]>>,
                   Opt<AAny>, Policy]>],
      [
        Gate<"", SM_80, PTX70>, Gate<"mbarrier shared::cta", AnySM, PTX78>,
        Gate<"ca|cg 4=pred", AnySM, PTX75>,
        Gate<"L2::*", SM_80, PTX74>, Gate<"bulk", SM_90, PTX80>,
        Gate<"bulk shared::cta>global", AnySM, PTX86>,
        Gate<"cp_mask|tile::gather4|im2col::w", SM_100, PTX86>,
        Gate<"tile::gather4|im2col::w shared::cluster|prefetch", TensorMemorySMs, PTX86>,
        Gate<"cta_group::*|tile::scatter4|im2col::w::128", TensorMemorySMs, PTX86>],
      [Always<"async">, Demand<"!bulk !mbarrier !commit_group|wait_*", "ca|cg">,
       Demand<"ca|cg", "global">, Demand<"ca|cg", "shared*">,
       Demand<"tensor", "1d|2d|3d|4d|5d">, Demand<"mbarrier", "arrive">,
       Demand<"bulk !prefetch !commit_group|wait_*", "mbarrier::complete_tx::bytes|bulk_group">]>;
  def ptx_tensormap : Opcode<
      Scopes # ["replace tile global shared::cta b1024 b32 b64 global_address rank box_dim",
      "global_dim global_stride element_stride elemtype interleave_layout swizzle_mode",
      "swizzle_atomicity fill_mode cp_fenceproxy tensormap::generic release sync aligned"],
      [Form<"cp_fenceproxy", [Mem, Mem, CacheLine]>,
       Form<"box_dim|global_dim|global_stride|element_stride",
            [Mem, Imm<InRange<"dimension", 0, 4>>, A]>,
       Form<"global_address|rank", [Mem, A]>, Form<"", [Mem, Imm<>]>],
      [Gate<"", SM_90, PTX83>, Gate<"replace", HopperOrBlackwellSMs, PTX83>,
       Gate<"swizzle_atomicity", BlackwellSMs, PTX86>],
      [Always<"replace|cp_fenceproxy">]>;
}

let HasEffectWhen = "st|red", VolatileWhen = "!weak", ReadsMemoryWhen = "" in
def ptx_multimem : Opcode<
    Words # Halves # Scopes # Reductions # ["ld_reduce st red weak relaxed acquire release global",
    "b32 b64 f32 f64 v2 v4 v8 acc::f32 acc::f16 e5m2 e5m2x2 e5m2x4 e4m3 e4m3x2 e4m3x4"],
    [Form<"ld_reduce", [DVector, Mem]>, Form<"st|red", [Mem, AVector]>],
    [Gate<"", SM_90, PTX81>, Gate<"acc::f32", AnySM, PTX82>,
     GateOn<"acc::f16|e5m2*|e4m3*",
            NeedsEither<Needs<TensorMemorySMs, PTX86>, Needs<SMa<[120, 121]>, PTX86>>>],
    [Always<"ld_reduce|st|red">, Demand<"!st", "add|min|max|and|or|xor">]>;

defvar Geometry = ["1d 2d 3d 4d 5d a1d a2d cube acube 2dms a2dms 1d_buffer uni"];
defvar NeedsGeometry = Always<"1d*|2d*|3d|4d|5d|a1d|a2d*|cube|acube">;
defvar SurfaceDemands = [Always<"b|p">, NeedsGeometry, Always<"trap|clamp|zero">];
defvar Surface = Geometry # Bits # ["b p b8 v2 v4 trap clamp zero ca cg cs cv wb wt"];
defvar DTexel = Operand<"Out", "Any", "ByV">;
def ptx_tex : Simple<Geometry # ["v2 v4 s32 u32 f16 f16x2 f32 base level grad"], [DTexel, Mem, Rest],
                     [Gate<"f16|f16x2", SM_53, PTX42>], [NeedsGeometry, Always<"v2|v4">]>;
def ptx_tld4 : Simple<Geometry # ["r g b a v4 s32 u32 f32"], [DTexel, Mem, Rest], [],
                      [NeedsGeometry, Always<"v4">, Always<"r|g|b|a">]>;
foreach name = ["txq", "suq"] in
  def ptx_#name : Simple<["b32 level width height depth channel_data_type channel_order",
                         "normalized_coords array_size num_mipmap_levels num_samples",
                         "force_unnormalized_coords filter_mode addr_mode_0 addr_mode_1",
                         "addr_mode_2 memory_layout"], [D32, Mem, Rest]>;
def ptx_istypep : Simple<["texref samplerref surfref"], [DPred, AAny], [Gate<"", SM_30, PTX40>]>;
let ReadsMemoryWhen = "" in
def ptx_suld : Simple<Surface, [DVector, Mem], [], SurfaceDemands>;
let HasEffectWhen = "" in {
  def ptx_sust : Simple<Surface, [Mem, AVector], [], SurfaceDemands>;
  def ptx_sured : Simple<Surface # Words # Reductions, [Mem, A],
                         [Gate<"min|max b64|s64|u64", SM_50, PTX81>], SurfaceDemands>;
}

//===----------------------------------------------------------------------===//
// Warps and synchronization
//===----------------------------------------------------------------------===//

defvar SyncGates = [Gate<"sync", SM_30, PTX60>, GateOn<"!sync", RemovedIn<SM_70, PTX64>>];
defvar NeedsSync = Always<"sync">;
def ptx_shfl : Opcode<["sync up down bfly idx b32"],
                      [Form<"sync", [D, A, A32, A32, A32]>, Form<"", [D, A, A32, A32]>],
                      SyncGates, [Always<"up|down|bfly|idx">]>;
def ptx_vote : Opcode<["sync all any uni ballot pred b32"],
                      [Form<"sync", [D, APred, A32]>, Form<"", [D, APred]>], SyncGates,
                      [Always<"all|any|uni|ballot">]>;
def ptx_match : Simple<["sync any all b32 b64"], [D32, A, A32], [Gate<"", SM_70, PTX60>],
                       [NeedsSync, Always<"any|all">]>;
let VolatileWhen = "" in
def ptx_activemask : Simple<["b32"], [D], [Gate<"", SM_30, PTX62>]>;
def ptx_redux : Simple<["sync add min max and or xor s32 u32 b32 f32 abs NaN"], [D, A, A32],
                       [Gate<"", SM_80, PTX70>, Gate<"f32", SMf<[100]>, PTX86>],
                       [NeedsSync, Always<"add|min|max|and|or|xor">]>;
def ptx_elect : Simple<["sync"], [DAny, A32], [Gate<"", SM_90, PTX80>], [NeedsSync]>;

defvar Barrier = ["cta sync arrive red popc and or all any u32 pred aligned"];
defvar BarrierDemands = [Always<"sync|arrive|red|wait">, Demand<"red", "popc|and|or|all|any">];
defvar Id = Limited<"In", BarrierId, "Bits32">;
defvar Threads = Limited<"In", OneOf<"thread count", [Multiples<32, 0x7fffffe0>]>, "Bits32">;
defvar BarrierForms = [Form<"red", [D, Id, AAny, Opt<APred>]>, Form<"arrive", [Id, Threads]>,
                       Form<"sync", [Id, Opt<Threads>]>];
defvar CTAGate = Gate<"cta", AnySM, PTX78>;
defvar Proxies = Shared # ["proxy alias async global"];
defvar DState = Operand<"Out", "Bits64">;

let HasEffectWhen = "" in {
  def ptx_bar : Opcode<Barrier # ["warp"], [Form<"warp", [A32]>] # BarrierForms,
                       [CTAGate, Gate<"warp", SM_30, PTX60>], BarrierDemands>;
  def ptx_barrier : Opcode<Barrier # ["cluster wait acquire release relaxed"],
                           [Form<"cluster", []>] # BarrierForms,
                           [Gate<"", SM_30, PTX60>, CTAGate, Gate<"cluster", SM_90, PTX78>,
                            Gate<"acquire|release|relaxed", SM_90, PTX80>], BarrierDemands>;
  def ptx_membar : Simple<Proxies # ["cta gl sys"], [],
                          [Gate<"proxy", SM_60, PTX75>, Gate<"async", SM_90, PTX80>],
                          [Always<"cta|gl|sys|alias">]>;
  def ptx_fence : Opcode<
      Scopes # Proxies # ["sc acq_rel acquire release mbarrier_init tensormap::generic",
      "async::generic sync_restrict::shared::cta sync_restrict::shared::cluster"],
      [Form<"tensormap::generic acquire", [Mem, CacheLine]>, Form<"", []>],
      [Gate<"", SM_70, PTX60>, Gate<"proxy", SM_70, PTX75>, Gate<"cluster", SM_90, PTX78>,
       Gate<"async|mbarrier_init", SM_90, PTX80>, Gate<"tensormap::generic", SM_90, PTX83>,
       Gate<"sync_restrict::*", SM_90, PTX86>],
      [Demand<"!proxy", "cta|cluster|gpu|sys">,
       Demand<"proxy", "alias|async*|tensormap::generic">]>;
  def ptx_griddepcontrol : Simple<["launch_dependents wait"], [], [Gate<"", SM_90, PTX78>],
                                  [Always<"launch_dependents|wait">]>;
}

let HasEffectWhen = "!pending_count" in
def ptx_mbarrier : Opcode<
    Shared # ["init inval expect_tx complete_tx arrive arrive_drop noComplete test_wait try_wait",
    "parity pending_count b64 relaxed acquire release cta cluster"],
    [Form<"init", [Mem, Limited<"In", InRange<"count", 1, 0xfffff>, "Bits32">]>,
     Form<"inval", [Mem]>, Form<"pending_count", [D32, A64]>,
     Form<"arrive|arrive_drop expect_tx|noComplete", [DState, Mem, A32]>,
     Form<"arrive|arrive_drop", [DState, Mem, Opt<A32>]>,
     Form<"expect_tx|complete_tx", [Mem, A32]>,
     Form<"test_wait parity", [DPred, Mem, A32]>, Form<"test_wait", [DPred, Mem, A64]>,
     Form<"try_wait parity", [DPred, Mem, A32, Opt<A32>]>,
     Form<"try_wait", [DPred, Mem, A64, Opt<A32>]>],
    [Gate<"", SM_80, PTX70>, Gate<"parity", AnySM, PTX71>, Gate<"shared::cta", AnySM, PTX78>,
     Gate<"try_wait", SM_90, PTX78>,
     Gate<"arrive|arrive_drop !noComplete /3", SM_90, PTX78>,
     Gate<"acquire|release|cta", AnySM, PTX80>,
     Gate<"expect_tx|complete_tx|shared::cluster|cluster|relaxed", SM_90, PTX80>,
     Gate<"relaxed arrive*|test_wait|try_wait", AnySM, PTX86>],
    [Always<"b64">, Always<"init|inval|arrive*|test_wait|try_wait|expect_tx|complete_tx|pending_count">,
     Demand<"relaxed|acquire|release", "cta|cluster">,
     Demand<"cta|cluster", "relaxed|acquire|release">]>;

let HasEffectWhen = "try_cancel" in
def ptx_clusterlaunchcontrol : Opcode<
    Completion # ["try_cancel query_cancel async shared::cta multicast::cluster::all b128 b32 v4",
    "pred is_canceled get_first_ctaid get_first_ctaid::x get_first_ctaid::y get_first_ctaid::z"],
    [Form<"try_cancel", [Mem, Mem]>, Form<"query_cancel", [DAtomic, A2]>],
    [Gate<"", SM_100, PTX86>, Gate<"multicast::cluster::all", BlackwellSMs, PTX86>]>;

//===----------------------------------------------------------------------===//
// Matrices
//===----------------------------------------------------------------------===//

defvar Matrix = ["sync aligned row col f16 bf16 tf32 f32 f64 s32 s8 u8 s4 u4 b1 satfinite",
    "and xor popc"];
defvar NeedsAligned = [NeedsSync, Always<"aligned">];

let HasEffectWhen = "store", ReadsMemoryWhen = "load" in
def ptx_wmma : Opcode<
    Matrix # Shared # Rounding # ["load store mma a b c d global m16n16k16 m8n32k16 m32n8k16",
    "m16n16k8 m8n8k4 m8n8k32 m8n8k128"],
    [Form<"load", [DAny, Mem, Opt<A32>]>, Form<"store", [Mem, AAny, Opt<A32>]>,
     Form<"mma", [DAny, AAny, AAny, AAny]>],
    SharedGates # [Gate<"", SM_70, PTX60>, Gate<"m8n32k16|m32n8k16", AnySM, PTX61>,
                   Gate<"aligned", AnySM, PTX63>, Gate<"s8|u8|s32", SM_72, PTX63>,
                   Gate<"m8n8k32|m8n8k128", SM_75, PTX63>,
                   Gate<"bf16|m16n16k8|m8n8k4", SM_80, PTX70>, Gate<"and", SM_80, PTX71>],
    [NeedsSync, Always<"load|store|mma">, Demand<"!mma", "a|b|c|d">, Always<"row|col">,
     Always<"m16*|m8*|m32*">]>;

defvar Scaling = ["block_scale scale_vec::1X scale_vec::2X scale_vec::4X kind::f8f6f4",
    "kind::mxf8f6f4 kind::mxf4 kind::mxf4nvf4"];
defvar Fragments = [Operand<"Out", "Fragment", "MatrixD">, Operand<"In", "Fragment", "MatrixA">,
                    Operand<"In", "Fragment", "MatrixB">, Operand<"In", "Fragment", "MatrixC">];
defvar Sparsity = [A32, Imm<InRange<"sparsity selector", 0, 3>>];
defvar Scales = [A32, AAny, A32, AAny];
def ptx_mma : Opcode<
    Matrix # Rounding # Scaling # ["sp sp::ordered_metadata e4m3 e5m2 e3m2 e2m3 e2m1 ue8m0 ue4m3",
    "m8n8k4 m8n8k16 m8n8k32 m8n8k128 m16n8k4 m16n8k8 m16n8k16 m16n8k32 m16n8k64 m16n8k128",
    "m16n8k256"],
    [Form<"sp* block_scale", Fragments # Sparsity # Scales>, Form<"sp*", Fragments # Sparsity>,
     Form<"block_scale", Fragments # Scales>, Form<"", Fragments>],
    [Gate<"", SM_70, PTX64>, Gate<"m16n8k8|m8n8k16|m8n8k32", SM_75, PTX65>,
     Gate<"m8n8k128", SM_75, PTX70>,
     Gate<"m16n8k16|m16n8k32|m16n8k64|m16n8k128|m16n8k256|bf16|tf32|f64", SM_80, PTX70>,
     Gate<"and|sp", SM_80, PTX71>, Gate<"sp::ordered_metadata", SM_80, PTX85>,
     Gate<"f64 !m8n8k4", SM_90, PTX78>, Gate<"e4m3|e5m2", SM_89, PTX84>,
     Gate<"e4m3|e5m2 m16n8k16|1:f16 !kind::*", SM_89, PTX87>,
     Gate<"kind::*", BlackwellSMs, PTX86>,
     Gate<"block_scale|e3m2|e2m3|e2m1", SMf<[120]>, PTX87>,
     Gate<"kind::* sp* 1:f16", SMf<[120]>, PTX87>,
     Gate<"sp* kind::mxf4*", SMa<[120, 121]>, PTX87>],
    NeedsAligned # [Always<"m16*|m8*">, Always<"4:*">, Demand<"!m8n8k4", "row">,
                    Demand<"!m8n8k4", "col">]>;

defvar Tiles = Shared # ["sync aligned trans row col x1 x2 x4 b8 b16 m8n8"];
defvar TileGates = SharedGates # [Gate<"b8|b8x16|m16n16|m8n16|m16n8", BlackwellSMs, PTX86>];
defvar TileDemands = NeedsAligned # [Always<"x1|x2|x4">, Always<"b8*|b16">, Always<"m8*|m16*">];
let ReadsMemoryWhen = "" in
def ptx_ldmatrix : Opcode<Tiles # ["m16n16 m8n16 b8x16 b6x16_p32 b4x16_p64"],
                          [Form<"m16n16", [Matrices<"Out", 2>, Mem]>,
                           Form<"", [Matrices<"Out">, Mem]>],
                          [Gate<"", SM_75, PTX65>] # TileGates, TileDemands>;
let HasEffectWhen = "" in
def ptx_stmatrix : Simple<Tiles # ["m16n8"], [Mem, Matrices<"In">],
                          [Gate<"", SM_90, PTX78>] # TileGates, TileDemands>;
def ptx_movmatrix : Simple<Tiles, [D32, A32], [Gate<"", SM_75, PTX78>],
                           NeedsAligned # [Always<"trans">]>;

// Whether the accumulator is read depends on a predicate.
defvar WarpgroupMMA = [Operand<"Out", "Fragment", "WarpgroupD">, AAny, A64];
defvar Sign = Imm<OneOf<"scale", [Value<-1>, Value<1>]>>;
defvar Transposition = Imm<InRange<"transposition", 0, 1>>;
let HasEffectWhen = "fence|commit_group|wait_group", VolatileWhen = "" in
def ptx_wgmma : Opcode<
    Matrix # ["mma_async sp fence commit_group wait_group e4m3 e5m2 m64n*"],
    [Form<"fence|commit_group", []>, Form<"wait_group", [Imm<GroupCount>]>] #
    !listflatten(!foreach(sp, ["sp", "mma_async"], !foreach(form, [
        Form<"2:f16|2:bf16", [AAny, Sign, Sign, Transposition, Opt<Transposition>]>,
        Form<"1:s32", [AAny]>, Form<"", [AAny, Sign, Sign]>],
      Form<sp # " " # form.When,
           WarpgroupMMA # !if(!eq(sp, "sp"), Sparsity, []<Operand>) # form.Operands>))),
    [Gate<"", SM_90a, PTX80>, Gate<"sp", AnySM, PTX82>, Gate<"s8 u8", AnySM, PTX84>],
    [NeedsSync, Always<"mma_async|fence|commit_group|wait_group">,
     Demand<"mma_async", "m64n*">, Demand<"mma_async", "3:*">]>;

// Each takes twice as many registers as the one before.
defvar TensorShapes = ["16x64b|32x32b", "16x128b", "16x256b"];
defvar TensorOrDescriptor = Operand<"InOrAddress">;
defvar Columns = Limited<"In", OneOf<"column count", [Multiples<32, 512>]>, "Bits32">;
let HasEffectWhen = "!ld", VolatileWhen = "" in
def ptx_tcgen05 : Opcode<
    Shared # Scaling # ["alloc dealloc relinquish_alloc_permit ld st wait::ld wait::st cp shift",
    "down mma sp ws fence::before_thread_sync fence::after_thread_sync commit sync aligned",
    "cta_group::1 cta_group::2 b32 b64 f32 s32 u32 red min max abs NaN 16x64b 16x128b 16x256b",
    "32x32b 16x32bx2 x1 x2 x4 x8 x16 x32 x64 x128 pack::16b unpack::16b 128x256b 4x256b 128x128b",
    "64x128b 32x128b warpx2::02_13 warpx2::01_23 warpx4 b8x16 b6x16_p32 b4x16_p64 kind::f16",
    "kind::tf32 kind::i8 block16 block32 ashift collector::* mbarrier::arrive::one",
    "multicast::cluster"],
    [Form<"alloc", [Mem, Columns]>, Form<"dealloc", [A32, Columns]>,
     Form<"relinquish_alloc_permit|wait::*|fence::*", []>,
     Form<"red", [Matrices<"Out">, D32, TensorMem, Opt<Imm<>>]>,
     Form<"ld 16x32bx2", [Matrices<"Out">, TensorMem, Imm<>]>,
     Form<"st 16x32bx2", [TensorMem, Imm<>, Matrices<"In">]>] #
    !listflatten(!foreach(i, !range(TensorShapes), [
        Form<!strconcat("ld ", TensorShapes[i]), [Matrices<"Out", !shl(1, i)>, TensorMem]>,
        Form<!strconcat("st ", TensorShapes[i]), [TensorMem, Matrices<"In", !shl(1, i)>]>])) #
    [Form<"cp", [TensorMem, A64]>, Form<"shift", [TensorMem]>,
     Form<"commit multicast::cluster", [Mem, Operand<"In", "Bits16">]>, Form<"commit", [Mem]>,
     Form<"mma sp", [TensorMem, TensorOrDescriptor, A64, TensorMem, A32, Rest]>,
     Form<"mma block_scale", [TensorMem, TensorOrDescriptor, A64, A32, TensorMem, TensorMem, AAny]>,
     Form<"mma", [TensorMem, TensorOrDescriptor, A64, A32, AAny, Rest]>],
    [Gate<"", TensorMemorySMs, PTX86>, Gate<"kind::mxf4nvf4", AnySM, PTX87>,
     Gate<"block16|block32", AnySM, PTX88>, Gate<"red", SMf<[101, 103, 110]>, PTX88>,
     Gate<"shift", SMa<[100, 101, 103, 110]>>,
     Gate<"sp kind::mxf4*", SMa<[100, 101, 103, 110]>>,
     // A constant after the predicate scales the accumulator.
     Gate<"mma !ws !sp 6=const|7=const", SMf<[100]>>,
     Gate<"mma !ws sp 7=const|8=const", SMf<[100]>>,
     Gate<"kind::i8|scale_vec::*", SMa<[100, 101, 110]>>],
    [Demand<"!ld|st|wait::*|fence::*", "cta_group::*">, Demand<"mma", "kind::*">,
     Demand<"ld|st|wait::*|alloc|dealloc|relinquish*", "sync">,
     Demand<"ld|st", "16x*|32x*">, Demand<"ld|st", "x*">]>;

//===----------------------------------------------------------------------===//
// Control and the rest
//===----------------------------------------------------------------------===//

def ptx_bra : Simple<["uni"], [AAny]>;
def ptx_brx : Opcode<["idx uni"], [], [Gate<"", SM_30, PTX60>]>;
let VolatileWhen = "" in
def ptx_call : Opcode<["uni"], []>;
let VolatileWhen = "" in
foreach name = ["ret", "exit", "trap", "brkpt"] in
  def ptx_#name : Simple<["uni"], []>;
let VolatileWhen = "" in
def ptx_nanosleep : Simple<["u32"], [A], [Gate<"", SM_70, PTX62>]>;
let VolatileWhen = "" in
def ptx_pmevent : Opcode<["mask"], [Form<"mask", [Imm<>]>, Form<"", [Imm<InRange<"event", 0, 15>>]>]>;
let VolatileWhen = "" in
def ptx_setmaxnreg : Simple<["inc dec sync aligned u32 s32"],
                            [Imm<OneOf<"register count", [Multiples<8, 256, 24>]>>],
                            [Gate<"", HopperOrBlackwellSMs, PTX80>], [Always<"inc|dec">]>;

include "clang/Basic/PTXSyncEffects.td"
