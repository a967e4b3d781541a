// The functions that the CUDA driver gives to device code.

#include "Machine.h"
#include <cstdio>
#include <cstring>

using namespace ptx;

/// The arguments of vprintf lie in a buffer, each at its own alignment.
template <typename T> static T takeArgument(uint64_t &Address) {
  Address = (Address + sizeof(T) - 1) / sizeof(T) * sizeof(T) + sizeof(T);
  return reinterpret_cast<const T *>(Address)[-1];
}

static void print(const char *Format, uint64_t Arguments) {
  while (*Format) {
    if (*Format != '%') {
      std::putchar(*Format++);
      continue;
    }
    std::string Piece(Format,
                      std::strspn(Format + 1, "0123456789.+-# hlz") + 2);
    Format += Piece.size();
    if (Piece == "%%")
      std::putchar('%');
    else if (std::strchr("aAeEfFgG", Piece.back()))
      std::printf(Piece.c_str(), takeArgument<double>(Arguments));
    else if (Piece.find_first_of("lzsp") != Piece.npos)
      std::printf(Piece.c_str(), takeArgument<uint64_t>(Arguments));
    else
      std::printf(Piece.c_str(), takeArgument<int>(Arguments));
  }
}

uint64_t ptx::callDriver(const std::string &Name,
                         std::span<const uint64_t> Args) {
  auto Text = [&] { return reinterpret_cast<char *>(Args[0]); };
  if (Name == "malloc")
    return uintptr_t(std::malloc(Args[0]));
  if (Name == "free")
    std::free(Text());
  else if (Name == "vprintf")
    print(Text(), Args[1]);
  else if (Name == "__assertfail")
    fail("the assertion " + std::string(Text()) + " has failed");
  else
    fail("the function " + Name + " is not defined");
  return 0;
}
