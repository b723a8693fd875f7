package pack.dummy.typed;

/** Turns error codes into exceptions. Every typed layer brings its own. */
final class Errors {
  private Errors() {}

  static void check(String function, int status) {
    if (status != 0) {
      throw new IllegalStateException(function + " failed with " + new ErrorCode(status));
    }
  }

  static void check(String function, String query, int status) {
    check(function + " for " + query, status);
  }
}
