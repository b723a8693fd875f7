package toy;

/** Sums. */
public interface Toy {
  /** Adds. */
  static int add(int a, int b) {
    return a + b;
  }
}
