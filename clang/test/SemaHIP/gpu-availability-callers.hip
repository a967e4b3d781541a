// RUN: %clang_cc1 -std=c++20 -triple amdgcn -target-cpu gfx942 -fcuda-is-device -fsyntax-only -verify %s
// RUN: %clang_cc1 -std=c++20 -triple amdgcn -target-cpu gfx942 -fcuda-is-device -emit-llvm-only -verify %s

#define DEVICE __attribute__((device))
#define GFX11(x) __builtin_amdgcn_permlane64(x)

// Two instantiations give one error.
template <class T>
DEVICE T leaf(T x) {
  return GFX11(x); // expected-error {{needs target feature gfx11-insts}}
}

__attribute__((global)) void kernel(int *p, short *q) {
  *p = leaf(*p); // expected-note {{in instantiation of function template specialization 'leaf<int>'}} expected-note {{called by 'kernel'}}
  *q = leaf(*q);
}

struct Guard {
  int X = GFX11(1);             // expected-error {{needs target feature}}
  DEVICE ~Guard() { GFX11(X); } // expected-error {{needs target feature}}
};

DEVICE void implicit_calls() {
  Guard G; // expected-note 2 {{called by 'implicit_calls'}}
}

DEVICE int label_in_dead_branch(int x) {
  if (x)
    goto inside;
  if (false) {
  inside:
    return GFX11(x); // expected-error {{needs target feature}}
  }
  return 0;
}

inline DEVICE int f0() { return GFX11(0); } // expected-error {{needs target feature}}
inline DEVICE int f1() { return f0(); }     // expected-note {{called by 'f1'}}
inline DEVICE int f2() { return f1(); }     // expected-note {{called by 'f2'}}
inline DEVICE int f3() { return f2(); }     // expected-note {{called by 'f3'}}
inline DEVICE int f4() { return f3(); }     // expected-note {{called by 'f4'}}
inline DEVICE int f5() { return f4(); }
inline DEVICE int f6() { return f5(); }
DEVICE int top() { return f6(); } // expected-note {{(skipping 2 callers)}} expected-note {{called by 'top'}}
