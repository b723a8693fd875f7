/* Programs and kernels. Building only reads the kernels' declarations, and a binary is the source. */
#include "stub.h"

enum { MAX_PARAMETERS = 8, MAX_KERNELS = 8 };
struct parameter { cl_kernel_arg_address_qualifier space; char type[32], name[32]; };
struct declaration { char name[32]; cl_uint count; struct parameter parameters[MAX_PARAMETERS]; };
struct _cl_program { struct object o; char *source; cl_uint count; struct declaration kernels[MAX_KERNELS]; };
struct _cl_kernel { struct object o; const struct declaration *declaration; };

/* Reads `kernel void name(global int* a, float b)`, spaced just so. */
static void declare(struct declaration *kernel, const char *text) {
  char list[256] = "", *rest = list;
  sscanf(text, "kernel void %31[^(](%255[^)]", kernel->name, list);
  for (char *item; kernel->count < MAX_PARAMETERS && (item = strtok_r(rest, ",", &rest));) {
    struct parameter *p = &kernel->parameters[kernel->count++];
    p->space = sscanf(item, " global %31s %31s", p->type, p->name) == 2  ? CL_KERNEL_ARG_ADDRESS_GLOBAL
               : sscanf(item, " local %31s %31s", p->type, p->name) == 2 ? CL_KERNEL_ARG_ADDRESS_LOCAL
                                                                         : CL_KERNEL_ARG_ADDRESS_PRIVATE;
    if (p->space == CL_KERNEL_ARG_ADDRESS_PRIVATE) sscanf(item, "%31s %31s", p->type, p->name);
  }
}

static cl_program make_program(cl_context context, const char *text, size_t length) {
  cl_program program = create(PROGRAM, sizeof *program, context);
  program->source = length ? strndup(text, length) : strdup(text);
  for (char *at = program->source; program->count < MAX_KERNELS && (at = strstr(at, "kernel void ")); at++) {
    declare(&program->kernels[program->count++], at);
  }
  return program;
}

cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char **texts,
                                     const size_t *lengths, cl_int *error) {
  MAKE("ou", context, count);
  return make_program(context, *texts, lengths ? *lengths : 0);
}

cl_program clCreateProgramWithBinary(cl_context context, cl_uint count, const cl_device_id *devices,
                                     const size_t *lengths, const unsigned char **binaries,
                                     cl_int *status, cl_int *error) {
  MAKE("oOZ", context, count, devices, count, lengths);
  if (status) memset(status, 0, count * sizeof *status);
  return make_program(context, (const char *)*binaries, *lengths);
}

static const char *build_log(cl_program program) {
  const char *directive = strstr(program->source, "#error");
  return directive ? directive : "";
}

cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices,
                      const char *options, void (*notify)(cl_program, void *), void *data) {
  CALL("oOsp", program, count, devices, options, notify);
  if (notify) notify(program, data);
  return *build_log(program) ? CL_BUILD_PROGRAM_FAILURE : CL_SUCCESS;
}

cl_int clGetProgramBuildInfo(cl_program program, cl_device_id device, QUERY) {
  CALL("ooezp", program, device, name, room, value);
  switch (name) {
    case CL_PROGRAM_BUILD_LOG: TEXT(build_log(program));
    case CL_PROGRAM_BUILD_STATUS: VALUE(cl_int, *build_log(program) ? CL_BUILD_ERROR : CL_BUILD_SUCCESS);
    default: return CL_INVALID_VALUE;
  }
}

cl_int clGetProgramInfo(cl_program program, QUERY) {
  CALL("oezp", program, name, room, value);
  cl_context context = program->o.parent;
  size_t length = strlen(program->source), sizes[context->count];
  for (cl_uint i = 0; i < context->count; i++) sizes[i] = length;
  switch (name) {
    case CL_PROGRAM_REFERENCE_COUNT: VALUE(cl_uint, program->o.references);
    case CL_PROGRAM_CONTEXT: VALUE(cl_context, context);
    case CL_PROGRAM_NUM_DEVICES: VALUE(cl_uint, context->count);
    case CL_PROGRAM_DEVICES: BYTES(context->devices, context->count * sizeof(cl_device_id));
    case CL_PROGRAM_SOURCE: TEXT(program->source);
    case CL_PROGRAM_BINARY_SIZES: BYTES(sizes, sizeof sizes);
    case CL_PROGRAM_BINARIES:
      for (cl_uint i = 0; value && i < context->count; i++) memcpy(((char **)value)[i], program->source, length);
      return answer(NULL, context->count * sizeof(char *), 0, NULL, size_ret);
    default: return CL_INVALID_VALUE;
  }
}

cl_int clSetProgramReleaseCallback(cl_program program, void (*notify)(cl_program, void *), void *data) {
  CALL("op", program, notify);
  on_destruction(program, notify, data);
  return CL_SUCCESS;
}

cl_int clSetProgramSpecializationConstant(cl_program program, cl_uint id, size_t size, const void *bytes) {
  CALL("ouB", program, id, size, bytes);
  return CL_SUCCESS;
}

static cl_kernel make_kernel(cl_program program, const struct declaration *declaration) {
  cl_kernel kernel = create(KERNEL, sizeof *kernel, program);
  kernel->declaration = declaration;
  return kernel;
}

cl_kernel clCreateKernel(cl_program program, const char *name, cl_int *error) {
  MAKE("os", program, name);
  for (cl_uint i = 0; i < program->count; i++) {
    if (strcmp(program->kernels[i].name, name) == 0) return make_kernel(program, &program->kernels[i]);
  }
  REFUSE(CL_INVALID_KERNEL_NAME);
}

cl_int clCreateKernelsInProgram(cl_program program, cl_uint room, cl_kernel *out, cl_uint *found) {
  CALL("oup", program, room, out);
  if (out && room < program->count) return CL_INVALID_VALUE;
  for (cl_uint i = 0; out && i < program->count; i++) out[i] = make_kernel(program, &program->kernels[i]);
  if (found) *found = program->count;
  return CL_SUCCESS;
}

cl_kernel clCloneKernel(cl_kernel kernel, cl_int *error) {
  MAKE("o", kernel);
  return make_kernel(kernel->o.parent, kernel->declaration);
}

cl_int clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void *bytes) {
  const struct declaration *declared = kernel->declaration;
  if (index < declared->count && declared->parameters[index].space == CL_KERNEL_ARG_ADDRESS_GLOBAL) {
    CALL("ouzo", kernel, index, size, bytes ? *(const cl_mem *)bytes : NULL);
    return CL_SUCCESS;
  }
  CALL("ouzB", kernel, index, size, size, bytes);
  return index < declared->count ? CL_SUCCESS : CL_INVALID_ARG_INDEX;
}

cl_int clGetKernelInfo(cl_kernel kernel, QUERY) {
  CALL("oezp", kernel, name, room, value);
  switch (name) {
    case CL_KERNEL_FUNCTION_NAME: TEXT(kernel->declaration->name);
    case CL_KERNEL_NUM_ARGS: VALUE(cl_uint, kernel->declaration->count);
    case CL_KERNEL_PROGRAM: VALUE(cl_program, kernel->o.parent);
    case CL_KERNEL_REFERENCE_COUNT: VALUE(cl_uint, kernel->o.references);
    default: return CL_INVALID_VALUE;
  }
}

cl_int clGetKernelArgInfo(cl_kernel kernel, cl_uint index, QUERY) {
  CALL("ouezp", kernel, index, name, room, value);
  if (index >= kernel->declaration->count) return CL_INVALID_ARG_INDEX;
  const struct parameter *parameter = &kernel->declaration->parameters[index];
  switch (name) {
    case CL_KERNEL_ARG_NAME: TEXT(parameter->name);
    case CL_KERNEL_ARG_TYPE_NAME: TEXT(parameter->type);
    case CL_KERNEL_ARG_ADDRESS_QUALIFIER: VALUE(cl_uint, parameter->space);
    default: return CL_INVALID_VALUE;
  }
}

cl_int clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, QUERY) {
  CALL("ooezp", kernel, device, name, room, value);
  if (name != CL_KERNEL_LOCAL_MEM_SIZE) return CL_INVALID_VALUE;
  VALUE(cl_ulong, 0);
}

cl_int clGetKernelSubGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size,
                               const void *input, size_t room, void *value, size_t *size_ret) {
  CALL("ooeZzp", kernel, device, name, (cl_uint)(input_size / sizeof(size_t)), input, room, value);
  VALUE(size_t, 32);
}

COUNTED(cl_program, clRetainProgram, clReleaseProgram)
COUNTED(cl_kernel, clRetainKernel, clReleaseKernel)
