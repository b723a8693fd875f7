import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pack.opencl.CL;
import pack.opencl.typed.Buffer;
import pack.opencl.typed.ChannelOrder;
import pack.opencl.typed.ChannelType;
import pack.opencl.typed.Event;
import pack.opencl.typed.GlObjectType;
import pack.opencl.typed.Image;
import pack.opencl.typed.ImageDesc;
import pack.opencl.typed.ImageFormat;
import pack.opencl.typed.MapFlags;
import pack.opencl.typed.Mapping;
import pack.opencl.typed.MemFlags;
import pack.opencl.typed.MemObjectType;
import pack.opencl.typed.Memory;
import pack.opencl.typed.Pipe;

class MemoryTest extends Recorded {
  private static final ImageFormat RGBA = new ImageFormat(ChannelOrder.RGBA, ChannelType.FLOAT);
  private static final MemorySegment HEAP = MemorySegment.ofArray(new int[4]);

  @Test
  void arraysAreCopiedInAndOut() {
    int[] back = new int[2];
    try (Buffer buffer = context.createBuffer(MemFlags.READ_ONLY, new int[] {1, 2, 3})) {
      queue.writeBuffer(buffer, 8, new int[] {9});
      queue.readBuffer(buffer, 4, back);
      called(
          "clCreateBuffer(context1, 0x24, 12, ptr)",
          "clEnqueueWriteBuffer(queue1, mem1, 1, 8, 4, NULL)",
          "clEnqueueReadBuffer(queue1, mem1, 1, 4, 8, NULL)");
    }
    assertArrayEquals(new int[] {2, 9}, back);
  }

  @Test
  void arraysOfEverySizeSurviveTheWayThroughNativeMemory() {
    for (int length : new int[] {1, 59, 60, 61, 1000, 4096, 4097, 300_000, 2}) {
      int[] data = IntStream.range(0, length).toArray();
      int[] back = new int[length];
      try (Buffer buffer = context.createBuffer(MemFlags.NONE, data)) {
        queue.readBuffer(buffer, 0, back);
      }
      assertArrayEquals(data, back);
    }
  }

  @Test
  void heapMemoryNeverReachesACommandThatKeepsThePointer() {
    try (Buffer buffer = context.createBuffer(MemFlags.NONE, 16)) {
      calls();
      Class<IllegalArgumentException> bad = IllegalArgumentException.class;
      String use = " with CL_MEM_USE_HOST_PTR cannot take heap memory";
      MemFlags flags = MemFlags.USE_HOST_PTR;
      refused(bad, "clCreateBuffer" + use, () -> context.createBuffer(flags, new float[4]));
      refused(
          bad,
          "clCreateBufferWithProperties" + use,
          () -> context.createBufferWithProperties(flags, HEAP));
      refused(
          bad,
          "clCreateImage" + use,
          () -> context.createImage(flags, RGBA, ImageDesc.image1d(1), HEAP));
      refused(
          bad,
          "clEnqueueReadBuffer cannot take heap",
          () -> queue.enqueueReadBuffer(buffer, 0, HEAP));
      refused(bad, "Allocate it in an Arena", () -> queue.enqueueWriteBuffer(buffer, 0, HEAP));
      refused(bad, "read-only", () -> queue.readBuffer(buffer, 0, HEAP.asReadOnly()));
      called();
    }
  }

  @Test
  void nativeMemoryIsUsedInPlace() {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment host = arena.allocate(JAVA_INT, 2);
      try (Buffer buffer = context.createBuffer(MemFlags.USE_HOST_PTR, host);
          Event written = queue.enqueueWriteBuffer(buffer, 4, arena.allocateFrom(JAVA_INT, 7));
          Event marker = queue.enqueueMarker(written, written)) {
        Event.awaitAll(written, marker);
        called(
            "clCreateBuffer(context1, 0x8, 8, ptr)",
            "clSetMemObjectDestructorCallback(mem1, ptr)",
            "clEnqueueWriteBuffer(queue1, mem1, 0, 4, 4, NULL)",
            "clEnqueueMarkerWithWaitList(queue1, [event1 event1])",
            "clFlush(queue1)",
            "clWaitForEvents([event1 event2])");
      }
      assertArrayEquals(new int[] {0, 7}, host.toArray(JAVA_INT));
    }
  }

  @Test
  void aMappingIsUnmappedAndWaitedForAndItsMemoryIsThenOutOfReach() {
    try (Buffer buffer = context.createBuffer(MemFlags.NONE, new int[] {1, 2, 3})) {
      calls();
      MemorySegment memory;
      try (Mapping mapping = queue.mapBuffer(buffer, MapFlags.READ, 4, 8)) {
        memory = mapping.memory();
        assertArrayEquals(new int[] {2, 3}, memory.toArray(JAVA_INT));
        assertThrows(IllegalArgumentException.class, () -> memory.set(JAVA_INT, 0, 1));
      }
      assertThrows(IllegalStateException.class, () -> memory.get(JAVA_INT, 0));
      called(
          "clEnqueueMapBuffer(queue1, mem1, 1, 0x1, 4, 8, NULL)",
          "clEnqueueUnmapMemObject(queue1, mem1, 4, [event1])",
          "clReleaseEvent(event1)",
          "clFlush(queue1)",
          "clWaitForEvents([event2])",
          "clReleaseEvent(event2)");
    }
  }

  @Test
  void buffersTakePropertiesAndHaveParts() {
    long fd = CL.CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR;
    try (Buffer whole = context.createBufferWithProperties(MemFlags.READ_WRITE, 64, fd, 42);
        Buffer part = whole.createSubBuffer(MemFlags.NONE, 16, 32)) {
      called(
          "clCreateBufferWithProperties(context1, [0x2060 0x2A], 0x1, 64, NULL)",
          "clCreateSubBuffer(mem1, 0x0, 0x1220, [16 32])");
      assertEquals(Optional.of(whole), part.associatedMemObject());
    }
  }

  @Test
  void imagesGetTheirFormatAndShape() {
    MemFlags flags = MemFlags.READ_ONLY;
    try (Buffer buffer = context.createBuffer(flags, 1024);
        Image line = context.createImage(flags, RGBA, ImageDesc.image1dBuffer(64, buffer));
        Image flat = context.createImage(flags, RGBA, ImageDesc.image2d(2, 3), new float[24]);
        Image _ =
            context.createImage(
                flags, RGBA, ImageDesc.image2d(8, 4).withPitches(256, 0).over(buffer));
        Image _ = context.createImage(flags, RGBA, ImageDesc.image2d(2, 3).over(flat));
        Image _ =
            context.createImageWithProperties(flags, RGBA, ImageDesc.image3d(2, 3, 4), 5, 6)) {
      called(
          "clCreateBuffer(context1, 0x4, 1024, NULL)",
          "clCreateImage(context1, 0x4, {0x10B5 0x10DE}, {0x10F6 64x0x0 array 0 pitch 0 0 mem1}, NULL)",
          "clCreateImage(context1, 0x24, {0x10B5 0x10DE}, {0x10F1 2x3x0 array 0 pitch 0 0 NULL}, ptr)",
          "clCreateImage(context1, 0x4, {0x10B5 0x10DE}, {0x10F1 8x4x0 array 0 pitch 256 0 mem1}, NULL)",
          "clCreateImage(context1, 0x4, {0x10B5 0x10DE}, {0x10F1 2x3x0 array 0 pitch 0 0 mem3}, NULL)",
          "clCreateImageWithProperties(context1, [0x5 0x6], 0x4, {0x10B5 0x10DE}, {0x10F2 2x3x4 array 0 pitch 0 0 NULL}, NULL)");
      assertEquals(RGBA, flat.format());
      assertEquals(Optional.of(buffer), line.buffer());
      assertEquals(Optional.empty(), flat.buffer());
    }
    refused(
        IllegalArgumentException.class,
        "needs 96 bytes of host memory, and there are 92",
        () -> context.createImage(flags, RGBA, ImageDesc.image2d(2, 3), new float[23]));
  }

  @Test
  void formatsAndRequirementsAreAskedOfTheContext() {
    assertEquals(
        List.of(RGBA, new ImageFormat(ChannelOrder.R, ChannelType.UNORM_INT8)),
        context.supportedImageFormats(MemFlags.READ_WRITE, MemObjectType.IMAGE2D));
    assertEquals(
        96, context.imageRequirementsSize(MemFlags.READ_ONLY, RGBA, ImageDesc.image2d(2, 3)));
    called(
        "clGetSupportedImageFormats(context1, 0x1, 0x10F1, 0, NULL)",
        "clGetSupportedImageFormats(context1, 0x1, 0x10F1, 2, ptr)",
        "clGetImageRequirementsInfoEXT(context1, NULL, 0x4, {0x10B5 0x10DE}, {0x10F1 2x3x0 array 0 pitch 0 0 NULL}, 0x12B2, 8, ptr)");
  }

  @Test
  void aPipeKnowsItsPackets() {
    try (Pipe pipe = context.createPipe(MemFlags.HOST_NO_ACCESS, 16, 32)) {
      assertEquals(List.of(16, 32), List.of(pipe.packetSize(), pipe.maxPackets()));
    }
    called(
        "clCreatePipe(context1, 0x200, 16, 32, NULL)",
        "clGetPipeInfo(mem1, 0x1120, 4, ptr)",
        "clGetPipeInfo(mem1, 0x1121, 4, ptr)",
        "clReleaseMemObject(mem1)");
  }

  @Test
  void aBufferOfOpenGlKnowsItsName() {
    try (Buffer shared = context.createFromGLBuffer(MemFlags.WRITE_ONLY, 7)) {
      assertEquals(new Memory.GlObject(GlObjectType.BUFFER, 7), shared.glObject());
      called("clCreateFromGLBuffer(context1, 0x2, 7)", "clGetGLObjectInfo(mem1)");
    }
  }
}
