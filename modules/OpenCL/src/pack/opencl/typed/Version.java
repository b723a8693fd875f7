package pack.opencl.typed;

/**
 * A version number, packed as OpenCL packs it.
 *
 * @param value 10 bits of major, 10 of minor and 12 of patch
 */
public record Version(int value) implements Comparable<Version> {
  /**
   * {@return a version of these parts}
   *
   * @param major Up to 1023.
   * @param minor Up to 1023.
   * @param patch Up to 4095.
   * @throws IllegalArgumentException if a part does not fit its bits
   */
  public static Version of(int major, int minor, int patch) {
    if ((major | minor) >>> 10 != 0 || patch >>> 12 != 0) {
      throw new IllegalArgumentException(major + "." + minor + "." + patch + " is no version");
    }
    return new Version(major << 22 | minor << 12 | patch);
  }

  /** {@return 3 for 3.0.1} */
  public int major() {
    return value >>> 22;
  }

  /** {@return 0 for 3.0.1} */
  public int minor() {
    return value >>> 12 & 0x3FF;
  }

  /** {@return 1 for 3.0.1} */
  public int patch() {
    return value & 0xFFF;
  }

  @Override
  public int compareTo(Version other) {
    return Integer.compareUnsigned(value, other.value);
  }

  @Override
  public String toString() {
    return major() + "." + minor() + "." + patch();
  }
}
