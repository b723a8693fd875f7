/*
 * An OpenCL driver that only answers queries. Words in the name of its file say how it behaves:
 *
 *   v11, v12, v20  its version; otherwise 3.0     crash, hang    inside clGetPlatformIDs
 *   none, three    its devices; otherwise one     pair           two platforms
 *   blank, long    strings of 0 or 100,000 bytes  same           the name "Same"; otherwise the file's
 *   unlisted       clGetDeviceIDs fails           errors         some device queries fail
 *   soft           no device unless RUSTICL_ENABLE is set
 *   shy            hangs if RUSTICL_ENABLE is set
 *   frail          crashes while the working folder has a file named "broken"
 *
 * It aborts if it is asked for something that its version lacks, or for a device's value with any
 * size but the one that it has just given.
 */
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_icd.h>
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct _cl_platform_id {
  cl_icd_dispatch *dispatch;
};

struct _cl_device_id {
  cl_icd_dispatch *dispatch;
};

static cl_icd_dispatch table;
static struct _cl_platform_id platforms[2] = {{&table}, {&table}};
static struct _cl_device_id devices[3] = {{&table}, {&table}, {&table}};
static char role[64], filler[100001];
static int version;

static int plays(const char *word) { return strstr(role, word) != NULL; }

static cl_int give(const void *data, size_t bytes, size_t room, void *out, size_t *size) {
  if (size) *size = bytes;
  if (out && room < bytes) return CL_INVALID_VALUE;
  if (out) memcpy(out, data, bytes);
  return CL_SUCCESS;
}

#define TEXT(text) give(text, strlen(text) + 1, room, out, size)
#define VALUE(type, ...) give((type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__}), room, out, size)

static cl_int version_text(size_t room, void *out, size_t *size) {
  char text[32];
  snprintf(text, sizeof text, "OpenCL %d.%d stub", version / 10, version % 10);
  return TEXT(text);
}

static cl_int free_text(const char *usual, size_t room, void *out, size_t *size) {
  return plays("blank") ? give("", 0, room, out, size) : TEXT(plays("long") ? filler : usual);
}

static cl_int platform_info(cl_platform_id platform, cl_platform_info query, size_t room, void *out,
                            size_t *size) {
  (void)platform;
  switch (query) {
    case CL_PLATFORM_NAME: return free_text(plays("same") ? "Same" : role, room, out, size);
    case CL_PLATFORM_VENDOR: return free_text("Stubs", room, out, size);
    case CL_PLATFORM_VERSION: return version_text(room, out, size);
    case CL_PLATFORM_PROFILE: return TEXT("FULL_PROFILE");
    case CL_PLATFORM_EXTENSIONS: return TEXT("cl_khr_icd");
    case CL_PLATFORM_ICD_SUFFIX_KHR: return TEXT("STUB");
  }
  if (version < 30) abort();
  if (query == CL_PLATFORM_NUMERIC_VERSION) return VALUE(cl_version, CL_MAKE_VERSION(3, 0, 7));
  return CL_INVALID_VALUE;
}

static int introduced(cl_device_info query) {
  if (query <= CL_DEVICE_PLATFORM || (query >= 0x1034 && query <= 0x103D)) return 11;
  if (query <= CL_DEVICE_PRINTF_BUFFER_SIZE) return 12;
  return query <= CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT ? 20 : 30;
}

static cl_int device_value(cl_device_id device, cl_device_info query, size_t room, void *out,
                           size_t *size) {
  char name[32];
  snprintf(name, sizeof name, "Device %c", (int)('A' + (device - devices)));
  switch (query) {
    case CL_DEVICE_NAME: return free_text(name, room, out, size);
    case CL_DEVICE_VENDOR: return free_text("Stubs", room, out, size);
    case CL_DEVICE_VERSION: return version_text(room, out, size);
    case CL_DRIVER_VERSION: return TEXT("1.2.3");
    case CL_DEVICE_OPENCL_C_VERSION: return TEXT(version == 20 ? "OpenCL C 2.0" : "OpenCL C 1.1");
    case CL_DEVICE_OPENCL_C_FEATURES: return VALUE(cl_name_version, {1, "__opencl_c_images"});
    case CL_DEVICE_EXTENSIONS:
      return TEXT(version < 30 ? "" : "cl_khr_device_uuid cl_khr_pci_bus_info");
    case CL_DEVICE_TYPE: return VALUE(cl_device_type, CL_DEVICE_TYPE_GPU);
    case CL_DEVICE_IMAGE_SUPPORT: return VALUE(cl_bool, version >= 12);
    case CL_DEVICE_MAX_COMPUTE_UNITS:
      return plays("errors") ? CL_OUT_OF_RESOURCES : VALUE(cl_uint, 4000000000u);
    case CL_DEVICE_GLOBAL_MEM_SIZE:
      return plays("errors") ? VALUE(cl_short, 1) : VALUE(cl_ulong, CL_ULONG_MAX);
    case CL_DEVICE_MAX_WORK_GROUP_SIZE: return VALUE(cl_uint, 64); /* Too narrow, as in life. */
    case CL_DEVICE_MAX_WORK_ITEM_SIZES: return VALUE(size_t, 8, 4, 2);
    case CL_DEVICE_SINGLE_FP_CONFIG: return VALUE(cl_bitfield, CL_FP_DENORM | CL_FP_FMA | 1 << 20);
    case CL_DEVICE_LOCAL_MEM_TYPE: return VALUE(cl_uint, CL_GLOBAL);
    case CL_DEVICE_PARTITION_TYPE: return give("", 0, room, out, size);
    case CL_DEVICE_SVM_CAPABILITIES: return VALUE(cl_bitfield, CL_DEVICE_SVM_COARSE_GRAIN_BUFFER);
    case CL_DEVICE_ILS_WITH_VERSION:
      return VALUE(cl_name_version, {CL_MAKE_VERSION(1, 2, 0), "SPIR-V"}, {1, "other"});
    case CL_DEVICE_UUID_KHR:
      return VALUE(cl_uchar, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 255);
    case CL_DEVICE_LUID_VALID_KHR: return VALUE(cl_bool, CL_FALSE);
    case CL_DEVICE_PCI_BUS_INFO_KHR: return VALUE(cl_device_pci_bus_info_khr, {1, 0xaf, 3, 4});
  }
  return CL_INVALID_VALUE;
}

static cl_int device_info(cl_device_id device, cl_device_info query, size_t room, void *out,
                          size_t *size) {
  static cl_device_info sized;
  static size_t bytes;
  if (introduced(query) > version || (out && (query != sized || room != bytes))) abort();
  sized = query;
  cl_int error = device_value(device, query, room, out, &bytes);
  if (size) *size = bytes;
  return error;
}

static cl_int device_ids(cl_platform_id platform, cl_device_type type, cl_uint room,
                         cl_device_id *out, cl_uint *count) {
  (void)platform, (void)type;
  if (plays("unlisted")) return CL_OUT_OF_HOST_MEMORY;
  if (plays("none") || (plays("soft") && !getenv("RUSTICL_ENABLE"))) return CL_DEVICE_NOT_FOUND;
  cl_uint all = plays("three") ? 3 : 1;
  for (cl_uint i = 0; out && i < room && i < all; i++) out[i] = &devices[i];
  if (count) *count = all;
  return CL_SUCCESS;
}

static cl_int platform_ids(cl_uint room, cl_platform_id *out, cl_uint *count) {
  if (plays("crash") || (plays("frail") && access("broken", F_OK) == 0)) *(volatile int *)8 = 0;
  while (plays("hang") || (plays("shy") && getenv("RUSTICL_ENABLE"))) pause();
  cl_uint all = plays("pair") ? 2 : 1;
  for (cl_uint i = 0; out && i < room && i < all; i++) out[i] = &platforms[i];
  if (count) *count = all;
  return CL_SUCCESS;
}

void *clGetExtensionFunctionAddress(const char *name) {
  if (strcmp(name, "clGetPlatformInfo") == 0) return platform_info;
  return strcmp(name, "clIcdGetPlatformIDsKHR") == 0 ? platform_ids : NULL;
}

__attribute__((constructor)) static void start(void) {
  Dl_info self;
  dladdr(&table, &self);
  sscanf(strrchr(self.dli_fname, '/') + 1, "%63[^.]", role);
  version = plays("v11") ? 11 : plays("v12") ? 12 : plays("v20") ? 20 : 30;
  memset(filler, 'x', sizeof filler - 1);
  table.clGetPlatformInfo = platform_info;
  table.clGetDeviceIDs = device_ids;
  table.clGetDeviceInfo = device_info;
  /* Drivers do chatter, and with no line break. */
  if (write(1, "stub loaded", 11) < 0) abort();
}
