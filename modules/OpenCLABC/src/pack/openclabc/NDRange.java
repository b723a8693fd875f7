package pack.openclabc;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The work-items of a kernel launch, in one to three dimensions. It is immutable. */
public final class NDRange {
  final long[] global;
  final long @Nullable [] local;
  final long @Nullable [] offset;

  private NDRange(long[] global, long @Nullable [] local, long @Nullable [] offset) {
    this.global = global;
    this.local = local;
    this.offset = offset;
  }

  /**
   * {@return a range from 0, in work-groups of the driver's choice}
   *
   * @param sizes the number of work-items in each dimension, at least 1
   */
  public static NDRange of(long... sizes) {
    if (sizes.length < 1 || sizes.length > 3) {
      throw new IllegalArgumentException("A range has 1 to 3 dimensions, not " + sizes.length);
    }
    return new NDRange(checked("size", sizes, sizes.length, 1), null, null);
  }

  /**
   * {@return this range in work-groups of a given size}
   *
   * @param sizes one for each dimension; each divides the size of the range
   */
  public NDRange inGroupsOf(long... sizes) {
    long[] groups = checked("group size", sizes, global.length, 1);
    for (int i = 0; i < groups.length; i++) {
      if (global[i] % groups[i] != 0) {
        throw new IllegalArgumentException(
            "Groups of " + text(groups) + " do not divide a range of " + text(global));
      }
    }
    return new NDRange(global, groups, offset);
  }

  /**
   * {@return this range, moved to begin at other global ids}
   *
   * @param ids the first in each dimension
   */
  public NDRange from(long... ids) {
    return new NDRange(global, local, checked("offset", ids, global.length, 0));
  }

  @Override
  public String toString() {
    return text(global)
        + (local == null ? "" : " in groups of " + text(local))
        + (offset == null ? "" : " from " + Arrays.toString(offset));
  }

  private static long[] checked(String what, long[] values, int dimensions, long least) {
    long[] copy = values.clone();
    if (copy.length != dimensions || LongStream.of(copy).anyMatch(value -> value < least)) {
      throw new IllegalArgumentException(
          "The %s needs a number from %s up in each of %s dimensions, not %s"
              .formatted(what, least, dimensions, Arrays.toString(copy)));
    }
    return copy;
  }

  private static String text(long[] sizes) {
    return LongStream.of(sizes).mapToObj(Long::toString).collect(Collectors.joining("x"));
  }
}
