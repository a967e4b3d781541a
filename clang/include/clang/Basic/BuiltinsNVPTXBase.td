//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The SM and PTX versions that an NVPTX builtin may require, and the classes
// that derive its feature expression from them.
//
//===----------------------------------------------------------------------===//

include "clang/Basic/BuiltinsGPUBase.td"
include "llvm/TargetParser/NVPTXVersions.td"

// The targets that have an operation: every SM from one on, or only some "a"
// and "f" targets.
class SMSet<int minSM, list<NVPTXTarget> targets> {
  int MinSM = minSM;
  string Features = !interleave(!foreach(t, targets, t.Name), "|");
}

def AnySM : SMSet<0, []>;

foreach t = !filter(t, NVPTXTargets, !empty(t.Suffix)) in
  def SM_#t.Version
      : SMSet<t.Version, !filter(u, NVPTXTargets, !ge(u.Version, t.Version))>;

class SMVariants<list<int> versions, list<NVPTXTarget> targets>
    : SMSet<0, targets> {
  defvar missing =
      !filter(v, versions, !empty(!filter(t, targets, !eq(t.Version, v))));
  assert !empty(missing),
         !strconcat("no such variant of sm_", !interleave(missing, ", sm_"));
}

// The architecture-specific targets of the given GPUs.
class SMa<list<int> versions>
    : SMVariants<versions,
                 !filter(t, NVPTXTargets,
                         !and(!eq(t.Suffix, "a"),
                              !not(!empty(!filter(v, versions,
                                                  !eq(v, t.Version))))))>;

// sm_101, later renamed to sm_110, is a family of its own.
class InFamily<int version, int first> {
  bit Result = !or(!eq(version, first),
                   !and(!gt(version, first), !ne(version, 101), !ne(first, 101),
                        !eq(!div(version, 10), !div(first, 10))));
}

// The "f" and "a" targets of the given GPUs and of later ones in their
// families.
class SMf<list<int> versions>
    : SMVariants<versions,
                 !filter(t, NVPTXTargets,
                         !and(!not(!empty(t.Suffix)),
                              !not(!empty(!filter(v, versions,
                                  InFamily<t.Version, v>.Result)))))>;

foreach gpu = !filter(t, NVPTXTargets, !eq(t.Suffix, "a")) in
  def SM_#gpu.Version#a : SMa<[gpu.Version]>;

defvar TensorMemorySMs = SMf<[100, 101, 110]>;
defvar BlackwellSMs = SMf<[100, 101, 110, 120]>;
def HopperOrBlackwellSMs
    : SMSet<0, !filter(t, NVPTXTargets, !not(!empty(t.Suffix)))>;

class PTXSet<int minPTX, list<NVPTXISA> isas> {
  int MinPTX = minPTX;
  string Features = !interleave(!foreach(isa, isas, isa.Name), "|");
}

def AnyPTX : PTXSet<0, []>;

foreach isa = NVPTXISAs in
  def PTX#isa.Version
      : PTXSet<isa.Version,
               !filter(later, NVPTXISAs, !ge(later.Version, isa.Version))>;

class Needs<SMSet sm, PTXSet ptx = AnyPTX> : GPURequirement {
  let MinSM = sm.MinSM;
  let MinPTX = ptx.MinPTX;
  let Features = !if(sm.MinSM, "", sm.Features);
  // The whole requirement as a feature expression, for Builtin::Info.
  string Expression =
      !cond(!empty(sm.Features) : ptx.Features,
            !empty(ptx.Features) : sm.Features,
            true : "(" # sm.Features # "),(" # ptx.Features # ")");
}

class NeedsEither<Needs first, Needs second> : Needs<AnySM> {
  let MinSM = first.MinSM;
  let MinPTX = first.MinPTX;
  let Features = first.Features;
  let Alternative = second;
  let Expression = "(" # first.Expression # ")|(" # second.Expression # ")";
}

class RemovedIn<SMSet sm, PTXSet ptx, SMSet sinceSM = AnySM,
                PTXSet sincePTX = AnyPTX> : Needs<sinceSM, sincePTX> {
  let RemovedInSM = sm.MinSM;
  let RemovedInPTX = ptx.MinPTX;
}

class NVPTXBuiltin<string prototype, Needs needs = Needs<AnySM>> : GPUBuiltin {
  let Spellings = [NAME];
  let Prototype = prototype;
  let Requires = needs;
  let Features = needs.Expression;
}

class NVPTXBuiltinSM<string prototype, SMSet sm>
    : NVPTXBuiltin<prototype, Needs<sm>>;

class NVPTXBuiltinPTX<string prototype, PTXSet ptx>
    : NVPTXBuiltin<prototype, Needs<AnySM, ptx>>;

class NVPTXBuiltinSMAndPTX<string prototype, SMSet sm, PTXSet ptx>
    : NVPTXBuiltin<prototype, Needs<sm, ptx>>;
