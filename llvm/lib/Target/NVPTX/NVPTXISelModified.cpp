//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Selects the intrinsics that take their modifiers as constants.
///
//===----------------------------------------------------------------------===//

#include "NVPTXISelModified.h"
#include "MCTargetDesc/NVPTXInstPrinter.h"
#include "NVPTX.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/Support/NVVMModifiers.h"

using namespace llvm;

namespace llvm::NVPTX {
struct WGMMAInfo {
  unsigned Opcode;
  uint8_t Registers;
  bool FromRegisters;
  bool IsSparse;
};

#define GET_WGMMATable_DECL
#define GET_WGMMATable_IMPL
#include "NVPTXGenSearchableTables.inc"
} // namespace llvm::NVPTX

using Operands = SmallVector<SDValue, 16>;

bool NVPTX::isWGMMA(unsigned Opcode) { return getWGMMAInfo(Opcode); }

[[noreturn]] static void refuse(const SDNode *N, const Twine &Problem) {
  reportFatalUsageError(Intrinsic::getBaseName(N->getConstantOperandVal(1)) +
                        " has " + Problem);
}

static StringRef getModifier(const SDNode *N, SDValue Number) {
  if (Number->getAsZExtVal() >= std::size(nvvm::Modifiers))
    refuse(N, "an unknown modifier");
  return nvvm::Modifiers[Number->getAsZExtVal()];
}

static bool areRegistersOf(unsigned Bits, ArrayRef<SDValue> Values) {
  return all_of(Values,
                [&](SDValue V) { return V.getValueSizeInBits() == Bits; });
}

/// Rewrites the intrinsic's arguments in \p Ops, and returns the opcode.
static unsigned selectWGMMA(const SDNode *N, SelectionDAG &DAG, bool IsSparse,
                            Operands &Ops) {
  unsigned Registers = N->getNumValues() - 1;
  unsigned FirstOfD = IsSparse ? 12 : 10;
  ArrayRef<SDValue> Rest = ArrayRef(Ops).drop_front(FirstOfD);
  ArrayRef<SDValue> D = Rest.take_front(Registers),
                    A = Rest.drop_front(D.size());
  bool FromRegisters = A.size() == 4;
  const NVPTX::WGMMAInfo *Info =
      NVPTX::getWGMMAByOperands(Registers, FromRegisters, IsSparse);
  if (!Info || Info->Registers != Registers || !areRegistersOf(32, D) ||
      (!FromRegisters && A.size() != 1) ||
      !areRegistersOf(FromRegisters ? 32 : 64, A))
    refuse(N, "the wrong registers");

  for (SDValue Modifier : ArrayRef(Ops).take_front(4))
    getModifier(N, Modifier);
  StringRef TypeOfD = getModifier(N, Ops[1]), TypeOfA = getModifier(N, Ops[2]);
  unsigned BitsOfA = TypeOfA == "b1"            ? 1
                     : TypeOfA == "tf32"        ? 32
                     : TypeOfA.ends_with("f16") ? 16
                                                : 8;
  auto Number = [&](int Value) {
    return DAG.getSignedTargetConstant(Value, SDLoc(N), MVT::i32);
  };
  auto Option = [&](bool Exists, unsigned Index, int No, int Yes) {
    return Number(!Exists                      ? NVPTXInstPrinter::NoImmediate
                  : Ops[Index]->getAsZExtVal() ? Yes
                                               : No);
  };
  bool HasSigns = TypeOfD != "s32", CanTranspose = BitsOfA == 16;

  // A row of A has 256 bits, and a warpgroup holds 64 rows of D.
  Operands New = {
      Number(Registers * (TypeOfD == "f16" ? 4 : 2)),
      Number((256 << IsSparse) / BitsOfA),
      Ops[0],
      Ops[1],
      Ops[2],
      Ops[3],
      Number(nvvm::getModifierNumber(BitsOfA == 1 ? "and.popc" : "")),
      Option(HasSigns, 4, 1, -1),
      Option(HasSigns, 5, 1, -1),
      Option(CanTranspose && !FromRegisters, 6, 0, 1),
      Option(CanTranspose, 7, 0, 1)};
  append_range(New, ArrayRef(Ops).slice(8, FirstOfD - 8));
  append_range(New, A);
  append_range(New, D);
  Ops = std::move(New);
  return Info->Opcode;
}

static unsigned selectLoadReduce(const SDNode *N) {
  unsigned Count = N->getNumValues() - 1, Bits = N->getValueSizeInBits(0);
  if (Bits == 64 && Count == 1)
    return NVPTX::MULTIMEM_LD_REDUCE_1x64;
  if (Bits != 32 || !is_contained({1U, 2U, 4U}, Count))
    refuse(N, "the wrong registers");
  return Count == 1   ? NVPTX::MULTIMEM_LD_REDUCE_1x32
         : Count == 2 ? NVPTX::MULTIMEM_LD_REDUCE_2x32
                      : NVPTX::MULTIMEM_LD_REDUCE_4x32;
}

SDNode *NVPTX::selectModifiedIntrinsic(SDNode *N, SelectionDAG &DAG,
                                       AddressSelector SelectAddress) {
  Operands Ops(drop_begin(N->op_values(), 2));
  // The arguments start with modifiers, then addresses, then other values.
  auto Select = [&](unsigned Opcode, unsigned Modifiers, unsigned Addresses,
                    unsigned LeastValues = 0, unsigned MostValues = UINT_MAX) {
    unsigned Values = Ops.size() - Modifiers - Addresses;
    if (Values < LeastValues || Values > MostValues)
      refuse(N, "the wrong registers");
    for (SDValue Modifier : ArrayRef(Ops).take_front(Modifiers))
      getModifier(N, Modifier);
    for (unsigned Index : reverse(seq(Modifiers, Modifiers + Addresses))) {
      auto [Base, Offset] = SelectAddress(Ops[Index]);
      Ops[Index] = Base;
      Ops.insert(Ops.begin() + Index + 1, Offset);
    }
    Ops.push_back(N->getOperand(0));
    return DAG.getMachineNode(Opcode, SDLoc(N), N->getVTList(), Ops);
  };

  switch (Intrinsic::ID ID = N->getConstantOperandVal(1)) {
  case Intrinsic::nvvm_multimem_ld_reduce:
    return Select(selectLoadReduce(N), 5, 1);
  case Intrinsic::nvvm_multimem_st:
    return Select(MULTIMEM_ST, 3, 1, 1, 4);
  case Intrinsic::nvvm_multimem_red:
    return Select(MULTIMEM_RED, 4, 1, 1, 4);
  case Intrinsic::nvvm_st_async_vector:
    return Select(ST_ASYNC_VECTOR, 1, 2, 1, 4);
  case Intrinsic::nvvm_red_async:
    return Select(RED_ASYNC, 2, 2);
  case Intrinsic::nvvm_cp_reduce_async_bulk_global:
    return Select(Ops.size() > 6 ? CP_REDUCE_GLOBAL_HINT : CP_REDUCE_GLOBAL, 3,
                  2, 1, 2);
  case Intrinsic::nvvm_cp_reduce_async_bulk_cluster:
    return Select(CP_REDUCE_CLUSTER, 2, 3);
  case Intrinsic::nvvm_tensormap_cp_fenceproxy:
    return Select(TENSORMAP_CP_FENCEPROXY, 1, 2);
  case Intrinsic::nvvm_wgmma_mma_async:
  case Intrinsic::nvvm_wgmma_mma_async_sp:
    return Select(
        selectWGMMA(N, DAG, ID == Intrinsic::nvvm_wgmma_mma_async_sp, Ops), 0,
        0);
  default:
    return nullptr;
  }
}
