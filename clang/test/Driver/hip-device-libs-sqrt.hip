// RUN: rm -rf %t && cp -r %S/Inputs/rocm/amdgcn/bitcode %t
// DEFINE: %{clang} = %clang -### --target=x86_64-linux-gnu --offload-arch=gfx900 -nogpuinc --rocm-device-lib-path=%t -c %s
// RUN: %{clang} 2>&1 | FileCheck %s --check-prefix=ABSENT --implicit-check-not=rounded_sqrt

// RUN: touch %t/oclc_correctly_rounded_sqrt_on.bc %t/oclc_correctly_rounded_sqrt_off.bc
// RUN: %{clang} 2>&1 | FileCheck %s --check-prefix=ON
// RUN: %{clang} -fno-hip-fp32-correctly-rounded-divide-sqrt 2>&1 | FileCheck %s --check-prefix=OFF

// ABSENT: ocml.bc
// ON: ocml.bc{{.*}}oclc_correctly_rounded_sqrt_on.bc
// OFF: ocml.bc{{.*}}oclc_correctly_rounded_sqrt_off.bc
