import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static pack.opencl.CL.*;

import pack.opencl.clSetEventCallback_callback;

/** An exception that left an upcall would end the JVM. */
void main() {
  var caught = new CompletableFuture<Throwable>();
  Thread.setDefaultUncaughtExceptionHandler((_, thrown) -> caught.complete(thrown));
  try (var rig = new Rig()) {
    MemorySegment events = Rig.pointerTo(NULL);
    MemorySegment buffer = rig.buffer(Rig.ints(0));
    Rig.check(
        clEnqueueWriteBuffer(rig.queue, buffer, CL_FALSE, 0, 4, Rig.ints(5), 0, NULL, events));
    MemorySegment callback =
        clSetEventCallback_callback.allocate(
            Rig.ARENA,
            (_, _, _) -> {
              throw new IllegalStateException("from the callback");
            });
    Rig.check(clSetEventCallback(events.get(ADDRESS, 0), CL_COMPLETE, callback, NULL));
    Rig.check(clFinish(rig.queue));
    IO.println(caught.join());
    IO.println("still running: " + rig.show(buffer));
    Rig.check(clReleaseEvent(events.get(ADDRESS, 0)));
  }
}
