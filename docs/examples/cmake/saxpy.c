/* Computes y = 2x + y for N elements on the first device, and checks the result. */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>

/* Without its `if`, this still passes on most drivers. Oclgrind catches it. */
static const char *source =
    "kernel void saxpy(global const float *x, global float *y, int n) {\n"
    "  int i = get_global_id(0);\n"
    "  if (i < n) y[i] += 2 * x[i];\n"
    "}\n";

static void check(cl_int error, const char *step) {
  if (error != CL_SUCCESS) {
    fprintf(stderr, "%s: error %d\n", step, error);
    exit(1);
  }
}

int main(int argc, char **argv) {
  int n = argc > 1 ? atoi(argv[1]) : 64;
  size_t bytes = n * sizeof(float), group = 8, items = (n + group - 1) / group * group;
  float *values = malloc(bytes);
  for (int i = 0; i < n; i++) values[i] = i;

  /* On Linux the test sees one driver, and the index is 0. On Windows it sees them all. */
  const char *chosen = getenv("PACK_PLATFORM_INDEX");
  int index = chosen ? atoi(chosen) : 0;
  cl_platform_id *platforms = calloc(index + 1, sizeof *platforms);
  cl_device_id device;
  cl_int error;
  check(clGetPlatformIDs(index + 1, platforms, NULL), "platform");
  check(clGetDeviceIDs(platforms[index], CL_DEVICE_TYPE_ALL, 1, &device, NULL), "device");
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &error);
  check(error, "context");
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, &error);
  check(error, "queue");
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, &error);
  check(clBuildProgram(program, 0, NULL, NULL, NULL, NULL), "build");
  cl_kernel kernel = clCreateKernel(program, "saxpy", &error);
  check(error, "kernel");

  cl_mem x = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, bytes, values, NULL);
  cl_mem y = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, bytes, values, NULL);
  check(clSetKernelArg(kernel, 0, sizeof x, &x), "x");
  check(clSetKernelArg(kernel, 1, sizeof y, &y), "y");
  check(clSetKernelArg(kernel, 2, sizeof n, &n), "n");
  check(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, &group, 0, NULL, NULL), "launch");
  check(clEnqueueReadBuffer(queue, y, CL_TRUE, 0, bytes, values, 0, NULL, NULL), "read");

  for (int i = 0; i < n; i++) {
    if (values[i] != 3.0f * i) {
      fprintf(stderr, "y[%d] is %g, not %d\n", i, values[i], 3 * i);
      return 1;
    }
  }
  return 0;
}
