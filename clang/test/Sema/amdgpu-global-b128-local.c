// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -fsyntax-only -verify -xc++ %s

typedef unsigned words __attribute__((vector_size(16)));
struct Pair {
  words first[2], *second;
};
void local(words *p, struct Pair pair) {
  words mine = *p;
  static words lasting;
  *p = __builtin_amdgcn_global_load_b128(&mine, "");            // expected-error {{reaches only global memory, and 'mine' is a local variable}}
  __builtin_amdgcn_global_store_b128(pair.first + 1, mine, ""); // expected-error {{'pair' is a local variable}}
  __builtin_amdgcn_global_store_b128(pair.second + 1, mine, "");
  __builtin_amdgcn_global_store_b128(&p[1], mine, "");
  __builtin_amdgcn_global_store_b128(&lasting, mine, "");
}
