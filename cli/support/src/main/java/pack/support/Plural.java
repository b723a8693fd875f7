package pack.support;

/** Counts things in messages. */
public final class Plural {
  private Plural() {}

  /** Such as {@code 1 page} or {@code 2 pages}. */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
