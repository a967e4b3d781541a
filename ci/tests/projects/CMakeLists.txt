# Written for nvcc.
cmake_minimum_required(VERSION 3.24)
project(Scale LANGUAGES CXX CUDA)

if(NOT CMAKE_CUDA_COMPILER_ID STREQUAL NVIDIA)
  message(FATAL_ERROR "This project needs NVIDIA's compiler")
endif()
find_package(CUDAToolkit 12 REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)

set(CMAKE_CUDA_STANDARD 17)
set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)
add_compile_options(--expt-relaxed-constexpr -Xcompiler=-fopenmp -Xptxas=-warn-spills)

add_library(scale STATIC scale.cu)
target_compile_definitions(scale PRIVATE FACTOR=2)
target_link_libraries(scale PUBLIC OpenMP::OpenMP_CXX)
add_executable(program main.cu)
target_link_libraries(program scale CUDA::cudart_static)
