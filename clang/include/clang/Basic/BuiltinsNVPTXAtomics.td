//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// nvcc's __nv_atomic builtins, with the types, orders and scopes that nvcc
// 13.0 accepts.
//
//===----------------------------------------------------------------------===//

class CUDAOrderExcept<list<int> excluded>
    : OrderExcept<excluded, AlwaysError, "__NV_ATOMIC_">;
def CUDAOrder : CUDAOrderExcept<[]>;
def CUDALoadOrder : CUDAOrderExcept<[Release, AcqRel]>;
def CUDAStoreOrder : CUDAOrderExcept<[Consume, Acquire, AcqRel]>;

def CUDAScope : ScopeDomain<"CUDAScope",
    !foreach(s, !filter(s, MemoryScopes, !not(!empty(s.CUDA))),
             Value<s.CUDAValue, s.CUDA>)>;

// The types from a given size up to 16 bytes, which needs a newer GPU.
class UpTo16Bytes<list<TypeClass> classes, string what, int low, SMSet sm>
    : PointerTo<!listflatten(!foreach(type, classes, [
        Types<type, low, 8, what # " of " # low # " to 16 bytes">,
        Types<type, 16, 16, what # " of " # low # " to 16 bytes",
              Needs<sm, PTX84>>]))>;
class Objects<int low, SMSet sm> : UpTo16Bytes<[AnyType], "a type", low, sm>;
class Integers<int low, SMSet sm>
    : UpTo16Bytes<[SignedType, UnsignedType], "an integer", low, sm>;

defvar Ordered = [Types<SignedType, 4, 8, "an integer of 4 or 8 bytes">,
                  Types<UnsignedType, 4, 8, "an integer of 4 or 8 bytes">,
                  Types<PointerType, 4, 8, "a pointer">];
def OrderedOperand : PointerTo<Ordered>;
def BitwiseOperand
    : PointerTo<!listconcat(Ordered, [Types<EnumType, 4, 8, "an enumeration">])>;
def AdditiveOperand : PointerTo<[
  Types<SignedType, 4, 4, "int">,
  Types<UnsignedType, 4, 8, "an unsigned integer of 4 or 8 bytes">,
  Types<FloatType, 4, 8, "float, double">,
  Types<PointerType, 4, 8, "a pointer">
]>;

// In the signature, T is the type that the first argument points to. The last
// argument, the scope, is optional.
class CUDAAtomic<string signature, Domain operand, list<Domain> orders,
                 int scopeIndex>
    : NVPTXBuiltinSMAndPTX<!subst("T", "unsigned long long int", signature),
                           SM_70, PTX60> {
  let Attributes = [NoThrow];
  let Checks = !listconcat(
      !if(!eq(operand, AnyValue), []<Arg>, [Arg<0, operand>]),
      !foreach(i, !range(orders),
               FoldedArg<!sub(i, !size(orders)), orders[i], AlwaysError>),
      [FoldedArg<scopeIndex, CUDAScope, AlwaysError>]);
}

def __nv_atomic_thread_fence
    : CUDAAtomic<"void(int, ...)", AnyValue, [CUDAOrder], 1>;

def __nv_atomic_load : CUDAAtomic<"void(T *, T *, int, ...)",
                                  Objects<1, SM_70>, [CUDALoadOrder], 3>;
def __nv_atomic_load_n : CUDAAtomic<"T(T *, int, ...)",
                                    Integers<1, SM_70>, [CUDALoadOrder], 2>;
def __nv_atomic_store : CUDAAtomic<"void(T *, T const *, int, ...)",
                                   Objects<1, SM_70>, [CUDAStoreOrder], 3>;
def __nv_atomic_store_n : CUDAAtomic<"void(T *, T, int, ...)",
                                     Integers<1, SM_70>, [CUDAStoreOrder], 3>;

def __nv_atomic_exchange : CUDAAtomic<"void(T *, T const *, T *, int, ...)",
                                      Objects<4, SM_90>, [CUDAOrder], 4>;
def __nv_atomic_exchange_n : CUDAAtomic<"T(T *, T, int, ...)",
                                        Integers<4, SM_90>, [CUDAOrder], 3>;
def __nv_atomic_compare_exchange
    : CUDAAtomic<"bool(T *, T *, T const *, bool, int, int, ...)",
                 Objects<2, SM_90>, [CUDAOrder, CUDAOrder], 6>;
def __nv_atomic_compare_exchange_n
    : CUDAAtomic<"bool(T *, T *, T, bool, int, int, ...)",
                 Integers<2, SM_90>, [CUDAOrder, CUDAOrder], 6>;

foreach op = ["add", "sub", "and", "or", "xor", "min", "max"] in {
  defvar operand = !cond(!or(!eq(op, "add"), !eq(op, "sub")) : AdditiveOperand,
                         !or(!eq(op, "min"), !eq(op, "max")) : OrderedOperand,
                         true : BitwiseOperand);
  def __nv_atomic_fetch_#op
      : CUDAAtomic<"T(T *, T, int, ...)", operand, [CUDAOrder], 3>;
  def __nv_atomic_#op
      : CUDAAtomic<"void(T *, T, int, ...)", operand, [CUDAOrder], 3>;
}
