/* Command queues and events. Commands run as late as OpenCL allows: when they, or later ones, are
 * waited for. So a missing wait shows as missing data. Kernels do nothing. */
#include "stub.h"

struct _cl_command_queue { struct object o; cl_device_id device; };
struct _cl_event {
  struct object o;
  cl_int status, planned;
  cl_uint count;
  cl_event *after, later;
  /* Copies `size` bytes, repeating the source after `period`. */
  struct transfer { char *to; const char *from; size_t size, period; } transfer;
};

static cl_event first, *last = &first;

static void run_through(cl_event goal) {
  while (first && (!goal || goal->status > CL_COMPLETE)) {
    cl_event command = first;
    if (!(first = command->later)) last = &first;
    command->status = command->planned;
    for (cl_uint i = 0; i < command->count; i++) {
      if (command->after[i]->status < 0) command->status = CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
    }
    struct transfer t = command->transfer;
    for (size_t done = 0; command->status == CL_COMPLETE && done < t.size; done += t.period) {
      memmove(t.to + done, t.from, t.period);
    }
  }
}

cl_event submit(const char *function, cl_command_queue queue, EVENTS) {
  cl_event command = event ? *event = create(EVENT, sizeof *command, queue) : calloc(1, sizeof *command);
  command->status = CL_QUEUED;
  command->planned = planned_status(function);
  command->count = count;
  command->after = duplicate(after, count * sizeof *after);
  *last = command;
  last = &command->later;
  return command;
}

static cl_int start(cl_event command, cl_bool blocking, struct transfer transfer) {
  command->transfer = transfer;
  if (blocking) run_through(command);
  return command->status < 0 ? command->status : CL_SUCCESS;
}

static cl_command_queue make_queue(cl_context context, cl_device_id device) {
  cl_command_queue queue = create(QUEUE, sizeof *queue, context);
  queue->device = device;
  return queue;
}

cl_command_queue clCreateCommandQueue(cl_context context, cl_device_id device,
                                      cl_command_queue_properties flags, cl_int *error) {
  MAKE("oox", context, device, flags);
  return make_queue(context, device);
}

cl_command_queue clCreateCommandQueueWithProperties(cl_context context, cl_device_id device,
                                                    const cl_queue_properties *properties, cl_int *error) {
  MAKE("ooP", context, device, properties);
  return make_queue(context, device);
}

cl_int clGetCommandQueueInfo(cl_command_queue queue, QUERY) {
  CALL("oezp", queue, name, room, value);
  switch (name) {
    case CL_QUEUE_CONTEXT: VALUE(cl_context, queue->o.parent);
    case CL_QUEUE_DEVICE: VALUE(cl_device_id, queue->device);
    case CL_QUEUE_REFERENCE_COUNT: VALUE(cl_uint, queue->o.references);
    default: return CL_INVALID_VALUE;
  }
}

cl_int clFlush(cl_command_queue queue) {
  CALL("o", queue);
  return CL_SUCCESS;
}

cl_int clFinish(cl_command_queue queue) {
  CALL("o", queue);
  run_through(NULL);
  return CL_SUCCESS;
}

cl_int clWaitForEvents(cl_uint count, const cl_event *events) {
  CALL("O", count, events);
  cl_int result = CL_SUCCESS;
  for (cl_uint i = 0; i < count; i++) {
    run_through(events[i]);
    if (events[i]->status < 0) result = CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
  }
  return result;
}

cl_int clGetEventInfo(cl_event event, QUERY) {
  CALL("oezp", event, name, room, value);
  switch (name) {
    case CL_EVENT_COMMAND_EXECUTION_STATUS: VALUE(cl_int, event->status);
    case CL_EVENT_COMMAND_QUEUE: VALUE(cl_command_queue, event->o.parent);
    case CL_EVENT_REFERENCE_COUNT: VALUE(cl_uint, event->o.references);
    default: return CL_INVALID_VALUE;
  }
}

cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem mem, cl_bool blocking, size_t offset,
                           size_t size, void *host, EVENTS) {
  CALL("oouzzO", queue, mem, blocking, offset, size, count, after);
  if (offset + size > mem->size) return CL_INVALID_VALUE;
  return start(SUBMIT(), blocking, (struct transfer){host, mem->bytes + offset, size, size});
}

cl_int clEnqueueWriteBuffer(cl_command_queue queue, cl_mem mem, cl_bool blocking, size_t offset,
                            size_t size, const void *host, EVENTS) {
  CALL("oouzzO", queue, mem, blocking, offset, size, count, after);
  if (offset + size > mem->size) return CL_INVALID_VALUE;
  return start(SUBMIT(), blocking, (struct transfer){mem->bytes + offset, host, size, size});
}

cl_int clEnqueueCopyBuffer(cl_command_queue queue, cl_mem source, cl_mem target, size_t from,
                           size_t to, size_t size, EVENTS) {
  CALL("ooozzzO", queue, source, target, from, to, size, count, after);
  if (from + size > source->size || to + size > target->size) return CL_INVALID_VALUE;
  return start(SUBMIT(), false, (struct transfer){target->bytes + to, source->bytes + from, size, size});
}

cl_int clEnqueueFillBuffer(cl_command_queue queue, cl_mem mem, const void *pattern, size_t period,
                           size_t offset, size_t size, EVENTS) {
  CALL("ooBzzO", queue, mem, period, pattern, offset, size, count, after);
  if (offset + size > mem->size || period == 0 || size % period) return CL_INVALID_VALUE;
  return start(SUBMIT(), false, (struct transfer){mem->bytes + offset, duplicate(pattern, period), size, period});
}

void *clEnqueueMapBuffer(cl_command_queue queue, cl_mem mem, cl_bool blocking, cl_map_flags flags,
                         size_t offset, size_t size, EVENTS, cl_int *error) {
  MAKE("oouxzzO", queue, mem, blocking, flags, offset, size, count, after);
  start(SUBMIT(), blocking, (struct transfer){0});
  return mem->bytes + offset;
}

cl_int clEnqueueUnmapMemObject(cl_command_queue queue, cl_mem mem, void *mapped, EVENTS) {
  CALL("oozO", queue, mem, (size_t)((char *)mapped - mem->bytes), count, after);
  SUBMIT();
  return CL_SUCCESS;
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint n, const size_t *offset,
                              const size_t *global, const size_t *local, EVENTS) {
  CALL("ooZZZO", queue, kernel, n, offset, n, global, n, local, count, after);
  SUBMIT();
  return CL_SUCCESS;
}

cl_int clEnqueueMarkerWithWaitList(cl_command_queue queue, EVENTS) {
  CALL("oO", queue, count, after);
  SUBMIT();
  return CL_SUCCESS;
}

COUNTED(cl_command_queue, clRetainCommandQueue, clReleaseCommandQueue)
COUNTED(cl_event, clRetainEvent, clReleaseEvent)
