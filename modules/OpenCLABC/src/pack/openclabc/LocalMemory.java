package pack.openclabc;

/**
 * The argument for a {@code local} pointer: memory that each work-group gets for itself.
 *
 * @param bytes its size
 */
public record LocalMemory(long bytes) {
  /**
   * Checks the size.
   *
   * @param bytes at least 1
   */
  public LocalMemory {
    if (bytes < 1) {
      throw new IllegalArgumentException("Local memory needs at least 1 byte, not " + bytes);
    }
  }

  /**
   * {@return local memory for a number of elements}
   *
   * @param type such as {@code float[].class}
   * @param length at least 1
   */
  public static LocalMemory of(Class<?> type, int length) {
    return new LocalMemory((long) length * Element.ofArray(type).bytes);
  }

  @Override
  public String toString() {
    return "LocalMemory[" + bytes + " bytes]";
  }
}
