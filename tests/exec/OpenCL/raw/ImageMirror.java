import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static pack.opencl.CL.*;

import pack.opencl.cl_image_desc;
import pack.opencl.cl_image_format;

static final String SOURCE =
    """
    constant sampler_t exact =
        CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

    kernel void mirror(read_only image2d_t from, write_only image2d_t to) {
      int x = get_global_id(0), y = get_global_id(1);
      uint4 pixel = read_imageui(from, exact, (int2) (get_image_width(from) - 1 - x, y));
      write_imageui(to, (int2) (x, y), pixel);
    }
    """;

void main() {
  MemorySegment format =
      cl_image_format
          .allocate(Rig.ARENA)
          .image_channel_order(CL_RGBA)
          .image_channel_data_type(CL_UNSIGNED_INT8)
          .segment();
  MemorySegment shape =
      cl_image_desc
          .allocate(Rig.ARENA)
          .image_type(CL_MEM_OBJECT_IMAGE2D)
          .image_width(3)
          .image_height(2)
          .segment();
  MemorySegment pixels = Rig.ints(0x11, 0x2200, 0x330000, 0x44, 0x5500, 0x66000000);
  try (var rig = new Rig()) {
    long given = CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR;
    MemorySegment from =
        rig.memory(e -> clCreateImage(rig.context, given, format, shape, pixels, e));
    MemorySegment to =
        rig.memory(e -> clCreateImage(rig.context, CL_MEM_WRITE_ONLY, format, shape, NULL, e));
    var stored =
        cl_image_format.of(Rig.value((n, v, r) -> clGetImageInfo(to, CL_IMAGE_FORMAT, n, v, r)));
    IO.println("RGBA: " + (stored.image_channel_order() == CL_RGBA));

    rig.run(rig.kernel(rig.program(SOURCE), "mirror"), new long[] {3, 2}, from, to);
    MemorySegment origin = Rig.sizes(0, 0, 0);
    MemorySegment extent = Rig.sizes(3, 2, 1);
    Rig.check(
        clEnqueueReadImage(rig.queue, to, CL_TRUE, origin, extent, 0, 0, pixels, 0, NULL, NULL));
    IO.println(Arrays.stream(pixels.toArray(JAVA_INT)).mapToObj(Integer::toHexString).toList());
  }
}
