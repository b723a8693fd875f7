import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.lang.foreign.MemorySegment;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import pack.opencl.typed.AddressingMode;
import pack.opencl.typed.Buffer;
import pack.opencl.typed.CLException;
import pack.opencl.typed.ChannelOrder;
import pack.opencl.typed.ChannelType;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.Context;
import pack.opencl.typed.Device;
import pack.opencl.typed.FilterMode;
import pack.opencl.typed.Image;
import pack.opencl.typed.ImageDesc;
import pack.opencl.typed.ImageFormat;
import pack.opencl.typed.Kernel;
import pack.opencl.typed.MapFlags;
import pack.opencl.typed.Mapping;
import pack.opencl.typed.MemFlags;
import pack.opencl.typed.Program;
import pack.opencl.typed.Sampler;
import pack.opencl.typed.SvmCapabilities;

/** The typed layer on a real driver. */
class TypedTest {
  private static final Device DEVICE = Device.preferred();
  private static final Context CONTEXT = Context.create(DEVICE);
  private static final CommandQueue QUEUE = CONTEXT.createQueue(DEVICE);
  private static final long[] ORIGIN = {0, 0, 0};

  @AfterAll
  static void release() {
    QUEUE.close();
    CONTEXT.close();
  }

  @Test
  void aRectangleLeavesTheRestOfItsArrayAlone() {
    try (Buffer buffer = CONTEXT.createBuffer(MemFlags.READ_WRITE, new byte[] {1, 2, 3, 4})) {
      byte[] host = {9, 9, 9, 9, 9, 9};
      long[] region = {2, 2, 1};
      QUEUE.readBufferRect(buffer, ORIGIN, new long[] {1, 0, 0}, region, 2, 0, 3, 0, host);
      assertArrayEquals(new byte[] {9, 1, 2, 9, 3, 4}, host);
      assertThrows(
          IllegalArgumentException.class,
          () ->
              QUEUE.readBufferRect(buffer, ORIGIN, new long[] {2, 0, 0}, region, 2, 0, 3, 0, host));
    }
  }

  @Test
  void whatIsWrittenThroughAMappingReachesTheBuffer() {
    try (Buffer buffer = CONTEXT.createBuffer(MemFlags.READ_WRITE, 12)) {
      QUEUE.fillBuffer(buffer, new int[] {5}, 0, 12);
      try (Mapping mapping = QUEUE.enqueueMapBuffer(buffer, MapFlags.WRITE, 4, 4)) {
        mapping.ready().await();
        mapping.memory().set(JAVA_INT, 0, 6);
      }
      int[] back = new int[3];
      QUEUE.readBuffer(buffer, 0, back);
      assertArrayEquals(new int[] {5, 6, 5}, back);
    }
  }

  @Test
  void anImageIsWrittenSampledAndMapped() {
    assumeTrue(DEVICE.imageSupport(), "no images");
    var format = new ImageFormat(ChannelOrder.RGBA, ChannelType.SIGNED_INT32);
    ImageDesc shape = ImageDesc.image2d(1, 2);
    String source =
        """
        kernel void last(read_only image2d_t image, sampler_t sampler, global int4* out) {
          *out = read_imagei(image, sampler, (int2) (0, 7));
        }
        """;
    try (Image image = CONTEXT.createImage(MemFlags.READ_ONLY, format, shape);
        Sampler edge =
            CONTEXT.createSampler(false, AddressingMode.CLAMP_TO_EDGE, FilterMode.NEAREST);
        Buffer out = CONTEXT.createBuffer(MemFlags.WRITE_ONLY, 16);
        Program program = CONTEXT.buildProgram(source);
        Kernel last = program.createKernel("last")) {
      assertThrows(
          IllegalArgumentException.class,
          () -> QUEUE.writeImage(image, ORIGIN, shape.region(), 0, 0, new int[7]));
      QUEUE.writeImage(image, ORIGIN, shape.region(), 0, 0, new int[] {1, 2, 3, 4, 5, 6, 7, 8});
      QUEUE.launch(last.setArgs(image, edge, out), 1);
      int[] pixel = new int[4];
      QUEUE.readBuffer(out, 0, pixel);
      assertArrayEquals(new int[] {5, 6, 7, 8}, pixel);
      try (Mapping mapping = QUEUE.mapImage(image, MapFlags.READ, ORIGIN, shape.region())) {
        assertEquals(mapping.rowPitch() + 16, mapping.memory().byteSize());
        assertEquals(5, mapping.memory().get(JAVA_INT, mapping.rowPitch()));
      }
    }
  }

  @Test
  void sharedMemoryHasItsSize() {
    assumeTrue(
        DEVICE.platform().version().compareTo("OpenCL 2") > 0
            && DEVICE.svmCapabilities().contains(SvmCapabilities.COARSE_GRAIN_BUFFER),
        "no shared virtual memory");
    MemorySegment shared = CONTEXT.svmAlloc(MemFlags.READ_WRITE, 8, 0);
    QUEUE.enqueueSvmFill(shared, new int[] {3}).close();
    int[] back = new int[2];
    QUEUE.svmCopy(MemorySegment.ofArray(back), shared);
    CONTEXT.svmFree(shared);
    assertArrayEquals(new int[] {3, 3}, back);
    assertThrows(CLException.class, () -> CONTEXT.svmAlloc(MemFlags.READ_WRITE, 0, 0));
  }
}
