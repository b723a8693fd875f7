import pack.opencl.typed.Buffer;
import pack.opencl.typed.Event;
import pack.opencl.typed.ExecutionStatus;
import pack.opencl.typed.UserEvent;

/** Nothing in the program refers to the callbacks while they wait, and one of them throws. */
void main() {
  var thrown = new CompletableFuture<Throwable>();
  Thread.setDefaultUncaughtExceptionHandler((_, e) -> thrown.complete(e));
  var heard = new CompletableFuture<String>();
  try (var rig = new TypedRig();
      Buffer buffer = rig.ints(0, 0);
      UserEvent gate = rig.context.createUserEvent();
      Event filled = rig.queue.enqueueFillBuffer(buffer, new int[] {6}, 0, 8, gate)) {
    filled.onStatus(
        ExecutionStatus.COMPLETE,
        (event, status) -> heard.complete(event.equals(filled) + " " + status));
    filled.onStatus(
        ExecutionStatus.COMPLETE,
        (_, _) -> {
          throw new IllegalStateException("from the callback");
        });
    System.gc();
    IO.println(filled.commandType() + " has called back: " + heard.isDone());

    gate.complete();
    filled.await();
    IO.println(heard.join());
    IO.println(thrown.join());
    IO.println(rig.show(buffer));
    IO.println("in order: " + (filled.profilingCommandStart() <= filled.profilingCommandEnd()));
  }
}
