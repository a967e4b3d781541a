// What the programs that run on a GPU share: memory, launches and the tally.

#ifndef GPU_CLANG_CI_TESTS_GPU_HARNESS_H
#define GPU_CLANG_CI_TESTS_GPU_HARNESS_H

#include <cstdio>
#include <cstdlib>
#include <random>
#include <string>
#include <vector>

inline void require(cudaError_t Status) {
  if (Status == cudaSuccess)
    return;
  std::fprintf(stderr, "error: CUDA: %s\n", cudaGetErrorString(Status));
  std::exit(2);
}

template <class T> class DeviceArray {
  T *Data;
  size_t Size;

public:
  explicit DeviceArray(const std::vector<T> &Values) : Size(Values.size()) {
    require(cudaMalloc(&Data, Size * sizeof(T)));
    require(
        cudaMemcpy(Data, Values.data(), Size * sizeof(T), cudaMemcpyDefault));
  }
  explicit DeviceArray(size_t Size) : DeviceArray(std::vector<T>(Size)) {}
  DeviceArray(const DeviceArray &) = delete;
  ~DeviceArray() { require(cudaFree(Data)); }

  T *data() const { return Data; }

  std::vector<T> read() const {
    std::vector<T> Values(Size);
    require(
        cudaMemcpy(Values.data(), Data, Size * sizeof(T), cudaMemcpyDefault));
    return Values;
  }
};

template <class T>
std::vector<T> randomIntegers(size_t Count, int Least, int Greatest) {
  std::mt19937 Random;
  std::vector<T> Values(Count);
  for (T &Value : Values)
    Value = T(std::uniform_int_distribution<int>(Least, Greatest)(Random));
  return Values;
}

struct Grid {
  unsigned Blocks;
  unsigned Threads;
  unsigned BlocksPerCluster = 1;
};

/// Code for an SM without clusters runs without them, where cluster scope has
/// to act as device scope.
template <class... Params, class... Args>
void launch(void (*Kernel)(Params...), Grid Shape, Args... Arguments) {
  cudaFuncAttributes Compiled;
  require(cudaFuncGetAttributes(&Compiled, Kernel));
  cudaLaunchAttribute Cluster = {};
  Cluster.id = cudaLaunchAttributeClusterDimension;
  Cluster.val.clusterDim = {Shape.BlocksPerCluster, 1, 1};
  cudaLaunchConfig_t Config = {};
  Config.gridDim = Shape.Blocks;
  Config.blockDim = Shape.Threads;
  Config.attrs = &Cluster;
  Config.numAttrs = Shape.BlocksPerCluster > 1 && Compiled.ptxVersion >= 90;
  require(cudaLaunchKernelEx(&Config, Kernel, Arguments...));
  require(cudaDeviceSynchronize());
}

class Tally {
  int Passed = 0;
  int Failed = 0;

public:
  void expect(bool Holds, const std::string &What) {
    ++(Holds ? Passed : Failed);
    if (!Holds)
      std::printf("FAILED: %s\n", What.c_str());
  }

  /// Returns the exit status.
  int finish() const {
    std::printf("%d passed, %d failed\n", Passed, Failed);
    return Failed != 0;
  }
};

inline Tally Checks;

#endif
