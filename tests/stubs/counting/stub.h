/* An OpenCL driver that records its calls and counts references. See README.md. */
#pragma once
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#define CL_USE_DEPRECATED_OPENCL_2_2_APIS
#define CL_ENABLE_BETA_EXTENSIONS
#include <CL/cl_icd.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum kind { PLATFORM, DEVICE, CONTEXT, QUEUE, MEM, PROGRAM, KERNEL, EVENT, SEMAPHORE, KINDS };

/* The start of every handle. None is ever freed, so that a use after release can be reported. */
struct object {
  const cl_icd_dispatch *dispatch;
  enum kind kind;
  unsigned serial;
  cl_uint references;
  bool builtin;
  void *parent;
  struct object *next;
  void (*destroyed)(void *object, void *data);
  void *destroyed_data;
};

struct _cl_platform_id { struct object o; };
struct _cl_device_id { struct object o; cl_uint units; };
typedef void context_callback(const char *, const void *, size_t, void *);
struct _cl_context { struct object o; cl_uint count; cl_device_id *devices; context_callback *notify; void *data; };
struct _cl_mem {
  struct object o;
  cl_mem_object_type type;
  cl_mem_flags flags;
  size_t size, offset;
  char *bytes;
  cl_mem whole;
  cl_image_format format;
  cl_image_desc shape;
  cl_uint packet_size, packets, gl_name;
};

extern const cl_icd_dispatch dispatch;

void *create(enum kind kind, size_t size, void *parent);
cl_int retain(void *object);
cl_int release(void *object);
void on_destruction(void *object, void *callback, void *data);
bool check_alive(const char *function, const void *object);
void print_name(FILE *out, const void *object);
void *duplicate(const void *bytes, size_t size);

/* Takes the driver's lock, records a call, and gives the error that it has to return, or 0.
 * `types` has a letter for each argument: see print_argument. */
cl_int enter(const char *function, const char *types, ...);
void lock(void);
void unlock(const void *unused);
/* The status that the command being enqueued has to end with. */
cl_int planned_status(const char *function);
cl_event submit(const char *function, cl_command_queue queue, cl_uint count, const cl_event *after,
                cl_event *event);
cl_int answer(const void *bytes, size_t size, size_t room, void *value, size_t *size_ret);

#define LOCKED __attribute__((cleanup(unlock))) int locked = (lock(), 0)
#define ENTERED(...) __attribute__((cleanup(unlock))) cl_int refusal = enter(__func__, __VA_ARGS__)
/* Opens a function that returns its error code. */
#define CALL(...) ENTERED(__VA_ARGS__); if (refusal) return refusal
/* Opens a function that returns an object, and its error code through `error`. */
#define MAKE(...) ENTERED(__VA_ARGS__); if (error) *error = refusal; if (refusal) return NULL
#define REFUSE(code) return (error ? *error = (code) : 0), NULL

#define COUNTED(type, retain_name, release_name) \
  cl_int retain_name(type handle) { CALL("o", handle); return retain(handle); } \
  cl_int release_name(type handle) { CALL("o", handle); return release(handle); }

/* The last parameters of every query, and the answers to it. */
#define QUERY cl_uint name, size_t room, void *value, size_t *size_ret
#define BYTES(bytes, size) return answer(bytes, size, room, value, size_ret)
#define VALUE(type, x) BYTES(&(type){x}, sizeof(type))
#define TEXT(text) BYTES(text, strlen(text) + 1)

/* The last parameters of every command. */
#define EVENTS cl_uint count, const cl_event *after, cl_event *event
#define SUBMIT() submit(__func__, queue, count, after, event)
