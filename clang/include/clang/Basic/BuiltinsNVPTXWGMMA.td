//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The builtins for the matrix instructions of a warpgroup.
//
//===----------------------------------------------------------------------===//

defvar HasWGMMA = Needs<SM_90a, PTX80>;

def NegateA : Flag<29, "NEGATE_A", "negate_a">;
def NegateB : Flag<30, "NEGATE_B", "negate_b">;
def TransposeA : Flag<31, "TRANS_A", "trans_a">;
def TransposeB : Flag<32, "TRANS_B", "trans_b">;

// A matrix in shared memory, whose type only a constant can tell.
class Descriptor<string key, string typeFrom> : Param<"Integer", key, typeFrom> {
  let Bits = 64;
}

// The options are those of the intrinsic's last four constants that the types have.
class WGMMAForms<string when, int k, string options, string satfinite = "@"> {
  list<Form> Forms = !listflatten(!foreach(sparse, !if(!eq(k, 256), [0], [0, 1]),
      !foreach(a, [["a.descriptor", "a=2"], ["!trans_a", "a=4"]],
          SizedForm<when # !if(sparse, " sparse=sp ", " !sparse ") # a[0],
                    "wgmma.mma_async.{sparse}",
                    satfinite # " @{d} @{a} @{b} " # options # " selector b accumulate metadata d a",
                    "wgmma.mma_async.{sparse}.m64n{n}k" # !shl(k, sparse) # ".{d}.{a}.{b}",
                    "d=%0 " # a[1], "d">)));
}
defvar Signs = "?negate_a ?negate_b";
defvar IntegerWidths = " d=s32 n=8|24|" # !interleave(!range(16, 257, 16), "|");

def __nvvm_wgmma_mma_async : FormBuiltin<"void", HasWGMMA,
    "Starts d = a * b, or d += a * b. The size of d gives N, and the types give K. "
    "a is a descriptor or a fragment.",
    [OutFragment<"d", "dtype">, Factor<"a", "atype">, Descriptor<"b", "btype a">, Bool<"accumulate">],
    [Mod<TypeOfA>, Mod<TypeOfB>, Mod<TypeOfD>, Mod<NegateA>, Mod<NegateB>, Mod<TransposeA>,
     Mod<TransposeB>, Mod<Saturate>, Mod<Sparse>],
    WGMMAForms<"a=f16 b=f16 d=f16|f32", 16, Signs # " ?trans_a ?trans_b">.Forms #
    WGMMAForms<"a=bf16 b=bf16 d=f32", 16, Signs # " ?trans_a ?trans_b">.Forms #
    WGMMAForms<"a=tf32 b=tf32 d=f32", 8, Signs # " 0 0">.Forms #
    WGMMAForms<"a=e4m3|e5m2 b=e4m3|e5m2 d=f16|f32", 32, Signs # " 0 0">.Forms #
    WGMMAForms<!strconcat("a=s8|u8 b=s8|u8", IntegerWidths), 32, "0 0 0 0", "@{satfinite}">.Forms #
    WGMMAForms<!strconcat("a=b1 b=b1", IntegerWidths), 256, "0 0 0 0">.Forms> {
  let Inferred = !foreach(n, !range(8, 257, 8), !cast<string>(n));
}

def Pinned : Param<"Pinned", "fragments"> {
  let IsWritten = true;
  let IsOptional = true;
}

let PinsFirst = true in
def __nvvm_wgmma_fence : PlainBuiltin<"void", HasWGMMA,
    "Orders the writes of these fragments before the next wgmma.",
    [Pinned], "wgmma.fence.sync.aligned">;
def __nvvm_wgmma_commit_group : PlainBuiltin<"void", HasWGMMA,
    "Closes the current group of wgmma.", [], "wgmma.commit_group.sync.aligned">;
def __nvvm_wgmma_wait_group : PlainBuiltin<"void", HasWGMMA,
    "Waits until at most that many groups are pending. No read of these fragments comes sooner.",
    [Imm<"pending", 0, 0x7fffffff>, Pinned], "wgmma.wait_group.sync.aligned">;
