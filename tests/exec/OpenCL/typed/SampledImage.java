import pack.opencl.typed.AddressingMode;
import pack.opencl.typed.Buffer;
import pack.opencl.typed.ChannelOrder;
import pack.opencl.typed.ChannelType;
import pack.opencl.typed.FilterMode;
import pack.opencl.typed.Image;
import pack.opencl.typed.ImageDesc;
import pack.opencl.typed.ImageFormat;
import pack.opencl.typed.Kernel;
import pack.opencl.typed.MemFlags;
import pack.opencl.typed.Program;
import pack.opencl.typed.Sampler;

static final String SOURCE =
    """
    kernel void row(read_only image2d_t image, sampler_t sampler, global float* reds) {
      int i = get_global_id(0);
      reds[i] = read_imagef(image, sampler, (int2) (i - 1, 1)).x;
    }
    """;

void main() {
  var format = new ImageFormat(ChannelOrder.RGBA, ChannelType.FLOAT);
  ImageDesc shape = ImageDesc.image2d(2, 2);
  float[] pixels = {1, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 4, 0, 0, 0};
  float[] reds = new float[4];
  try (var rig = new TypedRig();
      Image image = rig.context.createImage(MemFlags.READ_ONLY, format, shape, pixels);
      Sampler sampler =
          rig.context.createSampler(false, AddressingMode.CLAMP_TO_EDGE, FilterMode.NEAREST);
      Buffer out = rig.context.createBuffer(MemFlags.WRITE_ONLY, reds);
      Program program = rig.context.buildProgram(SOURCE);
      Kernel row = program.createKernel("row")) {
    IO.println(image.format() + ", " + image.elementSize() + " bytes a pixel");
    rig.queue.launch(row.setArgs(image, sampler, out), reds.length);
    rig.queue.readBuffer(out, 0, reds);
    IO.println(sampler.addressingMode() + " " + Arrays.toString(reds));
    TypedRig.refused(
        "a short array",
        () -> rig.queue.readImage(image, new long[3], shape.region(), 0, 0, new float[15]));
  }
}
