//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The functions of HIP's headers whose calls are checked, and the intrinsics
// that libraries declare for themselves.
//
//===----------------------------------------------------------------------===//

// No instruction takes HIP's masks, so the checks of IR never see them.
defvar MaskFirst = [Arg<0, MemberMask>];
defm : Shuffles<MaskFirst>;
foreach name = ["all", "any", "reduce_add", "reduce_min", "reduce_max",
                "reduce_and", "reduce_or", "reduce_xor"] in
  def : GPUFunction<"__" # name # "_sync", MaskFirst>;

def : GPUFunction<"__hip_ds_bpermute", [Arg<1, LaneData>]>;
def : GPUFunction<"__hip_ds_permute", [Arg<1, LaneData>]>;

let GivesLaneMask = true in
foreach name = ["__ballot", "__ballot64", "__ballot_sync", "__activemask",
                "__match_any", "__match_any_sync", "__match_all",
                "__match_all_sync", "__lanemask_lt", "__lanemask_gt",
                "__lanemask_eq"] in
  def : GPUFunction<name, !if(!eq(!find(name, "_sync"), -1), []<Arg>, MaskFirst)>;

// An intrinsic that has no builtin of the same name and signature. In the name,
// '*' stands for any text. The first row that matches counts.
class AMDGPUIntrinsic<string name, GPURequirement requires,
                      list<Arg> checks = []>
    : GPUFunction<"llvm.amdgcn." # name, checks> {
  let BackendRequires = requires;
}

// Without "ptr", these take the descriptor as a vector.
foreach kind = ["raw", "struct"] in {
  defvar name = kind # "*.buffer.";
  // The struct forms have an index as well.
  defvar shift = !eq(kind, "struct");

  def : AMDGPUIntrinsic<name # "load*.lds",
                        HasFeatures<"vmem-to-lds-load-insts">,
                        [Arg<2, LDSLoadSize>,
                         Arg<!add(6, shift), BufferCachePolicy>]>;
  def : AMDGPUIntrinsic<name # "load.format.*", HasBufferFormat<>>;
  def : AMDGPUIntrinsic<name # "store.format.*", HasBufferFormat<>>;
  def : AMDGPUIntrinsic<name # "load.*", AnyGPU,
                        [Arg<!add(3, shift), BufferCachePolicy>]>;
  def : AMDGPUIntrinsic<name # "store.*", AnyGPU,
                        [Arg<!add(4, shift), BufferCachePolicy>]>;

  // gfx908 has the additions only without a result.
  def : AMDGPUIntrinsic<name # "atomic.fadd.f32",
                        OnGPUs<[GFX<0x908>, GFX<0x90a>, GFX<0x940, 0x95f>,
                                GFX<0x1100, 0x13ff>]>>;
  def : AMDGPUIntrinsic<name # "atomic.fadd.v2f16",
                        OnGPUs<[GFX<0x908>, GFX<0x90a>, GFX<0x940, 0x95f>,
                                GFX<0x1200, 0x13ff>]>>;
  def : AMDGPUIntrinsic<name # "atomic.fadd.v2bf16",
                        HasFeatures<"gfx950-insts|gfx12-insts">>;
  def : AMDGPUIntrinsic<name # "atomic.fadd.f64", HasF64AtomicAdd>;
  def : AMDGPUIntrinsic<name # "atomic.fm*.f32",
                        HasFeatures<"atomic-fmin-fmax-global-f32">>;
  def : AMDGPUIntrinsic<name # "atomic.fm*.f64", HasF64AtomicMinMax<>>;
}
