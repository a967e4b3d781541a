//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The NVPTX builtins that take a __MEMORY_SCOPE_* constant.
//
//===----------------------------------------------------------------------===//

let Checks = [FoldedArg<0, OrderExcept<[Relaxed, Consume], AlwaysError>,
                        AlwaysError>,
              FoldedArg<1, Scope, AlwaysError>] in
def __nvvm_fence : NVPTXBuiltin<"void(int, int)"> {
  let Attributes = [NoThrow];
}

// Thread scope is a plain access, which every GPU has.
def B128Scope : ScopeDomain<"Scope",
    !foreach(s, MemoryScopes,
             Value<s.Value, s.Generic,
                   !cond(!eq(s, ThreadScope) : AnyGPU,
                         !eq(s, SystemScope) : Needs<SM_70, PTX84>,
                         true : Needs<SM_70, PTX83>)>)>;

let Attributes = [NoThrow],
    Checks = [Arg<0, Global16BytePointer>,
              FoldedArg<-1, B128Scope, AlwaysError>] in {
  def __nvvm_global_load_b128 : NVPTXBuiltin<"_ExtVector<4, unsigned int>(_ExtVector<4, unsigned int> const *, int)">;
  def __nvvm_global_store_b128 : NVPTXBuiltin<"void(_ExtVector<4, unsigned int> *, _ExtVector<4, unsigned int>, int)">;
}
