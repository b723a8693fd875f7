import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static pack.opencl.CL.*;

import pack.opencl.clSetEventCallback_callback;

int status(MemorySegment event) {
  return Rig.value((n, v, r) -> clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, n, v, r))
      .get(JAVA_INT, 0);
}

void main() {
  try (var rig = new Rig()) {
    MemorySegment buffer = rig.buffer(Rig.ints(0, 0));
    MemorySegment gate = rig.own(e -> clCreateUserEvent(rig.context, e), e -> clReleaseEvent(e));
    MemorySegment events = Rig.pointerTo(NULL);
    Rig.check(
        clEnqueueFillBuffer(
            rig.queue, buffer, Rig.ints(4, 2), 8, 0, 8, 1, Rig.pointerTo(gate), events));
    MemorySegment written = events.get(ADDRESS, 0);

    var heard = new CompletableFuture<String>();
    MemorySegment callback =
        clSetEventCallback_callback.allocate(
            Rig.ARENA,
            (event, status, data) ->
                heard.complete(
                    "same event: %b, status %d, data %d"
                        .formatted(event.address() == written.address(), status, data.address())));
    Rig.check(clSetEventCallback(written, CL_COMPLETE, callback, MemorySegment.ofAddress(42)));
    IO.println("waits for the gate: " + (status(written) > CL_RUNNING && !heard.isDone()));

    Rig.check(clSetUserEventStatus(gate, CL_COMPLETE));
    Rig.check(clWaitForEvents(1, events));
    IO.println("complete: " + (status(written) == CL_COMPLETE));
    IO.println(heard.join());
    IO.println(rig.show(buffer));
    Rig.check(clReleaseEvent(written));
  }
}
