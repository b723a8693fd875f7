/* One platform with two devices, their sub-devices, and contexts. */
#include "stub.h"

#define EXTENSIONS \
  "cl_khr_icd cl_ext_device_fission cl_khr_semaphore cl_khr_external_semaphore " \
  "cl_khr_external_memory cl_ext_image_requirements_info cl_khr_gl_sharing"

enum { DEVICES = 2, UNITS = 8 };
static const cl_name_version VERSIONED[] = {{CL_MAKE_VERSION(1, 0, 0), "cl_khr_icd"},
                                            {CL_MAKE_VERSION(0, 9, 1), "cl_khr_semaphore"}};
static cl_platform_id platform;
static cl_device_id devices[DEVICES];

__attribute__((constructor)) static void make_builtins(void) {
  platform = create(PLATFORM, sizeof *platform, NULL);
  platform->o.builtin = true;
  for (int i = 0; i < DEVICES; i++) {
    devices[i] = create(DEVICE, sizeof *devices[i], NULL);
    devices[i]->o.builtin = true;
    devices[i]->units = UNITS;
  }
}

cl_int clIcdGetPlatformIDsKHR(cl_uint room, cl_platform_id *out, cl_uint *found) {
  if (out && room) *out = platform;
  if (found) *found = 1;
  return CL_SUCCESS;
}

cl_int clGetPlatformInfo(cl_platform_id asked, QUERY) {
  CALL("oezp", asked, name, room, value);
  switch (name) {
    case CL_PLATFORM_NAME: TEXT("Counting stub");
    case CL_PLATFORM_VENDOR: TEXT("pack");
    case CL_PLATFORM_PROFILE: TEXT("FULL_PROFILE");
    case CL_PLATFORM_VERSION: TEXT("OpenCL 3.0 stub");
    case CL_PLATFORM_EXTENSIONS: TEXT(EXTENSIONS);
    case CL_PLATFORM_ICD_SUFFIX_KHR: TEXT("STUB");
    default: return CL_INVALID_VALUE;
  }
}

cl_int clGetDeviceIDs(cl_platform_id asked, cl_device_type type, cl_uint room, cl_device_id *out,
                      cl_uint *found) {
  CALL("oxup", asked, type, room, out);
  if (!(type & (CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_DEFAULT))) return CL_DEVICE_NOT_FOUND;
  for (cl_uint i = 0; out && i < room && i < DEVICES; i++) out[i] = devices[i];
  if (found) *found = DEVICES;
  return CL_SUCCESS;
}

cl_int clGetDeviceInfo(cl_device_id device, QUERY) {
  CALL("oezp", device, name, room, value);
  switch (name) {
    case CL_DEVICE_NAME: TEXT("Stub device");
    case CL_DEVICE_VERSION: TEXT("OpenCL 3.0 stub");
    case CL_DRIVER_VERSION: TEXT("1");
    case CL_DEVICE_EXTENSIONS: TEXT(EXTENSIONS);
    case CL_DEVICE_TYPE: VALUE(cl_device_type, CL_DEVICE_TYPE_GPU);
    case CL_DEVICE_AVAILABLE: VALUE(cl_bool, CL_TRUE);
    case CL_DEVICE_PLATFORM: VALUE(cl_platform_id, platform);
    case CL_DEVICE_PARENT_DEVICE: VALUE(cl_device_id, device->o.parent);
    case CL_DEVICE_REFERENCE_COUNT: VALUE(cl_uint, device->o.references);
    case CL_DEVICE_MAX_COMPUTE_UNITS:
    case CL_DEVICE_PARTITION_MAX_SUB_DEVICES: VALUE(cl_uint, device->units);
    case CL_DEVICE_NUMERIC_VERSION: VALUE(cl_version, CL_MAKE_VERSION(3, 0, 14));
    case CL_DEVICE_EXTENSIONS_WITH_VERSION: BYTES(VERSIONED, sizeof VERSIONED);
    case CL_DEVICE_UUID_KHR: BYTES("0123456789abcdef", CL_UUID_SIZE_KHR);
    case CL_DEVICE_PCI_BUS_INFO_KHR: BYTES(((cl_uint[]){1, 2, 3, 4}), sizeof(cl_device_pci_bus_info_khr));
    case CL_DEVICE_BUILT_IN_KERNELS: BYTES("", 0);
    case CL_DEVICE_MAX_MEM_ALLOC_SIZE: VALUE(cl_ulong, 1 << 28);
    case CL_DEVICE_LOCAL_MEM_SIZE: VALUE(cl_ulong, 1 << 15);
    case CL_DEVICE_MEM_BASE_ADDR_ALIGN: VALUE(cl_uint, 128);
    default: return CL_INVALID_VALUE;
  }
}

static cl_int split(cl_device_id whole, bool equally, const cl_ulong *sizes, cl_uint room,
                    cl_device_id *out, cl_uint *found) {
  cl_uint parts = equally && *sizes ? whole->units / *sizes : 0;
  while (!equally && sizes[parts]) parts++;
  if (parts == 0 || (out && room < parts)) return CL_INVALID_VALUE;
  for (cl_uint i = 0; out && i < parts; i++) {
    out[i] = create(DEVICE, sizeof *out[i], whole);
    out[i]->units = sizes[equally ? 0 : i];
  }
  if (found) *found = parts;
  return CL_SUCCESS;
}

cl_int clCreateSubDevices(cl_device_id whole, const cl_device_partition_property *how, cl_uint room,
                          cl_device_id *out, cl_uint *found) {
  CALL("oPup", whole, how, room, out);
  return split(whole, *how == CL_DEVICE_PARTITION_EQUALLY, (const cl_ulong *)how + 1, room, out, found);
}

cl_int clCreateSubDevicesEXT(cl_device_id whole, const cl_device_partition_property_ext *how,
                             cl_uint room, cl_device_id *out, cl_uint *found) {
  CALL("oPup", whole, how, room, out);
  return split(whole, *how == CL_DEVICE_PARTITION_EQUALLY_EXT, how + 1, room, out, found);
}

COUNTED(cl_device_id, clRetainDevice, clReleaseDevice)
COUNTED(cl_device_id, clRetainDeviceEXT, clReleaseDeviceEXT)

cl_int clGetHostTimer(cl_device_id device, cl_ulong *host) {
  CALL("o", device);
  *host = 5000000001;
  return CL_SUCCESS;
}

cl_int clGetDeviceAndHostTimer(cl_device_id device, cl_ulong *own, cl_ulong *host) {
  CALL("o", device);
  *own = 7000000002;
  *host = 5000000001;
  return CL_SUCCESS;
}

static cl_context make_context(cl_uint count, const cl_device_id *members, context_callback *notify,
                               void *data) {
  cl_context context = create(CONTEXT, sizeof *context, NULL);
  context->notify = notify;
  context->data = data;
  context->count = count;
  context->devices = duplicate(members, count * sizeof *members);
  return context;
}

cl_context clCreateContext(const cl_context_properties *properties, cl_uint count,
                           const cl_device_id *members, context_callback *notify, void *data,
                           cl_int *error) {
  MAKE("POp", properties, count, members, notify);
  return make_context(count, members, notify, data);
}

cl_context clCreateContextFromType(const cl_context_properties *properties, cl_device_type type,
                                   context_callback *notify, void *data, cl_int *error) {
  MAKE("Pxp", properties, type, notify);
  return make_context(DEVICES, devices, notify, data);
}

cl_int clGetContextInfo(cl_context context, QUERY) {
  CALL("oezp", context, name, room, value);
  switch (name) {
    case CL_CONTEXT_REFERENCE_COUNT: VALUE(cl_uint, context->o.references);
    case CL_CONTEXT_NUM_DEVICES: VALUE(cl_uint, context->count);
    case CL_CONTEXT_DEVICES: BYTES(context->devices, context->count * sizeof(cl_device_id));
    default: return CL_INVALID_VALUE;
  }
}

cl_int clSetContextDestructorCallback(cl_context context, void (*notify)(cl_context, void *), void *data) {
  CALL("op", context, notify);
  on_destruction(context, notify, data);
  return CL_SUCCESS;
}

COUNTED(cl_context, clRetainContext, clReleaseContext)
