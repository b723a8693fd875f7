import java.util.Arrays;
import pack.opencl.typed.AddressingMode;
import pack.opencl.typed.ChannelOrder;
import pack.opencl.typed.ChannelType;
import pack.opencl.typed.FilterMode;
import pack.opencl.typed.ImageFormat;
import pack.openclabc.CLContext;
import pack.openclabc.CLImage;
import pack.openclabc.CLKernel;
import pack.openclabc.CLProgram;
import pack.openclabc.CLSampler;

/** Blurs an image with a sampler that repeats the pixels at its edge. */
public class ImageBlur {
  // region blur
  static final String SOURCE =
      """
      kernel void blur(read_only image2d_t from, sampler_t edge, write_only image2d_t to) {
        int2 at = (int2) (get_global_id(0), get_global_id(1));
        float4 sum = 0;
        for (int y = -1; y <= 1; y++) {
          for (int x = -1; x <= 1; x++) sum += read_imagef(from, edge, at + (int2) (x, y));
        }
        write_imagef(to, at, sum / 9);
      }
      """;

  static int[] blur(CLContext context, int[] pixels, int width, int height) {
    var rgba = new ImageFormat(ChannelOrder.RGBA, ChannelType.UNORM_INT8);
    CLImage<int[]> sharp = CLImage.of(context, pixels, rgba, width, height);
    CLImage<int[]> soft = CLImage.allocate(context, int[].class, rgba, width, height);
    CLSampler edge =
        CLSampler.create(context, false, AddressingMode.CLAMP_TO_EDGE, FilterMode.NEAREST);
    CLKernel blur = CLProgram.build(context, SOURCE).kernel("blur");

    return blur.launch(soft.range(), sharp, edge, soft).then(soft.read()).invoke();
  }

  // endregion

  void main() {
    try (CLContext context = CLContext.create()) {
      int[] dot = new int[4 * 3];
      dot[0] = 0x5A5A5A5A;
      int[] blurred = blur(context, dot, 4, 3);
      for (int y = 0; y < 3; y++) {
        IO.println(
            Arrays.stream(blurred, 4 * y, 4 * y + 4).mapToObj(pixel -> pixel & 0xFF).toList());
      }
    }
  }
}
