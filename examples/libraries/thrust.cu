#include <thrust/device_vector.h>
#include <thrust/reduce.h>

float total(const thrust::device_vector<float> &Values) {
  return thrust::reduce(Values.begin(), Values.end());
}
