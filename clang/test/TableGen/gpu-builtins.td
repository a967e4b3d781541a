// RUN: clang-tblgen -gen-clang-gpu-builtins -I%p/../../include -I%p/../../../llvm/include %s | FileCheck %s
// RUN: clang-tblgen -gen-clang-builtins -I%p/../../include -I%p/../../../llvm/include %s | FileCheck %s --check-prefix=FEATURES

include "clang/Basic/BuiltinsNVPTXBase.td"

// CHECK: Requirement [[NEW:Requirement[0-9]+]] = {"", {}, 120, 91, 0, 0, false, nullptr};
// FEATURES-DAG: "(sm_120|sm_120f|sm_120a|sm_121|sm_121f|sm_121a{{.*}}),(ptx91|ptx92|ptx93{{.*}})\0"
def a_lowest_versions : NVPTXBuiltinSMAndPTX<"void()", SM_120, PTX91>;

// sm_101 is not of the family of sm_100.
// CHECK: Requirement [[FAMILY:Requirement[0-9]+]] = {"sm_100f|sm_100a|sm_103f|sm_103a", {}, 0, 0, 0, 0, false, nullptr};
// FEATURES-DAG: "sm_100f|sm_100a|sm_103f|sm_103a\0"
def b_family : NVPTXBuiltinSM<"void()", SMf<[100]>>;

// CHECK: Requirement [[GONE:Requirement[0-9]+]] = {"", {}, 0, 0, 70, 64, false, nullptr};
let BackendRequires = RemovedIn<SM_70, PTX64>, Replacement = "b_family" in
def c_removed : NVPTXBuiltin<"void()">;

// CHECK: ValueRange [[RANGE:ValueRange[0-9]+]][] = {{[{][{]}}0, 7, 1, "", nullptr, {}{{[}][}]}};
// CHECK: IntegerDomain [[FIELD:IntegerDomain[0-9]+]] = {{[{][{]}}DomainKind::OneOf, Stage::EmittedWarning, "lane"}, false, [[RANGE]]};
// CHECK: ArgCheck [[CHECKS:ArgCheck[0-9]+]][] = {{[{][{]}}2, false, std::nullopt, &[[FIELD]]{{[}][}]}};
let Checks = [ConstArg<-1, Field<"lane", 3>>] in
def d_checked : NVPTXBuiltin<"void(_Constant bool, _Vector<2, int>, int)">;

// CHECK:      BuiltinInfo Builtins[] = {
// CHECK-NEXT:   {&[[NEW]], nullptr, {}, 0x0, 0, false, nullptr}, // a_lowest_versions
// CHECK-NEXT:   {&[[FAMILY]], nullptr, {}, 0x0, 0, false, nullptr}, // b_family
// CHECK-NEXT:   {nullptr, &[[GONE]], {}, 0x0, BIb_family, false, nullptr}, // c_removed
// CHECK-NEXT:   {nullptr, nullptr, [[CHECKS]], 0x5, 0, false, nullptr}, // d_checked

// CHECK: {1, 3, {"__MEMORY_SCOPE_DEVICE", "__HIP_MEMORY_SCOPE_AGENT", "__OPENCL_MEMORY_SCOPE_DEVICE", "__NV_THREAD_SCOPE_DEVICE"}, "agent",
// CHECK: {"sm_90a", 90, 80},
// CHECK: {"ptx80", 80, "12.0"},
