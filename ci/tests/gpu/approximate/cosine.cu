// Runs the example fast-cosine.cu, which needs -fapprox-func.

#include "../../../../examples/fast-cosine.cu"
#include "../harness.h"
#include <cmath>

int main() {
  DeviceArray<float> Samples(32);
  launch(wave, {1, 32}, Samples.data(), 0.09375f);
  // This is the programming guide's bound for __cosf up to pi.
  for (float Angle = 0; float Value : Samples.read()) {
    Checks.expect(std::fabs(Value - std::cos(double(Angle))) <
                      std::exp2(-21.19),
                  "a cosine");
    Angle += 0.09375f;
  }
  return Checks.finish();
}
