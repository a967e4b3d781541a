// Runs a loop over a swizzled tile. It has so many addresses that they are
// recomputed, and its wide accesses rest on an inferred alignment.

#include "harness.h"
#include <cstring>

constexpr unsigned Threads = 32;
constexpr unsigned Rows = 48;
constexpr unsigned RowBytes = Threads * sizeof(uint4);
constexpr unsigned Rounds = 3;

__host__ __device__ unsigned offsetOf(unsigned Row, unsigned Lane) {
  return Row * RowBytes + ((Lane + Row) % Threads ^ Row % 8) * sizeof(uint4);
}

/// Each lane has cells of its own, so the host can take the lanes in turn.
__host__ __device__ unsigned mix(char *Tile, unsigned Lane, unsigned Count) {
  unsigned Sum = Lane;
#pragma unroll
  for (unsigned Row = 0; Row < Rows; ++Row)
    memset(Tile + offsetOf(Row, Lane), Row + Lane, sizeof(uint4));
#pragma unroll 1
  for (unsigned Round = 0; Round < Count; ++Round) {
#pragma unroll
    for (unsigned Row = 0; Row < Rows; ++Row) {
      uint4 Cell;
      memcpy(&Cell, Tile + offsetOf(Row, Lane), sizeof(Cell));
      Sum = Sum * 31 + Cell.x + Cell.w;
      Cell = {Cell.y, Cell.z, Cell.w, Sum};
      memcpy(Tile + offsetOf(Row, Lane), &Cell, sizeof(Cell));
    }
  }
  return Sum;
}

__global__ void mixTile(unsigned *Sums, unsigned Count) {
  extern __shared__ char Tile[];
  Sums[threadIdx.x] = mix(Tile, threadIdx.x, Count);
}

int main() {
  DeviceArray<unsigned> Sums(Threads);
  mixTile<<<1, Threads, Rows * RowBytes>>>(Sums.data(), Rounds);
  require(cudaDeviceSynchronize());

  std::vector<char> Tile(Rows * RowBytes);
  std::vector<unsigned> Expected;
  for (unsigned Lane = 0; Lane < Threads; ++Lane)
    Expected.push_back(mix(Tile.data(), Lane, Rounds));
  Checks.expect(Sums.read() == Expected, "the sums over a swizzled tile");
  return Checks.finish();
}
