package pack.openclabc;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import pack.opencl.CL;
import pack.opencl.typed.CLException;
import pack.opencl.typed.ChannelType;
import pack.opencl.typed.Device;
import pack.opencl.typed.Image;
import pack.opencl.typed.ImageDesc;
import pack.opencl.typed.ImageFormat;
import pack.opencl.typed.MemFlags;
import pack.openclabc.Transfers.HostSide;

/**
 * Pixels of one format on the devices of a context, in one to three dimensions. In a Java array
 * they lie row after row with no gaps. A part of an image is named by an {@link NDRange}, such as
 * {@code NDRange.of(16, 16).from(x, y)}; one that is outside the image is an {@link
 * IndexOutOfBoundsException} when the queue is built.
 *
 * @param <A> the Java array that it mirrors. An element is one channel, such as {@code byte[]} for
 *     {@code UNORM_INT8} and {@code float[]} for {@code FLOAT}, or a whole pixel of integer
 *     channels, such as {@code int[]} for four bytes.
 */
public final class CLImage<A> implements AutoCloseable {
  final Image image;
  final Lifetime lifetime;

  private final CLContext context;
  private final Class<A> type;
  private final Element element;
  private final ImageFormat format;
  private final NDRange range;
  private final long pixelBytes;

  private CLImage(
      CLContext context, Class<A> type, ImageFormat format, NDRange range, Image image) {
    this.context = context;
    this.type = type;
    this.format = format;
    this.range = range;
    this.image = image;
    try {
      element = Element.ofArray(type);
      pixelBytes = image.elementSize();
      checkElement();
    } catch (RuntimeException e) {
      context.driver.run(image::close);
      throw e;
    }
    lifetime = new Lifetime(this, () -> context.driver.run(image::close));
    context.owned.add(this, this::close);
  }

  /**
   * {@return a new image, with undefined contents}
   *
   * @param <A> the Java array type
   * @param context its context
   * @param type such as {@code byte[].class}
   * @param format the order and the type of its channels
   * @param size its width, then its height and its depth if it has them
   * @throws UnsupportedOperationException if no device of the context has images
   * @throws CLException if the devices do not have this format or size
   */
  public static <A> CLImage<A> allocate(
      CLContext context, Class<A> type, ImageFormat format, long... size) {
    NDRange range = NDRange.of(size);
    long[] sides = range.global;
    ImageDesc shape =
        switch (sides.length) {
          case 1 -> ImageDesc.image1d(sides[0]);
          case 2 -> ImageDesc.image2d(sides[0], sides[1]);
          default -> ImageDesc.image3d(sides[0], sides[1], sides[2]);
        };
    return context.make(c -> {
      if (c.devices().stream().noneMatch(Device::imageSupport)) {
        throw new UnsupportedOperationException(context + " has no images");
      }
      return new CLImage<>(
          context, type, format, range, c.createImage(MemFlags.READ_WRITE, format, shape));
    });
  }

  /**
   * {@return a new image that holds a copy of a Java array}
   *
   * @param <A> the Java array type
   * @param context its context
   * @param pixels exactly as many as it has
   * @param format the order and the type of its channels
   * @param size its width, then its height and its depth if it has them
   */
  public static <A> CLImage<A> of(CLContext context, A pixels, ImageFormat format, long... size) {
    CLImage<A> image = allocate(context, HostArray.typeOf(pixels), format, size);
    try {
      image.write(pixels).invoke();
      return image;
    } catch (RuntimeException e) {
      image.close();
      throw e;
    }
  }

  /** {@return its context} */
  public CLContext context() {
    return context;
  }

  /** {@return the order and the type of its channels} */
  public ImageFormat format() {
    return format;
  }

  /** {@return its width in pixels} */
  public long width() {
    return range.global[0];
  }

  /** {@return its height in pixels, which is 1 for one dimension} */
  public long height() {
    return padded(range.global, 1)[1];
  }

  /** {@return its depth in pixels, which is 1 for fewer than three dimensions} */
  public long depth() {
    return padded(range.global, 1)[2];
  }

  /** {@return one work-item for each pixel, to launch a kernel over} */
  public NDRange range() {
    return range;
  }

  /**
   * {@return a queue that replaces all pixels} The data is copied each time the step is reached.
   *
   * @param pixels exactly as many as it has
   */
  public CLQueue<@Nullable Void> write(A pixels) {
    return write(range, pixels);
  }

  /**
   * {@return a queue that runs another and replaces all pixels with its result}
   *
   * @param pixels gives exactly as many as it has
   */
  public CLQueue<@Nullable Void> write(CLQueue<? extends A> pixels) {
    return Transfers.write(() -> "write " + this, side(range), pixels, data -> host(range, data));
  }

  /**
   * {@return a queue that replaces some pixels} The data is copied each time the step is reached.
   *
   * @param part where they go
   * @param pixels exactly as many as the part has
   */
  public CLQueue<@Nullable Void> write(NDRange part, A pixels) {
    Transfers.DeviceSide side = side(part);
    HostSide host = host(part, pixels);
    return Transfers.write(() -> "write " + label(part), side, CLQueue.constant(pixels), _ -> host);
  }

  /** {@return a queue that reads all pixels into a new Java array} */
  public CLQueue<A> read() {
    return read(range);
  }

  /**
   * {@return a queue that reads some pixels into a new Java array}
   *
   * @param part which
   */
  public CLQueue<A> read(NDRange part) {
    Transfers.DeviceSide side = side(part);
    int length = Math.toIntExact(length(part));
    return Transfers.read(
        () -> "read " + label(part), side, () -> host(part, element.newArray(length)));
  }

  /**
   * {@return a queue that reads all pixels into a given Java array, and gives that array}
   *
   * @param target with room for exactly as many as it has
   */
  public CLQueue<A> readInto(A target) {
    HostSide host = host(range, target);
    return Transfers.read(() -> "read " + this, side(range), () -> host);
  }

  /**
   * {@return a queue that sets all pixels to one colour} The numbers are what a kernel would write:
   * whole ones for a format of integers, and from 0 to 1 for a normalised one.
   *
   * @param red the first channel
   * @param green the second
   * @param blue the third
   * @param alpha the fourth
   */
  public CLQueue<@Nullable Void> fill(double red, double green, double blue, double alpha) {
    double[] colour = {red, green, blue, alpha};
    float[] reals = new float[colour.length];
    int[] wholes = new int[colour.length];
    for (int i = 0; i < colour.length; i++) {
      reals[i] = (float) colour[i];
      wholes[i] = (int) (long) colour[i];
      if (hasWholeChannels() && Math.rint(colour[i]) != colour[i]) {
        throw new IllegalArgumentException(this + " cannot hold " + colour[i]);
      }
    }
    long[] origin = new long[3];
    long[] region = padded(range.global, 1);
    return Transfers.step(
        () -> "fill " + this + " with " + Arrays.toString(colour),
        context,
        List.of(lifetime),
        (queue, after) ->
            hasWholeChannels()
                ? queue.enqueueFillImage(image, wholes, origin, region, after)
                : queue.enqueueFillImage(image, reals, origin, region, after));
  }

  /**
   * {@return a queue that copies all pixels to the start of another image, on the device}
   *
   * @param target of the same context and format, and at least as large
   */
  public CLQueue<@Nullable Void> copyTo(CLImage<A> target) {
    if (target == this || target.context != context || !target.format.equals(format)) {
      throw new IllegalArgumentException(
          "%s can be copied only to another image of its context and format, not to %s"
              .formatted(this, target));
    }
    target.check(range);
    long[] origin = new long[3];
    return Transfers.step(
        () -> "copy " + this + " to " + target,
        context,
        List.of(lifetime, target.lifetime),
        (queue, after) ->
            queue.enqueueCopyImage(
                image, target.image, origin, origin, padded(range.global, 1), after));
  }

  /** {@return the image in the typed bindings, which stays this object's to close} */
  public Image handle() {
    lifetime.checkOpen();
    return image;
  }

  /** {@return whether it was closed, by itself or with its context} */
  public boolean isClosed() {
    return lifetime.isClosed();
  }

  /**
   * Releases it. Commands that are already enqueued finish; later ones fail with an {@link
   * IllegalStateException}. Closing twice does nothing.
   */
  @Override
  public void close() {
    lifetime.close();
    context.owned.remove(this);
  }

  @Override
  public String toString() {
    return "CLImage[" + range + " " + format.order() + " " + format.type() + "]";
  }

  /** The type of a kernel's parameter for it. */
  String deviceType() {
    return "image" + range.global.length + "d_t";
  }

  private Transfers.DeviceSide side(NDRange part) {
    check(part);
    long[] origin = padded(part.offset, 0);
    long[] region = padded(part.global, 1);
    return new Transfers.DeviceSide(
        context,
        lifetime,
        (queue, host, after) -> queue.enqueueWriteImage(image, origin, region, 0, 0, host, after),
        (queue, host, after) -> queue.enqueueReadImage(image, origin, region, 0, 0, host, after));
  }

  private HostSide host(NDRange part, Object pixels) {
    int length = Array.getLength(type.cast(pixels));
    if (length != length(part)) {
      throw new IllegalArgumentException(
          label(part) + " takes " + length(part) + " elements, not " + length);
    }
    return HostSide.ofArray(pixels);
  }

  private long length(NDRange part) {
    return LongStream.of(part.global).reduce(pixelBytes / element.bytes, Math::multiplyExact);
  }

  private String label(NDRange part) {
    return part.equals(range) ? toString() : this + " [" + part + "]";
  }

  private void check(NDRange part) {
    long[] origin = padded(part.offset, 0);
    long[] region = padded(part.global, 1);
    long[] whole = padded(range.global, 1);
    for (int i = 0; i < whole.length; i++) {
      if (origin[i] > whole[i] - region[i]) {
        throw new IndexOutOfBoundsException("The part " + part + " is outside " + this);
      }
    }
  }

  private void checkElement() {
    long channelBytes =
        switch (format.type().value()) {
          case CL.CL_SNORM_INT8, CL.CL_UNORM_INT8, CL.CL_SIGNED_INT8, CL.CL_UNSIGNED_INT8 -> 1;
          case CL.CL_SNORM_INT16,
              CL.CL_UNORM_INT16,
              CL.CL_SIGNED_INT16,
              CL.CL_UNSIGNED_INT16,
              CL.CL_HALF_FLOAT ->
              2;
          case CL.CL_SIGNED_INT32, CL.CL_UNSIGNED_INT32, CL.CL_FLOAT -> 4;
          default -> pixelBytes;
        };
    boolean fits =
        format.type().equals(ChannelType.FLOAT)
            ? element == Element.FLOAT
            : element != Element.FLOAT
                && element != Element.DOUBLE
                && (element.bytes == channelBytes || element.bytes == pixelBytes);
    if (!fits) {
      throw new IllegalArgumentException(
          "A " + element + "[] holds neither the channels nor the pixels of " + this);
    }
  }

  private boolean hasWholeChannels() {
    int channel = format.type().value();
    return channel >= CL.CL_SIGNED_INT8 && channel <= CL.CL_UNSIGNED_INT32;
  }

  /** Three numbers, as OpenCL takes them for any image. */
  private static long[] padded(long @Nullable [] values, long rest) {
    long[] three = {rest, rest, rest};
    if (values != null) {
      System.arraycopy(values, 0, three, 0, values.length);
    }
    return three;
  }
}
