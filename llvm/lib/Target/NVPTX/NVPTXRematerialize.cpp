//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Recomputes an address in the block that uses it, if that takes a few cheap
/// steps and no more live values. LICM and CSE hoist the addresses of an
/// unrolled loop without regard to registers. NVPTX has no register allocator
/// to undo that, and ptxas spills such values rather than recompute them.
///
/// This must follow MachineLICM and MachineCSE, which would hoist them again.
///
//===----------------------------------------------------------------------===//

#include "NVPTX.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

static cl::opt<unsigned>
    MaxSteps("nvptx-remat-steps", cl::Hidden, cl::init(4),
             cl::desc("The most instructions to repeat for one address"));

// With 32 registers a kernel still has full occupancy on every GPU.
static cl::opt<unsigned> FreeRegisters(
    "nvptx-remat-free-registers", cl::Hidden, cl::init(32),
    cl::desc("Leave a function alone if the values that cross its blocks fit "
             "into this many registers"));

/// What it costs to repeat \p MI, if that is cheap.
static std::optional<unsigned> getSteps(const MachineInstr &MI) {
  switch (MI.getOpcode()) {
  case NVPTX::COPY:
  case NVPTX::CVT_s64_s32:
  case NVPTX::CVT_u32_u64:
  case NVPTX::CVT_u64_u32:
  case NVPTX::cvta_shared_64:
  case NVPTX::cvta_to_shared_64:
    return 0;
  case NVPTX::ADD32ri:
  case NVPTX::ADD32rr:
  case NVPTX::ADD64ri:
  case NVPTX::ADD64rr:
  case NVPTX::AND_b32ri:
  case NVPTX::AND_b64ri:
  case NVPTX::MULT32ri:
  case NVPTX::MUL_WIDEs32_ri:
  case NVPTX::MUL_WIDEu32_ri:
  case NVPTX::OR_b32ri:
  case NVPTX::OR_b64ri:
  case NVPTX::SHL32_ri:
  case NVPTX::SHL64_ri:
  case NVPTX::XOR_b32ri:
  case NVPTX::XOR_b64ri:
    return 1;
  default:
    return std::nullopt;
  }
}

namespace {
/// Gives one block its own copies of the addresses that it uses.
class Rematerializer {
  MachineBasicBlock &MBB;
  MachineRegisterInfo &MRI;
  /// The values to recompute, and their copies once those exist.
  SmallMapVector<Register, Register, 8> Copies;

  MachineInstr *getDef(Register Reg) const {
    return Reg.isVirtual() ? MRI.getVRegDef(Reg) : nullptr;
  }
  bool isSymbolAddress(Register Reg) const;
  bool addsNoLiveValue(const MachineInstr &MI) const;
  void choose(Register Reg, unsigned StepsLeft);
  void useCopies(MachineInstr &MI);
  void eraseIfDead(Register Reg);

public:
  explicit Rematerializer(MachineBasicBlock &MBB)
      : MBB(MBB), MRI(MBB.getParent()->getRegInfo()) {}

  bool run();
};

struct NVPTXRematerialize : MachineFunctionPass {
  static char ID;

  NVPTXRematerialize() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(AU);
  }
  bool runOnMachineFunction(MachineFunction &MF) override;
};
} // namespace

/// Whether \p Reg follows from the address of a symbol alone.
bool Rematerializer::isSymbolAddress(Register Reg) const {
  while (const MachineInstr *Def = getDef(Reg)) {
    if (Def->getOpcode() == NVPTX::MOV_B32_sym ||
        Def->getOpcode() == NVPTX::MOV_B64_sym)
      return true;
    if (!getSteps(*Def) || !hasSingleElement(Def->all_uses()))
      break;
    Reg = Def->all_uses().begin()->getReg();
  }
  return false;
}

/// Whether a copy of \p MI keeps no more values alive than its result did. An
/// input that many instructions share is paid for by all of them.
bool Rematerializer::addsNoLiveValue(const MachineInstr &MI) const {
  constexpr unsigned FewUsers = 3;
  unsigned OwnInputs = 0;
  for (const MachineOperand &Input : MI.all_uses()) {
    Register Reg = Input.getReg();
    if (!Reg.isVirtual())
      return false;
    OwnInputs +=
        MRI.hasAtMostUserInstrs(Reg, FewUsers) && !isSymbolAddress(Reg);
  }
  return OwnInputs <= 1;
}

void Rematerializer::choose(Register Reg, unsigned StepsLeft) {
  const MachineInstr *Def = getDef(Reg);
  std::optional<unsigned> Steps = Def ? getSteps(*Def) : std::nullopt;
  if (!Steps || *Steps > StepsLeft)
    return;
  bool IsElsewhere = Def->getParent() != &MBB;
  if (IsElsewhere && !addsNoLiveValue(*Def))
    return;
  for (const MachineOperand &Input : Def->all_uses())
    choose(Input.getReg(), StepsLeft - *Steps);
  // To repeat a COPY alone gains nothing, and may split an accumulator.
  if (IsElsewhere &&
      (!Def->isCopy() || Copies.contains(Def->getOperand(1).getReg())))
    Copies.try_emplace(Reg);
}

void Rematerializer::useCopies(MachineInstr &MI) {
  for (MachineOperand &Use : MI.all_uses()) {
    auto *It = Copies.find(Use.getReg());
    if (It == Copies.end())
      continue;
    auto &[Original, Copy] = *It;
    if (!Copy) {
      Copy = MRI.cloneVirtualRegister(Original);
      MachineInstr *Def = MBB.getParent()->CloneMachineInstr(getDef(Original));
      Def->getOperand(0).setReg(Copy);
      Def->setDebugLoc(MI.getDebugLoc());
      MBB.insert(MI, Def);
      useCopies(*Def);
      for (const MachineOperand &Input : Def->all_uses())
        MRI.clearKillFlags(Input.getReg());
    }
    Use.setReg(Copy);
    Use.setIsKill(false);
  }
}

void Rematerializer::eraseIfDead(Register Reg) {
  MachineInstr *Def = Copies.contains(Reg) ? getDef(Reg) : nullptr;
  if (!Def || !MRI.use_nodbg_empty(Reg))
    return;
  SmallVector<Register, 2> Inputs(map_range(
      Def->all_uses(), [](const MachineOperand &Use) { return Use.getReg(); }));
  MRI.markUsesInDebugValueAsUndef(Reg);
  Def->eraseFromParent();
  for (Register Input : Inputs)
    eraseIfDead(Input);
}

bool Rematerializer::run() {
  auto Body = instructionsWithoutDebug(MBB.getFirstNonPHI(), MBB.end());
  // Assembly does not say which operands are addresses, so all of them count.
  for (const MachineInstr &MI : Body)
    if (MI.mayLoadOrStore() || MI.isInlineAsm())
      for (const MachineOperand &Use : MI.all_uses())
        choose(Use.getReg(), MaxSteps);
  for (MachineInstr &MI : Body)
    useCopies(MI);
  for (Register Original : Copies.keys())
    eraseIfDead(Original);
  return !Copies.empty();
}

/// The 32-bit registers of all values that are used outside their own block.
static unsigned countCrossingRegisters(const MachineRegisterInfo &MRI) {
  unsigned Count = 0;
  for (unsigned Index : seq(MRI.getNumVirtRegs())) {
    Register Reg = Register::index2VirtReg(Index);
    const MachineInstr *Def = MRI.getVRegDef(Reg);
    if (Def && any_of(MRI.use_nodbg_instructions(Reg), [&](auto &Use) {
          return Use.getParent() != Def->getParent();
        }))
      Count += MRI.getTargetRegisterInfo()->getRegSizeInBits(Reg, MRI) / 32;
  }
  return Count;
}

bool NVPTXRematerialize::runOnMachineFunction(MachineFunction &MF) {
  if (skipFunction(MF.getFunction()) ||
      countCrossingRegisters(MF.getRegInfo()) <= FreeRegisters)
    return false;
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF)
    Changed |= Rematerializer(MBB).run();
  return Changed;
}

char NVPTXRematerialize::ID = 0;

INITIALIZE_PASS(NVPTXRematerialize, "nvptx-remat", "NVPTX Rematerialize", false,
                false)

MachineFunctionPass *llvm::createNVPTXRematerializePass() {
  return new NVPTXRematerialize();
}
