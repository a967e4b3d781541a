//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The builtins for the matrix instructions of a warp. LLVM's intrinsics say
// which combinations of shapes and types exist.
//
//===----------------------------------------------------------------------===//

def MMAShape : Choices<5, "shape", "shape",
    !foreach(shape, ["m8n8k4", "m8n8k16", "m8n8k32", "m8n8k128", "m16n8k4", "m16n8k8",
                     "m16n8k16", "m16n8k32", "m16n8k64", "m16n8k128", "m16n8k256"],
             Choice<!toupper(shape), shape>)>;

class ElementTypes<int id, string matrix, list<string> types>
    : Choices<id, matrix # "type", "type of " # !toupper(matrix),
              !foreach(type, types, Choice<!toupper(matrix # "_" # type), type>)>;
defvar FactorTypes = ["f16", "bf16", "tf32", "e4m3", "e5m2", "e3m2", "e2m3", "e2m1",
                      "s8", "u8", "s4", "u4", "b1"];
def TypeOfA : ElementTypes<6, "a", FactorTypes>;
def TypeOfB : ElementTypes<7, "b", FactorTypes>;
def TypeOfD : ElementTypes<8, "d", ["f16"]>;

def LayoutOfA : Choices<9, "alayout", "layout of A",
                        [Choice<"A_ROW", "row">, Choice<"A_COL", "col">]>;
def LayoutOfB : Choices<10, "blayout", "layout of B",
                        [Choice<"B_ROW", "row">, Choice<"B_COL", "col">]>;
def Saturate : Flag<11, "SATFINITE", "satfinite">;
def BitOperation : Choices<12, "popc", "bit operation",
                           [Choice<"AND_POPC", "and.popc">, Choice<"XOR_POPC", "xor.popc">]>;
// The first four are in the order of the numbers that tcgen05.mma takes.
def MMAKind : Choices<13, "kind", "kind",
    !foreach(kind, ["f16", "tf32", "f8f6f4", "i8", "mxf8f6f4", "mxf4", "mxf4nvf4"],
             Choice<"KIND_" # !toupper(kind), kind>)>;

defvar SparseOperands = [Int<"metadata">, Imm<"selector", 0, 3>];
def Sparse : Choices<14, "sparse", "sparsity", [
  Choice<"SPARSE", "sp", SparseOperands>,
  Choice<"SPARSE_ORDERED", "sp::ordered_metadata", SparseOperands>]>;
def BlockScale : Flag<15, "BLOCK_SCALE", "scale",
    !listflatten(!foreach(m, ["a", "b"], [
      Int<"scale_" # m>, Int<"byte_" # m, 16, InRange<"byte", 0, 3>>,
      Int<"thread_" # m, 16, InRange<"thread", 0, !if(!eq(m, "a"), 1, 3)>>]))>;
def ScaleVector : Choices<16, "vector", "scale vector",
    !foreach(size, ["1X", "2X", "4X"], Choice<"SCALE_VEC_" # size, size>)>;
def ScaleType : Choices<17, "stype", "type of the scales",
                        [Choice<"SCALE_UE8M0", "ue8m0">, Choice<"SCALE_UE4M3", "ue4m3">]>;

// The name of an intrinsic has only the types that tell it from the others.
class MMAForm<string when, string types, string before = "",
              GPURequirement requires = AnyGPU>
    : SizedForm<when,
                "mma.{popc}.{sparse}." # before # ".{shape}.{alayout}.{blayout}." # types,
                "a b c metadata selector scale_a byte_a thread_a scale_b byte_b thread_b",
                "mma.{sparse}.sync.aligned.{shape}.{alayout}.{blayout}.{kind?kind::}{kind}." #
                "{scale?block_scale}.{vector?scale_vec::}{vector}.{satfinite}." #
                "{d}.{a}.{b}.{c}.{popc}",
                "d=%0 a=%1 b=%2 c=%3", "", requires>;

class ScaledMMAForm<string when, GPURequirement requires>
    : MMAForm<"scale " # when, "{kind}.{vector?scale}.{vector}.{d}.{a}.{b}.{c}.{stype}",
              "block.scale", requires>;

def __nvvm_mma_sync : FormBuiltin<"void", Needs<SM_70, PTX64>,
    "Computes d = a * b + c in the registers of a warp.",
    [OutFragment<"d", "dtype">, Factor<"a", "atype">, Factor<"b", "btype a">,
     Fragment<"c", "dtype">],
    [Mod<MMAShape>, Mod<TypeOfA>, Mod<TypeOfB>, Mod<TypeOfD>, Mod<LayoutOfA, "row">,
     Mod<LayoutOfB, "col">, Mod<Saturate>, Mod<BitOperation>, Mod<MMAKind>, Mod<Sparse>,
     Mod<BlockScale>, Mod<ScaleVector>, Mod<ScaleType, "ue8m0">],
    [ScaledMMAForm<"kind=mxf4nvf4 vector=4X stype=ue8m0", Needs<AnySM, PTX91>>,
     ScaledMMAForm<"", AnyGPU>,
     MMAForm<"kind", "kind.{kind}.{d}.{a}.{b}.{c}", "", Needs<SMf<[120]>, PTX87>>,
     MMAForm<"a=e4m3|e5m2 b=e4m3|e5m2", "{d}.{a}.{b}.{c}">,
     MMAForm<"a=f16 b=f16 c=f16|f32 d=f16|f32", "{d}.{c}">,
     MMAForm<"a=bf16|tf32 b={a} c=f32 d=f32", "{a}">,
     MMAForm<"a=f64 b=f64 c=f64 d=f64", "f64">,
     MMAForm<"a=s8|u8|s4|u4|b1 b={a} c=s32 d=s32", "{satfinite}.{a}">,
     MMAForm<"a=s8|u8|s4|u4 b c=s32 d=s32", "{satfinite}.{a}.{b}">]>;

def TileShape : Choices<18, "tile", "tile",
    !foreach(shape, ["m8n8", "m8n16", "m16n8", "m16n16"], Choice<!toupper(shape), shape>)>;
def Transpose : Flag<19, "TRANS", "trans">;
def PackedFormat : Choices<20, "format", "source format",
    [Choice<"B6X16_P32", "b6x16_p32">, Choice<"B4X16_P64", "b4x16_p64">]>;

class TileForms<string opcode, string arguments, int fragment> {
  defvar name = opcode # ".sync.aligned.{tile}.x{n}.{trans}.";
  list<Form> Forms = !foreach(row, [["format", "b8x16.{format}"], ["tile=m8n8", "b16"], ["", "b8"]],
      SizedForm<row[0], name # row[1], arguments, name # row[1],
                "fragment=%" # fragment, "row">);
}

let Inferred = ["1", "2", "4"] in {
  def __nvvm_ldmatrix : FormBuiltin<"void", Needs<SM_75, PTX65>,
      "Loads as many tiles as fill the fragment. Each lane points to one row.",
      [OutFragment<"fragment">, Ptr<"row", "cta">],
      [Mod<TileShape, "m8n8">, Mod<Transpose>, Mod<PackedFormat>],
      TileForms<"ldmatrix", "row", 0>.Forms>;
  def __nvvm_stmatrix : FormBuiltin<"void", Needs<SM_90, PTX78>,
      "Stores the tiles of a fragment. Each lane points to one row.",
      [OutPtr<"row", "cta">, Fragment<"fragment">],
      [Mod<TileShape, "m8n8">, Mod<Transpose>],
      TileForms<"stmatrix", "row fragment", 1>.Forms>;
}

defvar MoveMatrix = "movmatrix.sync.aligned.m8n8.trans.b16";
def __nvvm_movmatrix : FormBuiltin<"void", Needs<SM_75, PTX78>,
    "Transposes a tile of 8 by 8 elements of 16 bits.",
    [OutFragment<"d">, Fragment<"a">], [],
    [SizedForm<"", MoveMatrix, "a", MoveMatrix, "d=1 a=1">]>;
