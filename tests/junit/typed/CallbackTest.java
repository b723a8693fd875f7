import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import pack.opencl.CL;
import pack.opencl.typed.Buffer;
import pack.opencl.typed.BuildException;
import pack.opencl.typed.CLException;
import pack.opencl.typed.Context;
import pack.opencl.typed.ContextCallback;
import pack.opencl.typed.MemFlags;
import pack.opencl.typed.Program;

class CallbackTest extends Recorded {
  private final List<Object> heard = new ArrayList<>();

  @Test
  void aCallbackLivesUntilItIsCalledAndNoLonger() {
    Program program = context.createProgram("");
    WeakReference<Runnable> callback = registered(program::onRelease);
    assertNotNull(afterCollection(callback));
    program.close();
    assertEquals(List.of("called"), heard);
    assertNull(afterCollection(callback));
    called(
        "clCreateProgramWithSource(context1, 1)",
        "clSetProgramReleaseCallback(program1, ptr)",
        "clReleaseProgram(program1)");
  }

  @Test
  void aCallbackThatTheDriverRefusesIsLetGo() {
    Stub.failCall("clSetContextDestructorCallback", 1, CL.CL_OUT_OF_RESOURCES);
    WeakReference<Runnable> callback =
        registered(it -> refused(CLException.class, "RESOURCES", () -> context.onDestroy(it)));
    assertNull(afterCollection(callback));
  }

  @Test
  void anErrorCallbackLivesAsLongAsItsContext() {
    ContextCallback callback = heard::add;
    var weak = new WeakReference<>(callback);
    Context first = platform.createContext(List.of(device), callback);
    callback = null;
    try (Context second = first.retain()) {
      first.close();
      for (int i = 0; i < 2; i++) {
        assertNotNull(afterCollection(weak));
        refused(CLException.class, "BUFFER_SIZE", () -> second.createBuffer(MemFlags.NONE, 0));
      }
    }
    assertEquals(List.of("an empty buffer", "an empty buffer"), heard);
    assertNull(afterCollection(weak));
  }

  @Test
  void aBuildCallbackMayCallTheDriverWithoutDisturbingTheCallAroundIt() {
    try (Program program = context.createProgram("#error no")) {
      refused(
          BuildException.class,
          "#error no",
          () ->
              program.build(
                  "-w",
                  built -> heard.add(built.buildStatus(device) + " " + built.source()),
                  device));
      assertEquals(List.of("CL_BUILD_ERROR #error no"), heard);
      assertEquals(
          "clBuildProgram(program1, [device1], \"-cl-kernel-arg-info -w\", ptr)", calls().get(1));
    }
  }

  @Test
  void whatACallbackThrowsGoesToTheThreadsHandler() {
    var thrown = new StackOverflowError();
    Thread.currentThread().setUncaughtExceptionHandler((_, e) -> heard.add(e));
    try (Buffer buffer = context.createBuffer(MemFlags.NONE, 4)) {
      buffer.onDestroy(() -> {
        throw thrown;
      });
    } finally {
      Thread.currentThread().setUncaughtExceptionHandler(null);
    }
    assertEquals(List.of(thrown), heard);
  }

  @Test
  void hostMemoryOfAnAutomaticArenaLivesAsLongAsItsBuffer() {
    MemorySegment host = Arena.ofAuto().allocate(16);
    var weak = new WeakReference<>(host);
    Buffer buffer = context.createBuffer(MemFlags.USE_HOST_PTR, host);
    host = null;
    assertNotNull(afterCollection(weak));
    buffer.close();
    assertNull(afterCollection(weak));
  }

  private WeakReference<Runnable> registered(Consumer<Runnable> register) {
    Runnable callback = () -> heard.add("called");
    register.accept(callback);
    return new WeakReference<>(callback);
  }

  private static Object afterCollection(WeakReference<?> reference) {
    System.gc();
    return reference.get();
  }
}
