//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The values that the arguments of AMDGPU builtins may have.
//
//===----------------------------------------------------------------------===//

def ReadWriteOrder : OrderExcept<[], EmittedError>;
def LoadOrder : OrderExcept<[Release, AcqRel], EmittedError>;
def StoreOrder : OrderExcept<[Consume, Acquire, AcqRel], EmittedError>;
def FenceOrder : OrderExcept<[Relaxed, Consume], EmittedError>;

// CodeGen takes an unknown value for system scope, which is safe.
def LDSAtomicScope : ScopeDomain<"Scope", ScopeValues, BackendError>;

def FencedAddressSpace
    : StringDomain<"address space", ["local", "global"], EmittedWarning>;

// A 16-bit operand, which code writes as signed or as unsigned.
class SImm16<string name, Stage stage = EmittedWarning>
    : InRange<name, -32768, 65535, stage>;

def SleepDuration : OneOf<"duration", [
  Range<0, 127>, Range<0x8000, 0x807f, "until woken", GFX12Plus>,
  Range<-32768, -32641, "until woken", GFX12Plus>
], EmittedWarning>;

def WaitCounts : Domain<"WaitCounts", "count", EmittedWarning>;

def DPPControl : OneOf<"DPP control", [
  Range<0x000, 0x0ff, "quad_perm">,
  Range<0x101, 0x10f, "row_shl">,
  Range<0x111, 0x11f, "row_shr">,
  Range<0x121, 0x12f, "row_ror">,
  Value<0x130, "wave_shl:1", GFX6To9>,
  Value<0x134, "wave_rol:1", GFX6To9>,
  Value<0x138, "wave_shr:1", GFX6To9>,
  Value<0x13c, "wave_ror:1", GFX6To9>,
  Value<0x140, "row_mirror">,
  Value<0x141, "row_half_mirror">,
  Value<0x142, "row_bcast:15", GFX6To9>,
  Value<0x143, "row_bcast:31", GFX6To9>,
  Range<0x150, 0x15f, "row_share or row_newbcast",
        HasFeatures<"gfx90a-insts|gfx10-insts">>,
  Range<0x160, 0x16f, "row_xmask", GFX10Plus>
]>;
defvar DPPChecks = [Arg<-4, DPPControl>, Arg<-3, Field<"row mask", 4>>,
                    Arg<-2, Field<"bank mask", 4>>];
def DPPData : OfWidth<[Types<AnyType, 1, 32, "a type of at most 32 bits">,
                       Types<AnyType, 64, 64, "one of 64 bits">]>;

def SchedulingMask : Mask<"instruction mask", [
  Value<0x001, "ALU">, Value<0x002, "VALU">, Value<0x004, "SALU">,
  Value<0x008, "MFMA">, Value<0x010, "VMEM">, Value<0x020, "VMEM read">,
  Value<0x040, "VMEM write">, Value<0x080, "DS">, Value<0x100, "DS read">,
  Value<0x200, "DS write">, Value<0x400, "transcendental">,
  Value<0x800, "LDS DMA">
]>;

def IGLPStrategy : OneOf<"strategy", [
  Value<0, "small GEMM">, Value<1, "single-wave small GEMM">,
  Value<2, "exp interleave">, Value<3, "simple exp interleave">
]>;

def ReductionStrategy : OneOf<"strategy", [
  Value<0, "default">, Value<1, "iterative">, Value<2, "DPP">
], EmittedWarning>;

def IntegerPredicate : OneOf<"predicate", [
  Value<32, "eq">, Value<33, "ne">, Value<34, "ugt">, Value<35, "uge">,
  Value<36, "ult">, Value<37, "ule">, Value<38, "sgt">, Value<39, "sge">,
  Value<40, "slt">, Value<41, "sle">
], EmittedError>;

def FloatPredicate : OneOf<"predicate", [
  Value<0, "false">, Value<1, "oeq">, Value<2, "ogt">, Value<3, "oge">,
  Value<4, "olt">, Value<5, "ole">, Value<6, "one">, Value<7, "ord">,
  Value<8, "uno">, Value<9, "ueq">, Value<10, "ugt">, Value<11, "uge">,
  Value<12, "ult">, Value<13, "ule">, Value<14, "une">, Value<15, "true">
], EmittedError>;

def AttributeChannel : Field<"attribute channel", 2>;
def AttributeIndex : Field<"attribute", 6>;
def InterpParameter : OneOf<"parameter", [
  Value<0, "P10">, Value<1, "P20">, Value<2, "P0">
]>;

def LDSLoadSize : OneOf<"size", [
  Value<1>, Value<2>, Value<4>,
  Value<12, "", HasFeatures<"gfx950-insts">>,
  Value<16, "", HasFeatures<"gfx950-insts">>
], EmittedError>;

// The id is an inline constant of the instruction.
def SignaledBarrier : InRange<"barrier id", -16, 64>;

def ByteSelector : InRange<"byte selector", 0, 3>;
def ScaleSelector : InRange<"scale selector", 0, 15, AlwaysError>;

def ImageMask : InRange<"dmask", 0, 15, AlwaysError>;
def SingleChannelMask
    : OneOf<"dmask", [Value<0>] # PowerOfTwo<"", 4>.Values, AlwaysError>;
def GatherMask : PowerOfTwo<"dmask", 4, AlwaysError>;

def BroadcastSize : Field<"cbsz", 3>;
def BroadcastBlock : Field<"abid", 4>;
def LanePattern : Field<"blgp", 3>;
def ScaleByte : InRange<"scale selector", 0, 3>;

def MatrixFormat : OneOf<"matrix format", [
  Value<0, "fp8">, Value<1, "bf8">, Value<2, "fp6">, Value<3, "bf6">,
  Value<4, "fp4">
]>;
def MatrixScaleHalf : Field<"scale selector", 1>;
def MatrixScaleFormat : OneOf<"scale format", [
  Value<0, "e8">, Value<1, "e5m3">, Value<2, "e4m3">
]>;
// Where the matrix formats are arguments 0 and 2, only fp4 has a choice of scale
// formats, and two fp4 matrices must make the same one as argument 7.
def MixedScaleFormatA : OneOf<"scale format", [
  Value<0, "e8">,
  ValueIf<1, "e5m3", [ArgIn<0, 4>]>, ValueIf<2, "e4m3", [ArgIn<0, 4>]>
]>;
def MixedScaleFormatB : OneOf<"scale format", [
  ValueIf<0, "e8", [ArgIn<2, 0, 3>]>, ValueIf<0, "e8", [ArgIn<7, 0>]>,
  ValueIf<1, "e5m3", [ArgIn<2, 4>, ArgIn<0, 0, 3>]>,
  ValueIf<1, "e5m3", [ArgIn<2, 4>, ArgIn<7, 1>]>,
  ValueIf<2, "e4m3", [ArgIn<2, 4>, ArgIn<0, 0, 3>]>,
  ValueIf<2, "e4m3", [ArgIn<2, 4>, ArgIn<7, 2>]>
]>;
def AccumulatorModifier : Mask<"modifier", [Value<1, "neg">, Value<2, "abs">]>;
def NoNegation : OneOf<"negation flag", [Value<0>], AlwaysError>;

def Offset24 : InRange<"offset", -8388608, 8388607, EmittedWarning>;
def GlobalOffset : OneOf<"offset", [
  Range<-4096, 4095, "", GFX6To9>, Range<-2048, 2047, "", GFX10Plus>
], EmittedWarning>;

defvar PolicyFlags = [
  Value<0x01, "glc or sc0", GFX6To11>,
  Value<0x02, "slc or nt", GFX6To11>,
  Value<0x04, "dlc", GFX10To11>,
  Value<0x10, "scc or sc1", HasFeatures<"gfx90a-insts">>,
  Value<0x07, "th", GFX12Plus>,
  Value<0x18, "scope", GFX12Plus>,
  Value<0x20, "nv", GFX1250Plus>
];
defvar VolatileFlag = [Value<0x80000000, "volatile">];
defvar SwizzleFlags = [Value<0x08, "swz", GFX6To11>,
                       Value<0x40, "swz", GFX12Plus>];

class PolicyMask<list<Range> flags, Stage stage = EmittedWarning>
    : Mask<"cache policy", flags, stage>;

def CachePolicy : PolicyMask<!listconcat(PolicyFlags, VolatileFlag)>;
def ScalarCachePolicy : PolicyMask<[
  Value<0x01, "glc", GFX8To11>,
  Value<0x04, "dlc", GFX10To11>,
  Value<0x03, "th", GFX12Plus>,
  Value<0x18, "scope", GFX12Plus>,
  Value<0x20, "nv, implied", GFX1250Plus>
]>;
def BufferCachePolicy
    : PolicyMask<!listconcat(PolicyFlags, SwizzleFlags, VolatileFlag)>;
def AtomicCachePolicy : PolicyMask<!listconcat([
  Value<0x01, "return, implied">,
  Value<0x02, "slc or nt">,
  Value<0x04, "dlc or cascade", HasFeatures<"gfx11-insts">>,
  Value<0x10, "sc1", HasFeatures<"gfx940-insts">>,
  Value<0x18, "scope", GFX12Plus>,
  Value<0x20, "nv", GFX1250Plus>], SwizzleFlags, VolatileFlag)>;

// The backend drops the bits that a GPU lacks, except for those outside these
// masks, which it cannot compile.
defvar SelectableFlags = [Value<0x17, "glc, slc, dlc, scc", GFX6To11>,
                          Value<0x3f, "th, scope, nv", GFX12Plus>];
def ScalarPolicyLimit : PolicyMask<SelectableFlags, BackendError>;
def ImagePolicyLimit
    : PolicyMask<!listconcat(SelectableFlags, VolatileFlag), BackendError>;
def FlatPolicyLimit
    : PolicyMask<[Value<0xfffff7ff, "all but scale_offset">], BackendError>;

// The builtins have no result for the status that a texture failure sets.
def NoTexFailControl : OneOf<"texture fail control", [Value<0>]>;

class ImageChecks<list<Arg> own> {
  list<Arg> Checks =
      !listconcat(own, [ConstArg<-1, ImagePolicyLimit>, Arg<-1, CachePolicy>]);
}
class ImageLoadChecks<Domain mask>
    : ImageChecks<[ConstArg<0, mask>, ConstArg<-2, NoTexFailControl>]>;
class ImageSampleChecks<Domain mask>
    : ImageChecks<[ConstArg<0, mask>, FoldedArg<-3, AnyBool>,
                   ConstArg<-2, NoTexFailControl>]>;
def ImageStoreChecks
    : ImageChecks<[ConstArg<1, ImageMask>, ConstArg<-2, NoTexFailControl>]>;
