//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The SM targets and PTX ISA versions that LLVM knows. The backend's features
// and the requirements of Clang's builtins are both derived from these lists.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TARGETPARSER_NVPTXVERSIONS_TD
#define LLVM_TARGETPARSER_NVPTXVERSIONS_TD

class NVPTXTarget<int version, string suffix, int minPTX> {
  int Version = version;
  string Suffix = suffix;
  string Name = "sm_" # version # suffix;
  int MinPTX = minPTX;
}

// A GPU, with the first PTX version that has its plain target, its
// architecture-specific ("a") target and its family-specific ("f") target.
// These follow the release history in the PTX ISA manual, except that none is
// below 3.2, the oldest version that LLVM emits.
multiclass NVPTXGPU<int version, int plainPTX, int archPTX = 0,
                    int familyPTX = 0> {
  def : NVPTXTarget<version, "", plainPTX>;
  if familyPTX then
    def : NVPTXTarget<version, "f", familyPTX>;
  if archPTX then
    def : NVPTXTarget<version, "a", archPTX>;
}

defset list<NVPTXTarget> NVPTXTargets = {
  defm : NVPTXGPU<20, 32>;
  defm : NVPTXGPU<21, 32>;
  defm : NVPTXGPU<30, 32>;
  defm : NVPTXGPU<32, 40>;
  defm : NVPTXGPU<35, 32>;
  defm : NVPTXGPU<37, 41>;
  defm : NVPTXGPU<50, 40>;
  defm : NVPTXGPU<52, 41>;
  defm : NVPTXGPU<53, 42>;
  defm : NVPTXGPU<60, 50>;
  defm : NVPTXGPU<61, 50>;
  defm : NVPTXGPU<62, 50>;
  defm : NVPTXGPU<70, 60>;
  defm : NVPTXGPU<72, 61>;
  defm : NVPTXGPU<75, 63>;
  defm : NVPTXGPU<80, 70>;
  defm : NVPTXGPU<86, 71>;
  defm : NVPTXGPU<87, 74>;
  defm : NVPTXGPU<88, 90>;
  defm : NVPTXGPU<89, 78>;
  defm : NVPTXGPU<90, 78, 80>;
  defm : NVPTXGPU<100, 86, 86, 88>;
  defm : NVPTXGPU<101, 86, 86, 88>;
  defm : NVPTXGPU<103, 88, 88, 88>;
  defm : NVPTXGPU<110, 90, 90, 90>;
  defm : NVPTXGPU<120, 87, 87, 88>;
  defm : NVPTXGPU<121, 88, 88, 88>;
}

// A PTX ISA version, with the first CUDA release for which Clang's driver
// selects it or a later one.
class NVPTXISA<int version, string cudaRelease = ""> {
  int Version = version;
  string Name = "ptx" # version;
  string CUDARelease = cudaRelease;
}

defset list<NVPTXISA> NVPTXISAs = {
  def : NVPTXISA<32, "7.0">;
  def : NVPTXISA<40, "7.0">;
  def : NVPTXISA<41, "7.0">;
  def : NVPTXISA<42, "7.0">;
  def : NVPTXISA<43, "7.5">;
  def : NVPTXISA<50, "8.0">;
  def : NVPTXISA<60, "9.0">;
  def : NVPTXISA<61, "9.1">;
  def : NVPTXISA<62, "10.0">;
  def : NVPTXISA<63, "10.0">;
  def : NVPTXISA<64, "10.1">;
  def : NVPTXISA<65, "10.2">;
  def : NVPTXISA<70, "11.0">;
  def : NVPTXISA<71, "11.1">;
  def : NVPTXISA<72, "11.2">;
  def : NVPTXISA<73, "11.3">;
  def : NVPTXISA<74, "11.4">;
  def : NVPTXISA<75, "11.5">;
  def : NVPTXISA<76, "11.6">;
  def : NVPTXISA<77, "11.7">;
  def : NVPTXISA<78, "11.8">;
  def : NVPTXISA<80, "12.0">;
  def : NVPTXISA<81, "12.1">;
  def : NVPTXISA<82, "12.2">;
  def : NVPTXISA<83, "12.3">;
  def : NVPTXISA<84, "12.4">;
  def : NVPTXISA<85, "12.5">;
  def : NVPTXISA<86, "12.8">;
  def : NVPTXISA<87, "12.8">;
  def : NVPTXISA<88, "12.9">;
  def : NVPTXISA<90, "13.0">;
  def : NVPTXISA<91, "13.1">;
  def : NVPTXISA<92, "13.2">;
  def : NVPTXISA<93>;
}

#endif // LLVM_TARGETPARSER_NVPTXVERSIONS_TD
