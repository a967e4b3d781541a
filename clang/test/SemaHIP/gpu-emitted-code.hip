// REQUIRES: amdgpu-registered-target
// DEFINE: %{cc} = %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -fcuda-is-device -std=c++20 -O2 -verify-ignore-unexpected=note
// RUN: %{cc} -fsyntax-only -verify=expected,early %s
// RUN: %{cc} -emit-obj -o %t.o -verify=expected,late %s

// With and without code generation, the same calls count. What only the optimizer
// can decide is a warning until it has run.

#define DEVICE __attribute__((device))
#define KERNEL __attribute__((global))
#define FLUSH() __builtin_amdgcn_buffer_wbinvl1()
#define SWAP(x) __builtin_amdgcn_permlane64(x)
DEVICE void use(void *);

struct Elided {
  int value = 0;
  Elided() = default;
  DEVICE Elided(const Elided &other) : value(SWAP(other.value)) {}
};
DEVICE Elided named_result() {
  Elided result;
  return result;
}

struct Returned {
  DEVICE ~Returned() { SWAP(0); }
};
DEVICE Returned temporary_result() { return Returned(); }

constexpr int folded(int x) { return x ? x : SWAP(x); }
consteval int pattern() { return 0x1b; }

template <unsigned long long Lanes>
DEVICE int select(int x) {
  switch (Lanes) {
  case ~0ull:
    return x;
  default:
    return SWAP(x);
  }
}

KERNEL void never_emitted(int *p) {
  constexpr int one = folded(1);
  *p = __builtin_amdgcn_mov_dpp(select<~0ull>(*p + one), pattern(), 15, 15, false);
}

struct Base {
  DEVICE virtual void flush() { FLUSH(); } // early-warning {{needs}} late-error {{needs}}
};
struct Derived : Base {};
KERNEL void inherited() {
  Derived object;
  use(&object);
}

static DEVICE void in_table() { FLUSH(); } // early-warning {{needs}} late-error {{needs}}
__attribute__((used)) DEVICE void (*table[])() = {in_table};

static DEVICE void clean_up(int *) { FLUSH(); } // expected-error {{needs}}
KERNEL void with_cleanup() { __attribute__((cleanup(clean_up))) int x; }

static DEVICE void on_request(bool wanted) {
  if (wanted)
    FLUSH(); // early-warning {{needs}}
}
KERNEL void flag() { on_request(false); }
