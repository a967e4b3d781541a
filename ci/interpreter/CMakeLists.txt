cmake_minimum_required(VERSION 3.20)
project(interpreter CXX)

add_library(interpreter SHARED Control.cpp Decoder.cpp Driver.cpp Floats.cpp Integers.cpp
  Machine.cpp Matrices.cpp Memory.cpp Numbers.cpp Parser.cpp Runtime.cpp Warps.cpp)
target_compile_features(interpreter PRIVATE cxx_std_20)
target_include_directories(interpreter SYSTEM PRIVATE "$ENV{CUDA_PATH}/include")
target_compile_options(interpreter PRIVATE -O2 -Wall -Werror -frounding-math -ffp-contract=off
  -fno-semantic-interposition)
set_target_properties(interpreter PROPERTIES CXX_EXTENSIONS ON EXPORT_COMPILE_COMMANDS ON)
