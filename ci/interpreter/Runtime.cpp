// Stands in for CUDA's runtime library, so that a program from Clang or nvcc
// runs its kernels here. It needs uncompressed PTX in the program.

#include "Machine.h"
#include <cstring>
#include <cuda_runtime_api.h>

using namespace ptx;

namespace {
/// The layouts that NVIDIA's fatbinary writes.
struct FatbinHeader {
  uint32_t Magic;
  uint16_t Version, HeaderSize;
  uint64_t Size;
};
struct ImageHeader {
  enum : uint16_t { PTX = 1 } Kind;
  uint16_t Version;
  uint32_t HeaderSize;
  uint64_t Size;
};
struct FatbinWrapper {
  int Magic, Version;
  const char *Fatbin;
};

/// What a handle of the runtime stands for.
struct Unit {
  Module Program;
  std::vector<std::pair<void **, std::string>> Managed;

  void *getAddress(const std::string &Name) const {
    return reinterpret_cast<void *>(
        uintptr_t(Program.Variables.at(Name).Offset));
  }
};

struct Symbol {
  Unit *Owner;
  std::string Name;
};

struct Configuration {
  dim3 Blocks, Threads;
};
} // namespace

static Symbol &getSymbol(const void *OnHost) {
  static std::map<const void *, Symbol> Symbols;
  return Symbols[OnHost];
}

static char *getVariable(const void *OnHost) {
  const Symbol &S = getSymbol(OnHost);
  if (!S.Owner)
    fail("a variable is not registered");
  return static_cast<char *>(S.Owner->getAddress(S.Name));
}

static Configuration Pending;

// NOLINTBEGIN(readability-identifier-naming): these names are NVIDIA's.
extern "C" {
Unit *__cudaRegisterFatBinary(const FatbinWrapper *Wrapper) {
  const auto *Header = reinterpret_cast<const FatbinHeader *>(Wrapper->Fatbin);
  const char *Next = Wrapper->Fatbin + Header->HeaderSize;
  for (const char *End = Next + Header->Size; Next < End;) {
    const auto *Image = reinterpret_cast<const ImageHeader *>(Next);
    const char *Text = Next + Image->HeaderSize;
    Next = Text + Image->Size;
    if (Image->Kind == ImageHeader::PTX) {
      auto *New = new Unit;
      parse({Text, strnlen(Text, Image->Size)}, New->Program);
      return New;
    }
  }
  fail("the program holds no PTX");
}
void __cudaRegisterFatBinaryEnd(Unit *) {}
void __cudaUnregisterFatBinary(Unit *) {}

void __cudaRegisterFunction(Unit *Owner, const void *OnHost, char *,
                            const char *Name) {
  getSymbol(OnHost) = {Owner, Name};
}
void __cudaRegisterVar(Unit *Owner, const void *OnHost, char *,
                       const char *Name) {
  getSymbol(OnHost) = {Owner, Name};
}
void __cudaRegisterManagedVar(Unit *Owner, void **OnHost, char *,
                              const char *Name) {
  Owner->Managed.emplace_back(OnHost, Name);
}
char __cudaInitModule(Unit *Owner) {
  for (const auto &[OnHost, Name] : Owner->Managed)
    *OnHost = Owner->getAddress(Name);
  return true;
}

cudaError_t cudaLaunchKernel(const void *Kernel, dim3 Blocks, dim3 Threads,
                             void **Arguments, size_t, cudaStream_t) {
  const Symbol &S = getSymbol(Kernel);
  if (!S.Owner || !S.Owner->Program.Functions.contains(S.Name))
    fail("the kernel '" + S.Name + "' is not in the program");
  Launch{S.Owner->Program,
         S.Owner->Program.Functions.at(S.Name),
         {{Blocks.x, Blocks.y, Blocks.z}},
         {{Threads.x, Threads.y, Threads.z}},
         Arguments}
      .run();
  return cudaSuccess;
}
cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *Config,
                                const void *Kernel, void **Arguments) {
  return cudaLaunchKernel(Kernel, Config->gridDim, Config->blockDim, Arguments,
                          0, nullptr);
}
cudaError_t __cudaGetKernel(const void **Handle, const void *Kernel) {
  *Handle = Kernel;
  return cudaSuccess;
}
cudaError_t __cudaLaunchKernel(const void *Kernel, dim3 Blocks, dim3 Threads,
                               void **Arguments) {
  return cudaLaunchKernel(Kernel, Blocks, Threads, Arguments, 0, nullptr);
}
unsigned __cudaPushCallConfiguration(dim3 Blocks, dim3 Threads) {
  Pending = {Blocks, Threads};
  return 0;
}
cudaError_t __cudaPopCallConfiguration(dim3 *Blocks, dim3 *Threads) {
  *Blocks = Pending.Blocks;
  *Threads = Pending.Threads;
  return cudaSuccess;
}
cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *Attributes,
                                  const void *) {
  *Attributes = {};
  return cudaSuccess;
}

cudaError_t cudaMalloc(void **Pointer, size_t Size) {
  *Pointer = std::memset(allocate(Size), 0xa5, Size);
  return cudaSuccess;
}
cudaError_t cudaMallocManaged(void **Pointer, size_t Size, unsigned) {
  return cudaMalloc(Pointer, Size);
}
cudaError_t cudaFree(void *Pointer) {
  std::free(Pointer);
  return cudaSuccess;
}
cudaError_t cudaMemcpy(void *To, const void *From, size_t Size,
                       cudaMemcpyKind) {
  std::memmove(To, From, Size);
  return cudaSuccess;
}
cudaError_t cudaMemset(void *To, int Value, size_t Size) {
  std::memset(To, Value, Size);
  return cudaSuccess;
}
cudaError_t cudaMemcpyToSymbol(const void *To, const void *From, size_t Size,
                               size_t Offset, cudaMemcpyKind Kind) {
  return cudaMemcpy(getVariable(To) + Offset, From, Size, Kind);
}
cudaError_t cudaMemcpyFromSymbol(void *To, const void *From, size_t Size,
                                 size_t Offset, cudaMemcpyKind Kind) {
  return cudaMemcpy(To, getVariable(From) + Offset, Size, Kind);
}

// A launch has ended when it returns, and a failure ends the program.
cudaError_t cudaDeviceSynchronize() { return cudaSuccess; }
cudaError_t cudaGetLastError() { return cudaSuccess; }
const char *cudaGetErrorString(cudaError_t) { return "no error"; }
}
// NOLINTEND(readability-identifier-naming)
