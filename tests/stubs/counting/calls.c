/* The record of calls, and the failures that a test has asked for. */
#include "stub.h"

#include <pthread.h>
#include <stdarg.h>

/* Recursive, because a callback may call the driver. */
static pthread_mutex_t mutex = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static FILE *record;
static char *recorded;
static size_t recorded_size;

struct plan { char function[64]; int countdown; cl_int code; };
static struct plan call_plan, command_plan;

void lock(void) { pthread_mutex_lock(&mutex); }
void unlock(const void *unused) { pthread_mutex_unlock(&mutex); }

static cl_int due(struct plan *plan, const char *function) {
  bool counts = plan->countdown > 0 && strcmp(plan->function, function) == 0;
  return counts && --plan->countdown == 0 ? plan->code : CL_SUCCESS;
}

cl_int planned_status(const char *function) { return due(&command_plan, function); }

#define LIST(count, print) \
  if (!items) { fputs("NULL", record); break; } \
  fputc('[', record); \
  for (size_t i = 0; i < (count); i++) { fputs(i ? " " : "", record); print; } \
  fputc(']', record); \
  break

/* Says whether the objects in the argument are alive. Capitals are lists: all but P, F and D come
 * after their length, which is not printed. */
static bool print_argument(const char *function, char type, va_list *rest) {
  bool alive = true;
  size_t length = type == 'B' ? va_arg(*rest, size_t) : strchr("OZ", type) ? va_arg(*rest, cl_uint) : 0;
  const void *items = strchr("ospOZBPFD", type) ? va_arg(*rest, const void *) : NULL;
  const void *const *objects = items;
  const cl_ulong *longs = items;
  const cl_image_format *format = items;
  const cl_image_desc *shape = items;
  switch (type) {
    case 'u': fprintf(record, "%u", va_arg(*rest, cl_uint)); break;
    case 'e': fprintf(record, "0x%X", va_arg(*rest, cl_uint)); break;
    case 'z': fprintf(record, "%zu", va_arg(*rest, size_t)); break;
    case 'x': fprintf(record, "0x%lX", va_arg(*rest, cl_ulong)); break;
    case 's': fprintf(record, items ? "\"%s\"" : "NULL", (const char *)items); break;
    case 'p': fputs(items ? "ptr" : "NULL", record); break;
    case 'o': print_name(record, items); return check_alive(function, items);
    case 'O': LIST(length, print_name(record, objects[i]); alive &= check_alive(function, objects[i]));
    case 'Z': LIST(length, fprintf(record, "%lu", longs[i]));
    case 'B': LIST(length, fprintf(record, "%02X", ((const unsigned char *)items)[i]));
    case 'P':
      while (longs && longs[length]) length++;
      LIST(length, fprintf(record, "0x%lX", longs[i]));
    case 'F':
      fprintf(record, "{0x%X 0x%X}", format->image_channel_order, format->image_channel_data_type);
      break;
    case 'D':
      fprintf(record, "{0x%X %zux%zux%zu array %zu pitch %zu %zu ", shape->image_type,
              shape->image_width, shape->image_height, shape->image_depth, shape->image_array_size,
              shape->image_row_pitch, shape->image_slice_pitch);
      print_name(record, shape->buffer);
      fputc('}', record);
      return check_alive(function, shape->buffer);
    default: abort();
  }
  return alive;
}

cl_int enter(const char *function, const char *types, ...) {
  lock();
  if (!record) record = open_memstream(&recorded, &recorded_size);
  va_list rest;
  va_start(rest, types);
  bool alive = true;
  fprintf(record, "%s(", function);
  for (const char *type = types; *type; type++) {
    fputs(type == types ? "" : ", ", record);
    alive &= print_argument(function, *type, &rest);
  }
  fputs(")\n", record);
  va_end(rest);
  return alive ? due(&call_plan, function) : CL_INVALID_VALUE;
}

cl_int answer(const void *bytes, size_t size, size_t room, void *value, size_t *size_ret) {
  if (value && room < size) return CL_INVALID_VALUE;
  if (value && size) memcpy(value, bytes, size);
  if (size_ret) *size_ret = size;
  return CL_SUCCESS;
}

/* The caller frees the text. */
char *stubTakeCalls(void) {
  LOCKED;
  if (!record) return strdup("");
  fclose(record);
  record = NULL;
  return recorded;
}

static void plan(struct plan *slot, const char *function, int nth, cl_int code) {
  LOCKED;
  *slot = (struct plan){.countdown = nth, .code = code};
  snprintf(slot->function, sizeof slot->function, "%s", function);
}

void stubFailCall(const char *function, int nth, cl_int code) { plan(&call_plan, function, nth, code); }
void stubFailCommand(const char *function, int nth, cl_int code) { plan(&command_plan, function, nth, code); }
