package pack.opencl.typed;

/** Turns error codes into exceptions. */
final class Errors {
  private Errors() {}

  static void check(String function, int status) {
    if (status != 0) {
      throw new CLException(function, new ErrorCode(status));
    }
  }

  static void check(String function, String query, int status) {
    if (status != 0) {
      throw new CLException(function, new ErrorCode(status), " for ".concat(query));
    }
  }
}
