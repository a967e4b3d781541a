//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The values that the arguments of NVPTX builtins may have.
//
//===----------------------------------------------------------------------===//

def BarrierId : InRange<"barrier id", 0, 15>;
def BarrierThreadCount : OneOf<"thread count", [Multiples<32, 1024>]>;

def ReflectName : StringDomain<"name", [], BackendError>;

class MatrixLayout<list<Range> values>
    : OneOf<"layout", values, EmittedError>;

def RowMajorLayout : MatrixLayout<[Value<0, "row-major">]>;
// Every value but zero selects column-major.
def ColumnMajorLayout
    : MatrixLayout<[Value<1, "column-major">, Range<2, 0x7fffffff>,
                    Range<-2147483648, -1>]>;

def MMALayout
    : MatrixLayout<[Value<0, "row, row">, Value<1, "row, col">,
                    Value<2, "col, row">, Value<3, "col, col">]>;
def RowColumnMMALayout : MatrixLayout<[Value<1, "row, col">]>;
def NoSaturation : OneOf<"saturation flag", [Value<0>], EmittedError>;
def HalfSaturation
    : OneOf<"saturation flag",
            [Value<0>, Value<1, "", RemovedIn<AnySM, PTX65>>]>;

def GroupCount : InRange<"group count", 0, 0x7fffffff>;
class CopySize<int bytes> : InRange<"source size", 0, bytes>;
