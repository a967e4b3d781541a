//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lets ptxas name the source line of inline PTX.
///
//===----------------------------------------------------------------------===//

#include "PTXLocations.h"
#include "CodeGenModule.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/IR/InstrTypes.h"

using namespace clang;

void CodeGen::addPTXLocations(CodeGenModule &CGM, llvm::CallBase &Asm) {
  const SourceManager &SM = CGM.getContext().getSourceManager();
  llvm::LLVMContext &Context = CGM.getLLVMContext();
  SmallVector<llvm::Metadata *> Cookies(Asm.getMetadata("srcloc")->operands());
  SmallVector<llvm::Metadata *> Place;
  for (llvm::Metadata *Cookie : Cookies) {
    PresumedLoc Line =
        SM.getPresumedLoc(SM.getFileLoc(SourceLocation::getFromRawEncoding(
            llvm::mdconst::extract<llvm::ConstantInt>(Cookie)
                ->getZExtValue())));
    if (Line.isInvalid())
      return;
    if (Place.empty()) {
      SmallString<128> File(Line.getFilename());
      CGM.getLangOpts().remapPathPrefix(File);
      // ptxas has no escapes, and takes only ASCII.
      llvm::transform(File, File.begin(), [](char C) {
        return isPrintable(C) && C != '"' ? C : '?';
      });
      Place.push_back(llvm::MDString::get(Context, File));
    }
    Place.push_back(llvm::ConstantAsMetadata::get(
        llvm::ConstantInt::get(CGM.Int32Ty, Line.getLine())));
  }
  Cookies.push_back(llvm::MDNode::get(Context, Place));
  Asm.setMetadata("srcloc", llvm::MDNode::get(Context, Cookies));
}
