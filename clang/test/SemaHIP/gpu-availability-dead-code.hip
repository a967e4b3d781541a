// Code that is never emitted is never refused, by Sema or by CodeGen.

// DEFINE: %{cc} = %clang_cc1 -std=c++20 -verify -Wno-unused-value %s
// RUN: %{cc} -triple amdgcn -target-cpu gfx942 -fcuda-is-device -fsyntax-only
// RUN: %{cc} -triple amdgcn -target-cpu gfx942 -fcuda-is-device -emit-llvm-only
// RUN: %{cc} -triple x86_64 -aux-triple amdgcn -emit-llvm-only

// expected-no-diagnostics

#define DEVICE __attribute__((device))
#define GFX11(x) __builtin_amdgcn_permlane64(x)

constexpr bool No = false;
inline DEVICE int unused(int x) { return GFX11(x); }
template <class T>
DEVICE auto deduced(T x) { return GFX11(x); }
[[noreturn]] DEVICE void stop();

DEVICE int folded(int x) {
  if (No)
    x = unused(x);
  if constexpr (No)
    x = GFX11(x);
  x += No ? GFX11(x) : 0;
  x += No && GFX11(x);
  x += !No || GFX11(x);
  switch (2) {
  case 1:
    x = GFX11(x);
    break;
  case 2:
    break;
  default:
    x = GFX11(x);
  }
  return x;
}

DEVICE int after_return(int x) {
  if (!No)
    return x;
  return GFX11(x);
}

DEVICE int after_noreturn(int x) {
  stop();
  return GFX11(x);
}

DEVICE int after_endless_loop(int x) {
  while (true)
    if (x++)
      return x;
  return GFX11(x);
}

DEVICE int unevaluated(int x) {
  decltype(deduced(x)) y = sizeof(GFX11(x)) + noexcept(GFX11(x));
  [](int z) { return GFX11(z); };
  return y;
}

constexpr DEVICE int either(int x) {
  return __builtin_is_constant_evaluated() ? x : GFX11(x);
}

DEVICE int constant_only() {
  constexpr int Value = either(1);
  return Value;
}
