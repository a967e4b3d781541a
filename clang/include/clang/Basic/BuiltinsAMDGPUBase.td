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

def GFX6To7 : OnGPUs<[GFX<0x600, 0x7ff>]>;
def GFX6To90x : OnGPUs<[GFX<0x600, 0x90f>]>;
def GFX6To9 : OnGPUs<[GFX<0x600, 0x9ff>]>;
def GFX6To101x : OnGPUs<[GFX<0x600, 0x101f>]>;
def GFX6To11 : OnGPUs<[GFX<0x600, 0x11ff>]>;
def GFX6To120x : OnGPUs<[GFX<0x600, 0x120f>]>;
def GFX6To12 : OnGPUs<[GFX<0x600, 0x12ff>]>;
def GFX8To11 : OnGPUs<[GFX<0x800, 0x11ff>]>;
def GFX10To11 : OnGPUs<[GFX<0x1000, 0x11ff>]>;

def HasL1Writeback : OnGPUs<[GFX<0x600, 0x90f>]>;

def HasF64AtomicAdd : HasFeatures<"gfx90a-insts|gfx1250-insts">;

class HasF64AtomicMinMax<string also = "">
    : HasFeatures<"atomic-fmin-fmax-global-f64" # !if(!empty(also), "", ",") #
                  also> {
  // The target attribute of a function may name only these.
  let Alternative = HasF64AtomicAdd;
}

class HasInterp<string features = "">
    : OnGPUs<[GFX<0x600, 0x909>, GFX<0x90c>, GFX<0x1000, 0x10ff>], features>;

class HasBufferFormat<string features = "">
    : OnGPUs<[GFX<0x600, 0x120f>, GFX<0x1300, 0x13ff>], features>;
