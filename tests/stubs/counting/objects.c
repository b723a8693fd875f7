/* Handles, their reference counts, and what a test can learn about them. */
#include "stub.h"

static const char *const NAMES[KINDS] = {"platform", "device", "context", "queue",    "mem",
                                         "program",  "kernel", "event",   "semaphore"};
static struct { unsigned created, retained, released; } counts[KINDS];
static struct object *newest;
static char *faults;

void *duplicate(const void *bytes, size_t size) {
  return size ? memcpy(malloc(size), bytes, size) : NULL;
}

void *create(enum kind kind, size_t size, void *parent) {
  struct object *made = calloc(1, size);
  *made = (struct object){.dispatch = &dispatch, .kind = kind, .serial = ++counts[kind].created,
                          .references = 1, .parent = parent, .next = newest};
  return newest = made;
}

cl_int retain(void *handle) {
  struct object *object = handle;
  if (!object->builtin) {
    object->references++;
    counts[object->kind].retained++;
  }
  return CL_SUCCESS;
}

cl_int release(void *handle) {
  struct object *object = handle;
  if (!object->builtin) {
    counts[object->kind].released++;
    if (--object->references == 0 && object->destroyed) {
      object->destroyed(object, object->destroyed_data);
    }
  }
  return CL_SUCCESS;
}

void on_destruction(void *handle, void *callback, void *data) {
  struct object *object = handle;
  object->destroyed = callback;
  object->destroyed_data = data;
}

void print_name(FILE *out, const void *handle) {
  const struct object *object = handle;
  if (object) {
    fprintf(out, "%s%u", NAMES[object->kind], object->serial);
  } else {
    fputs("NULL", out);
  }
}

bool check_alive(const char *function, const void *handle) {
  const struct object *object = handle;
  if (object && object->references == 0) {
    char *earlier = faults;
    if (asprintf(&faults, "%s%s got %s%u after its release\n", earlier ? earlier : "", function,
                 NAMES[object->kind], object->serial) < 0) {
      abort();
    }
    free(earlier);
    return false;
  }
  return true;
}

/* The caller of these frees the text. */

char *stubCounts(void) {
  LOCKED;
  char *text;
  size_t size;
  FILE *out = open_memstream(&text, &size);
  for (enum kind kind = DEVICE; kind < KINDS; kind++) {
    fprintf(out, "%s %u %u %u\n", NAMES[kind], counts[kind].created, counts[kind].retained,
            counts[kind].released);
  }
  fclose(out);
  return text;
}

char *stubLeaks(void) {
  LOCKED;
  char *text;
  size_t size;
  FILE *out = open_memstream(&text, &size);
  for (struct object *object = newest; object; object = object->next) {
    if (object->references && !object->builtin) {
      print_name(out, object);
      fprintf(out, " has %u references\n", object->references);
    }
  }
  fputs(faults ? faults : "", out);
  fclose(out);
  return text;
}
