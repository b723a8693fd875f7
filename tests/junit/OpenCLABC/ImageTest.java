import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.junit.jupiter.api.Test;
import pack.opencl.typed.AddressingMode;
import pack.opencl.typed.ChannelOrder;
import pack.opencl.typed.ChannelType;
import pack.opencl.typed.FilterMode;
import pack.opencl.typed.ImageFormat;
import pack.openclabc.CLImage;
import pack.openclabc.CLKernel;
import pack.openclabc.CLProgram;
import pack.openclabc.CLQueue;
import pack.openclabc.CLSampler;
import pack.openclabc.NDRange;

class ImageTest extends DeviceCase {
  private static final ImageFormat BYTES =
      new ImageFormat(ChannelOrder.RGBA, ChannelType.UNSIGNED_INT8);
  private static final ImageFormat REALS = new ImageFormat(ChannelOrder.RGBA, ChannelType.FLOAT);

  ImageTest() {
    assumeTrue(DEVICE.imageSupport(), "no images");
  }

  @Test
  void partsAreWrittenAndRead() {
    try (CLImage<int[]> image = CLImage.of(CONTEXT, new int[] {1, 2, 3, 4, 5, 6}, BYTES, 3, 2)) {
      image.write(NDRange.of(1, 2).from(2, 0), new int[] {7, 8}).invoke();
      assertArrayEquals(new int[] {1, 2, 7, 4, 5, 8}, image.read().invoke());
      assertArrayEquals(new int[] {5, 8}, image.read(NDRange.of(2, 1).from(1, 1)).invoke());
    }
  }

  @Test
  void aColourIsFilledInAndCopied() {
    try (CLImage<float[]> first = CLImage.allocate(CONTEXT, float[].class, REALS, 1, 1);
        CLImage<float[]> second = CLImage.allocate(CONTEXT, float[].class, REALS, 1, 1);
        CLImage<byte[]> whole = CLImage.allocate(CONTEXT, byte[].class, BYTES, 1, 1)) {
      assertArrayEquals(
          new float[] {0.5f, 0, 1, 2},
          first.fill(0.5, 0, 1, 2).then(first.copyTo(second)).then(second.read()).invoke());
      assertArrayEquals(
          new byte[] {1, 2, 3, -1}, whole.fill(1, 2, 3, 255).then(whole.read()).invoke());
      assertRefused(
          IllegalArgumentException.class, "cannot hold 0.5", () -> whole.fill(0.5, 0, 0, 0));
    }
  }

  @Test
  void whatDoesNotFitIsRefusedWhenTheQueueIsBuilt() {
    Class<IllegalArgumentException> bad = IllegalArgumentException.class;
    assertRefused(
        bad, "float[] holds neither", () -> CLImage.allocate(CONTEXT, float[].class, BYTES, 2, 2));
    CLImage<byte[]> image = CLImage.allocate(CONTEXT, byte[].class, BYTES, 2, 2);
    assertRefused(bad, "takes 16 elements, not 15", () -> image.write(new byte[15]));
    assertRefused(
        IndexOutOfBoundsException.class,
        "is outside",
        () -> image.read(NDRange.of(2, 2).from(1, 0)));
    image.close();
    assertRefused(IllegalStateException.class, "is closed", image::read);
  }

  @Test
  void aKernelsImagesAndSamplersAreChecked() {
    try (CLProgram program =
            CLProgram.build(CONTEXT, "kernel void f(read_only image2d_t i, sampler_t s) {}");
        CLImage<int[]> flat = CLImage.allocate(CONTEXT, int[].class, BYTES, 2, 2);
        CLImage<int[]> line = CLImage.allocate(CONTEXT, int[].class, BYTES, 2);
        CLSampler sampler =
            CLSampler.create(CONTEXT, false, AddressingMode.CLAMP, FilterMode.NEAREST)) {
      CLKernel kernel = program.kernel("f");
      Class<IllegalArgumentException> bad = IllegalArgumentException.class;
      assertRefused(
          bad, "takes a 2D CLImage, not CLImage[2 ", () -> kernel.launch(1, line, sampler));
      assertRefused(bad, "takes a CLSampler, not the Integer 0", () -> kernel.launch(1, flat, 0));
      CLQueue<Void> launch = kernel.launch(1, flat, sampler);
      flat.close();
      assertContains(errors(launch).getFirst().getMessage(), "image2d_t i) of kernel f is closed");
    }
  }
}
