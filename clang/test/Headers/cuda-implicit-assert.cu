// RUN: rm -rf %t && mkdir %t && echo '#define assert(x)' > %t/assert.h
// DEFINE: %{cc} = %clang_cc1 -isystem %t -internal-isystem %S/Inputs/include -include __clang_cuda_runtime_wrapper.h -E -dM %s
// RUN: %{cc} -triple nvptx64 -target-cpu sm_75 -fcuda-is-device | FileCheck %s
// RUN: %{cc} -triple x86_64-linux-gnu | not grep "define assert"

// CHECK: #define assert(x)
