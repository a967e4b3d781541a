# Builds the examples of each language whose compiler is given, as in
#   cmake -S examples -B out -DCMAKE_CUDA_COMPILER=$PWD/build/bin/clang++
cmake_minimum_required(VERSION 3.31)
project(Examples LANGUAGES CXX)

if(CMAKE_CUDA_COMPILER)
  enable_language(CUDA)
  add_executable(histogram histogram.cu)
endif()

if(CMAKE_HIP_COMPILER)
  enable_language(HIP)
  add_executable(producer-consumer producer-consumer.hip)
endif()
