// Runs the example programs for CCCL and for cooperative groups.

#include "../harness.h"
#include "cooperative-groups.cu"
#include "cub.cu"
#include "libcudacxx.cu"
#include "thrust.cu"
#include <algorithm>
#include <numeric>

static void checkSortAndScan() {
  std::vector<int> Want = randomIntegers<int>(1'000'003, -1000, 1000);
  DeviceArray<int> In(Want), Out(Want.size());
  size_t Bytes = 64 << 20;
  DeviceArray<char> Scratch(Bytes);
  require(
      sortAndScan(Scratch.data(), Bytes, In.data(), Out.data(), Want.size()));
  std::sort(Want.begin(), Want.end());
  std::partial_sum(Want.begin(), Want.end(), Want.begin());
  Checks.expect(Out.read() == Want, "CUB's sort and scan");
}

static void checkTotal() {
  std::vector<float> Values = randomIntegers<float>(1'000'003, 0, 9);
  Checks.expect(total(Values) == std::reduce(Values.begin(), Values.end()),
                "Thrust's reduction");
}

static void checkCountBits() {
  std::vector<unsigned> Values = randomIntegers<unsigned>(TileSize, 0, 1 << 30);
  DeviceArray<unsigned> In(Values), Total(1);
  constexpr int Threads = TileSize / 4;
  launch(countBits, {1, Threads}, In.data(), Total.data());
  unsigned Want = 0;
  for (int I = TileSize - Threads; I != TileSize; ++I)
    Want += __builtin_popcount(Values[I]);
  Checks.expect(Total.read()[0] == Want, "libcu++'s barrier");
}

static void checkSumColumn() {
  constexpr int Rows = 101;
  // The kernel fetches one row ahead.
  auto Values = randomIntegers<float>((Rows + 1) * TileSize, 0, 9);
  DeviceArray<float> In(Values), Out(TileSize);
  launch(sumColumn, {1, TileSize}, In.data(), Out.data(), Rows);
  std::vector<float> Want(TileSize);
  for (int I = 0; I != Rows * TileSize; ++I)
    Want[I % TileSize] += Values[I];
  Checks.expect(Out.read() == Want, "libcu++'s pipeline");
}

static void checkSumGrid() {
  constexpr int Blocks = 16, Threads = 256, Count = Blocks * Threads;
  std::vector<int> Values = randomIntegers<int>(Count, -1000, 1000);
  DeviceArray<int> In(Values), Total(1), Ranks(Count);
  int *Pointers[] = {In.data(), Total.data(), Ranks.data()};
  void *Arguments[] = {Pointers, Pointers + 1, Pointers + 2};
  require(cudaLaunchCooperativeKernel(sumGrid, Blocks, Threads, Arguments));
  Checks.expect(Total.read()[0] == std::reduce(Values.begin(), Values.end()),
                "a tile's reduction");
  for (auto Warp = Values.begin(); Warp != Values.end(); Warp += 32)
    std::exclusive_scan(Warp, Warp + 32, Warp, 0);
  Checks.expect(Ranks.read() == Values, "a tile's scan");
}

static void checkKeepPositive() {
  std::vector<float> Want = randomIntegers<float>(1024, -1000, 1000);
  DeviceArray<float> In(Want), Out(Want.size());
  DeviceArray<int> Count(1);
  launch(keepPositive, {1, 1024}, In.data(), Out.data(), Count.data());
  std::vector<float> Got = Out.read();
  Got.resize(Count.read()[0]);
  std::sort(Got.begin(), Got.end());
  std::sort(Want.begin(), Want.end());
  Want.erase(Want.begin(), std::upper_bound(Want.begin(), Want.end(), 0));
  Checks.expect(Got == Want, "a coalesced group");
}

int main() {
  checkSortAndScan();
  checkTotal();
  checkCountBits();
  checkSumColumn();
  checkSumGrid();
  checkKeepPositive();
  return Checks.finish();
}
