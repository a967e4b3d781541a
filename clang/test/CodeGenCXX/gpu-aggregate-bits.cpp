// RUN: %clang_cc1 -triple nvptx64 -emit-llvm -o - %s | FileCheck %s --check-prefixes=CHECK,NVPTX
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -emit-llvm -o - %s | FileCheck %s --check-prefixes=CHECK,AMDGPU

struct Wide {
  int tag;
  double value;
};
struct Narrow {
  int first, second;
};

// Bytes 4 to 7 are padding in the member that gives the union its LLVM type.
union Slot {
  Wide wide;
  Narrow narrow;
};
// NVPTX: define {{.*}} [2 x i64] @slot(ptr {{.*}}byval
// AMDGPU: define {{.*}} [4 x i32] @slot([4 x i32] %
extern "C" Slot slot(Slot s) { return s; }

struct Empty {};
struct Base {
  Slot slots[1];
};
struct Derived : Empty, Base {
  char index;
};
// NVPTX: define {{.*}} [3 x i64] @derived(
// AMDGPU: define {{.*}} [6 x i32] @derived([6 x i32] %
extern "C" Derived derived(Derived d) { return d; }

union alignas(32) Aligned {
  Wide wide;
  Narrow narrow;
};
// NVPTX: define {{.*}} [1 x <4 x i64>] @aligned(
// AMDGPU: define {{.*}} [8 x i32] @aligned([8 x i32] %
extern "C" Aligned aligned(Aligned a) { return a; }

union Lanes {
  float three __attribute__((ext_vector_type(3)));
  int four[4];
};
// NVPTX: define {{.*}} [1 x <2 x i64>] @lanes(
// AMDGPU: define {{.*}} [4 x i32] @lanes([4 x i32] %
extern "C" Lanes lanes(Lanes l) { return l; }

// AMDGPU took this for a bool, which has only the lowest bit.
struct Flag {
  char : 3;
  bool set : 1;
};
// NVPTX: define {{.*}} %struct.Flag @flag(
// AMDGPU: define {{.*}} [1 x i8] @flag([1 x i8] %
extern "C" Flag flag(Flag f) { return f; }

// What was passed whole is passed as before, so that old bitcode still links.
// CHECK: define {{.*}} %struct.Wide @wide(
extern "C" Wide wide(Wide w) { return w; }

union Whole {
  Wide wide;
  int tag;
};
// CHECK: define {{.*}} %union.Whole @whole(
extern "C" Whole whole(Whole w) { return w; }

struct alignas(16) Quad {
  float x, y, z, w;
};
extern "C" void variadic(int, ...);
// NVPTX: call {{.*}} @variadic(i32 noundef 0, [2 x i64] %{{.*}}, [1 x <2 x i64>] %
// AMDGPU: call {{.*}} @variadic(i32 noundef 0, [4 x i32] %{{.*}}, %struct.Quad %
void pass(Slot s, Quad q) { variadic(0, s, q); }

// Its members alone would not be aligned as va_arg expects.
// CHECK: call {{.*}} @variadic(i32 noundef 1, %struct.Wide %
void pass(Wide w) { variadic(1, w); }
