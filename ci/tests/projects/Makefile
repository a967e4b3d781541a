# Written for nvcc. Another compiler can make the library: LIBRARY_NVCC=nvcc.
NVCC = nvcc
LIBRARY_NVCC = $(NVCC)
FLAGS = -O2 -std=c++17 -lineinfo --use_fast_math -DFACTOR=2 \
  -gencode arch=compute_80,code=[sm_80,compute_80] -gencode arch=compute_90,code=sm_90 \
  -Xcompiler -fopenmp,-fPIC,-fno-var-tracking-assignments

all: program linked-in-two-steps

main.o: main.cu
	$(NVCC) $(FLAGS) -MMD -dc $<
scale.o: scale.cu
	$(LIBRARY_NVCC) $(FLAGS) -rdc=true -c $< -o $@
libscale.a: scale.o
	$(NVCC) -lib $< -o $@

program: main.o libscale.a
	$(NVCC) $(FLAGS) main.o -L. -lscale -lgomp -o $@
device.o: main.o libscale.a
	$(NVCC) $(FLAGS) -dlink $^ -o $@
linked-in-two-steps: main.o libscale.a device.o
	$(NVCC) $(FLAGS) -nodlink $^ -o $@
