import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import pack.opencl.CL;
import pack.opencl.typed.AddressingMode;
import pack.opencl.typed.Buffer;
import pack.opencl.typed.CLException;
import pack.opencl.typed.ChannelOrder;
import pack.opencl.typed.ChannelType;
import pack.opencl.typed.Context;
import pack.opencl.typed.FilterMode;
import pack.opencl.typed.Image;
import pack.opencl.typed.ImageDesc;
import pack.opencl.typed.ImageFormat;
import pack.opencl.typed.Kernel;
import pack.opencl.typed.LocalArg;
import pack.opencl.typed.MemFlags;
import pack.opencl.typed.Program;
import pack.opencl.typed.Sampler;

/** A kernel's arguments are checked, and are kept while they are set. */
class ArgumentTest extends DriverCase {
  private static final float[] VECTOR = {1, 2, 3};
  private static final int[] PAIR = {0, Float.floatToRawIntBits(4)};
  private static final LocalArg ROOM = new LocalArg(4);

  private final Kernel values = PROGRAM.createKernel("values");
  private final Kernel copy = PROGRAM.createKernel("copy");
  private final Buffer out = ints(0, 0, 0, 0);

  @AfterEach
  void release() {
    values.close();
    copy.close();
    out.close();
  }

  @Test
  void numbersVectorsStructsAndLocalMemoryArrive() {
    queue.launch(values.setArgs(out, 1f, 2L, VECTOR, PAIR, ROOM), 1);
    float[] seen = new float[4];
    queue.readBuffer(out, 0, seen);
    assertArrayEquals(new float[] {1, 2, 3, 4}, seen);
  }

  @Test
  void aWrongTypeIsNamedWithItsParameter() {
    Class<CLException> bad = CLException.class;
    values.setArg(1, 1f);
    refused(
        bad,
        "\"float real\" of values takes a float, not an int, as argument 1",
        () -> values.setArg(1, 2));
    refused(bad, "a long, not a double", () -> values.setArg(2, 2.0));
    refused(
        bad,
        "\"global float* out\" of values takes a Buffer or null, not a long",
        () -> values.setArg(0, 64L));
    refused(bad, "a Buffer or null, not 8 bytes", () -> values.setArg(0, new byte[8]));
    refused(bad, "a long, not Buffer[", () -> values.setArg(2, out));
    refused(bad, "a float[3], not an int[4]", () -> values.setArg(3, new int[4]));
    refused(bad, "a float[3], not a float[2]", () -> values.setArg(3, new float[2]));
    refused(bad, "a LocalArg, not Buffer[", () -> values.setArg(5, out));
    refused(bad, "a Buffer or null, not local memory", () -> values.setLocalArg(0, 8));
    refused(bad, "takes 6 arguments", () -> values.setArg(-1, 2));
  }

  @Test
  void aWrongNumberOfArgumentsIsRefused() {
    refused(CLException.class, "takes 2 arguments, not 1", () -> copy.setArgs(out));
    refused(
        CLException.class,
        "for argument 2 of copy: the kernel takes 2 arguments",
        () -> copy.setArgs(out, out, out));
  }

  @Test
  void theProgramsOwnOptionsAreReported() {
    assertEquals("", PROGRAM.buildOptions(DEVICE));
  }

  @Test
  void aNumberIsNoHandleEvenWhereTheDriverKeepsNoDeclarations() {
    try (Program loaded = CONTEXT.createProgramWithBinary(List.of(DEVICE), PROGRAM.binaries())) {
      loaded.build("");
      try (Kernel kernel = loaded.createKernel("values")) {
        refused(CLException.class, "argument 0", () -> kernel.setArg(0, 64L));
        refused(CLException.class, "argument 2", () -> kernel.setArg(2, out));
        kernel.setArgs(out, 1f, 2L, new float[4], PAIR, ROOM);
      }
    }
    refused(
        IllegalArgumentException.class, "binaries()", () -> PROGRAM.info(CL.CL_PROGRAM_BINARIES));
  }

  @Test
  void aLaunchThatNoDeviceCanRunIsRefused() {
    values.setArgs(out, 1f, 2L, VECTOR, PAIR, ROOM);
    long[] one = {1};
    refused(IllegalArgumentException.class, "global is negative", () -> queue.launch(values, -1));
    refused(
        CLException.class, "a local size is 0", () -> queue.launch(values, null, one, new long[1]));
    assertThrows(
        CLException.class,
        () -> {
          values.setLocalArg(5, DEVICE.localMemSize() + 1);
          queue.launch(values, 1);
        });
  }

  @Test
  void aBufferOfAnotherContextIsRefused() {
    try (Context other = Context.create(DEVICE);
        Buffer foreign = other.createBuffer(MemFlags.READ_WRITE, 4)) {
      refused(CLException.class, "of another context", () -> copy.setArgs(out, foreign));
    }
  }

  @Test
  void aClosedBufferLivesUntilItsArgumentIsReplaced() throws Exception {
    var destroyed = new CompletableFuture<Boolean>();
    try (Buffer from = ints(42)) {
      from.onDestroy(() -> destroyed.complete(true));
      copy.setArgs(out, from);
    }
    queue.launch(copy, 1);
    assertEquals(42, first(out));
    assertFalse(destroyed.isDone());
    copy.setArg(1, out);
    queue.finish();
    assertTrue(result(destroyed));
  }

  @Test
  void aCopyKeepsTheArgumentsOfItsOriginal() {
    assumeTrue(copy.functions().isAvailable("clCloneKernel"), "no clCloneKernel");
    try (Buffer from = ints(42)) {
      copy.setArgs(out, from);
    }
    try (Kernel clone = copy.copy()) {
      copy.close();
      queue.launch(clone, 1);
      assertEquals(42, first(out));
    }
  }

  @Test
  void imagesAndSamplersAreCheckedAndKept() {
    assumeTrue(DEVICE.imageSupport(), "no images");
    var format = new ImageFormat(ChannelOrder.RGBA, ChannelType.SIGNED_INT32);
    int[] pixel = {5, 6, 7, 8};
    try (Kernel pick = PROGRAM.createKernel("pick")) {
      try (Image image =
              CONTEXT.createImage(MemFlags.READ_ONLY, format, ImageDesc.image2d(1, 1), pixel);
          Image line = CONTEXT.createImage(MemFlags.READ_ONLY, format, ImageDesc.image1d(1));
          Sampler edge =
              CONTEXT.createSampler(false, AddressingMode.CLAMP_TO_EDGE, FilterMode.NEAREST)) {
        refused(CLException.class, "an Image, not Buffer[", () -> pick.setArgs(out, out, edge));
        refused(CLException.class, "an Image, not null", () -> pick.setArgs(out, null, edge));
        refused(CLException.class, "IMAGE1D", () -> pick.setArgs(out, line, edge));
        refused(CLException.class, "a Sampler, not Image[", () -> pick.setArgs(out, image, image));
        refused(CLException.class, "or null, not Sampler[", () -> pick.setArgs(edge, image, edge));
        pick.setArgs(out, image, edge);
      }
      queue.launch(pick, 1);
      assertEquals(5, first(out));
    }
  }

  @Test
  void sharedMemoryThatIsFreedThrowsAndOutlastsItsKernel() {
    assumeTrue(hasSharedMemory(), "no shared virtual memory");
    MemorySegment shared = CONTEXT.svmAlloc(MemFlags.READ_WRITE, 1 << 20, 0);
    queue.enqueueSvmFill(shared, new int[] {42}).close();
    copy.setArgs(out, shared);
    refused(
        IllegalArgumentException.class,
        "not what svmAlloc",
        () -> CONTEXT.svmFree(shared.asSlice(8)));
    CONTEXT.svmFree(shared);
    assertThrows(IllegalStateException.class, () -> shared.get(JAVA_INT, 0));
    refused(IllegalStateException.class, "freed already", () -> CONTEXT.svmFree(shared));
    queue.launch(copy, 1);
    copy.close();
    assertEquals(42, first(out));
  }
}
