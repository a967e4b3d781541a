//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The class of AMDGPU builtins, and the GPU generations that their
// requirements name.
//
//===----------------------------------------------------------------------===//

include "clang/Basic/BuiltinsGPUBase.td"

// Feat also names a predicate in SPIR-V modules, so to accept a builtin on more
// GPUs, override Requires and leave Feat as it is.
class AMDGPUBuiltin<string prototype, list<Attribute> Attr = [],
                    string Feat = ""> : GPUBuiltin {
  let Spellings = [NAME];
  let Prototype = prototype;
  let Attributes = !listconcat([NoThrow], Attr);
  let Features = Feat;
  let Requires = HasFeatures<Feat>;
}

def GFX8Plus : HasFeatures<"gfx8-insts">;
def GFX10Plus : HasFeatures<"gfx10-insts">;
def GFX12Plus : HasFeatures<"gfx12-insts">;
def GFX1250Plus : HasFeatures<"gfx1250-insts">;

def BeforeGFX8 : LacksFeatures<"gfx8-insts">;
def BeforeGFX10 : LacksFeatures<"gfx10-insts">;
def BeforeGFX12 : LacksFeatures<"gfx12-insts">;
def BeforeGFX1250 : LacksFeatures<"gfx1250-insts">;
def BeforeGFX13 : LacksFeatures<"gfx13-insts">;
def BeforeGFX940 : LacksFeatures<"gfx940-insts">;

def HasL1Writeback : LacksFeatures<"gfx940-insts|gfx10-insts">;

def HasF64AtomicAdd : HasFeatures<"gfx90a-insts|gfx1250-insts">;

class HasF64AtomicMinMax<string generation>
    : HasFeatures<"atomic-fmin-fmax-global-f64," # generation> {
  // The target attribute of a function may name only these.
  let Alternative = HasF64AtomicAdd;
}

// For gfx7, the backend selects an instruction that only gfx9 and later encode.
def HasGlobalF64AtomicMinMax
    : HasFeatures<"atomic-fmin-fmax-global-f64", "ci-insts"> {
  let Alternative = HasF64AtomicMinMax<"gfx9-insts">;
}

class HasInterp<string features = "">
    : HasFeatures<features, "gfx90a-insts|gfx11-insts">;

// gfx12.5 has no formatted buffer access, but gfx13 has it again.
class HasBufferFormat<string features = "">
    : HasFeatures<features, "gfx1250-insts"> {
  let Alternative = HasFeatures<"gfx13-insts">;
}
