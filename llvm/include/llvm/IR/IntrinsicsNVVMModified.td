//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Intrinsics that stand for every spelling of a PTX instruction. The first
// arguments are constants of NVVMModifiers.h. A list of registers is an array
// as a result, and comes last among the arguments.
//
//===----------------------------------------------------------------------===//

class NVVMModifiedIntrinsic<list<LLVMType> results, int constants,
                            list<LLVMType> operands,
                            list<IntrinsicProperty> properties = [],
                            string name = "">
    : Intrinsic<results, !listsplat(llvm_i32_ty, constants) # operands,
                !foreach(i, !range(constants), ImmArg<ArgIndex<i>>) #
                    properties # [IntrNoCallback, IntrNoFree, IntrWillReturn],
                name>;

// (order, scope, operation, precision, type, address)
def int_nvvm_multimem_ld_reduce
    : NVVMModifiedIntrinsic<[llvm_any_ty], 5, [llvm_global_ptr_ty], [],
                            "llvm.nvvm.multimem.ld_reduce">;
// (order, scope, type, address, values...)
def int_nvvm_multimem_st
    : NVVMModifiedIntrinsic<[], 3, [llvm_global_ptr_ty, llvm_vararg_ty]>;
// (order, scope, operation, type, address, values...)
def int_nvvm_multimem_red
    : NVVMModifiedIntrinsic<[], 4, [llvm_global_ptr_ty, llvm_vararg_ty]>;

// (type, address, mbarrier, values...)
def int_nvvm_st_async_vector
    : NVVMModifiedIntrinsic<[], 1,
                            [llvm_shared_cluster_ptr_ty,
                             llvm_shared_cluster_ptr_ty, llvm_vararg_ty]>;
// (operation, type, address, mbarrier, value)
def int_nvvm_red_async
    : NVVMModifiedIntrinsic<[], 2,
                            [llvm_shared_cluster_ptr_ty,
                             llvm_shared_cluster_ptr_ty, llvm_anyint_ty]>;

// (operation, noftz, type, to, from, size[, cache policy])
def int_nvvm_cp_reduce_async_bulk_global
    : NVVMModifiedIntrinsic<[], 3, [llvm_global_ptr_ty, llvm_shared_ptr_ty,
                                    llvm_i32_ty, llvm_vararg_ty],
                            [IntrConvergent]>;
// (operation, type, to, from, mbarrier, size)
def int_nvvm_cp_reduce_async_bulk_cluster
    : NVVMModifiedIntrinsic<[], 2, [llvm_shared_cluster_ptr_ty,
                                    llvm_shared_ptr_ty,
                                    llvm_shared_cluster_ptr_ty, llvm_i32_ty],
                            [IntrConvergent]>;
// (scope, to, from)
def int_nvvm_tensormap_cp_fenceproxy
    : NVVMModifiedIntrinsic<[], 1, [llvm_global_ptr_ty, llvm_shared_ptr_ty],
                            [IntrConvergent],
                            "llvm.nvvm.tensormap.cp_fenceproxy">;

// (satfinite, type of D, of A, of B, then 0 or 1: negate A, negate B,
//  transpose A, transpose B; descriptor of B, accumulate, D..., A...)
// A is a descriptor or four registers.
def int_nvvm_wgmma_mma_async
    : NVVMModifiedIntrinsic<[llvm_any_ty], 8,
                            [llvm_i64_ty, llvm_i1_ty, llvm_vararg_ty],
                            [IntrConvergent], "llvm.nvvm.wgmma.mma_async">;
// The same, with the sparsity selector as a ninth constant and the metadata
// before D.
def int_nvvm_wgmma_mma_async_sp
    : NVVMModifiedIntrinsic<[llvm_any_ty], 9,
                            [llvm_i64_ty, llvm_i1_ty, llvm_i32_ty,
                             llvm_vararg_ty],
                            [IntrConvergent], "llvm.nvvm.wgmma.mma_async.sp">;

// Gives its argument, and keeps its place among the calls that have effects.
// So no use of an asynchronous result moves above the wait for it.
def int_nvvm_pin
    : DefaultAttrsIntrinsic<[llvm_any_ty], [LLVMMatchType<0>],
                            [IntrInaccessibleMemOnly]>;
