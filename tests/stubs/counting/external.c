/* Semaphores and external memory. */
#include "stub.h"

struct _cl_semaphore_khr { struct object o; size_t size; cl_ulong *properties, payload; };

cl_semaphore_khr clCreateSemaphoreWithPropertiesKHR(cl_context context, const cl_ulong *properties,
                                                    cl_int *error) {
  MAKE("oP", context, properties);
  cl_semaphore_khr semaphore = create(SEMAPHORE, sizeof *semaphore, context);
  size_t length = 0;
  while (properties && properties[length++]) {}
  semaphore->size = length * sizeof *properties;
  semaphore->properties = duplicate(properties, semaphore->size);
  return semaphore;
}

cl_int clGetSemaphoreInfoKHR(cl_semaphore_khr semaphore, QUERY) {
  CALL("oezp", semaphore, name, room, value);
  switch (name) {
    case CL_SEMAPHORE_CONTEXT_KHR: VALUE(cl_context, semaphore->o.parent);
    case CL_SEMAPHORE_REFERENCE_COUNT_KHR: VALUE(cl_uint, semaphore->o.references);
    case CL_SEMAPHORE_PROPERTIES_KHR: BYTES(semaphore->properties, semaphore->size);
    case 0x2053: /* CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR, which older headers lack */
      BYTES(((cl_context)semaphore->o.parent)->devices, sizeof(cl_device_id));
    case CL_SEMAPHORE_TYPE_KHR: VALUE(cl_uint, CL_SEMAPHORE_TYPE_BINARY_KHR);
    case CL_SEMAPHORE_PAYLOAD_KHR: VALUE(cl_ulong, semaphore->payload);
    default: return CL_INVALID_VALUE;
  }
}

cl_int clGetSemaphoreHandleForTypeKHR(cl_semaphore_khr semaphore, cl_device_id device, QUERY) {
  CALL("ooezp", semaphore, device, name, room, value);
  VALUE(int, 42);
}

#define SEMAPHORE_COMMAND(function, new_payload) \
  cl_int function(cl_command_queue queue, cl_uint n, const cl_semaphore_khr *semaphores, \
                  const cl_semaphore_payload_khr *payloads, EVENTS) { \
    CALL("oOZO", queue, n, semaphores, n, payloads, count, after); \
    for (cl_uint i = 0; i < n; i++) semaphores[i]->payload = new_payload; \
    SUBMIT(); \
    return CL_SUCCESS; \
  }

SEMAPHORE_COMMAND(clEnqueueSignalSemaphoresKHR, 1)
SEMAPHORE_COMMAND(clEnqueueWaitSemaphoresKHR, 0)
COUNTED(cl_semaphore_khr, clRetainSemaphoreKHR, clReleaseSemaphoreKHR)

#define MEMORY_COMMAND(function) \
  cl_int function(cl_command_queue queue, cl_uint n, const cl_mem *mems, EVENTS) { \
    CALL("oOO", queue, n, mems, count, after); \
    SUBMIT(); \
    return CL_SUCCESS; \
  }

MEMORY_COMMAND(clEnqueueAcquireExternalMemObjectsKHR)
MEMORY_COMMAND(clEnqueueReleaseExternalMemObjectsKHR)
