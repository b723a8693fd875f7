package pack.stages.opencl.platform;

import java.util.List;
import java.util.stream.Collectors;

/** What a platform or a device said to one query. */
public sealed interface Answer {
  /** The value as text; empty if there is none. */
  default String text() {
    return "";
  }

  /** A string. */
  record Text(String text) implements Answer {}

  /** An unsigned number. */
  record Count(long value) implements Answer {
    @Override
    public String text() {
      return Long.toUnsignedString(value);
    }
  }

  /** A {@code cl_bool}. */
  record Truth(boolean value) implements Answer {
    @Override
    public String text() {
      return value ? "CL_TRUE" : "CL_FALSE";
    }
  }

  /** A constant, a version, a UUID or an address, in its usual spelling. */
  record Word(String text) implements Answer {}

  /** The names of the bits that are set. */
  record Bits(List<String> names) implements Answer {
    @Override
    public String text() {
      return names.isEmpty() ? "0" : String.join(" | ", names);
    }
  }

  /** An array. */
  record Items(List<Answer> items) implements Answer {
    @Override
    public String text() {
      return items.stream().map(Answer::text).collect(Collectors.joining(", ", "[", "]"));
    }
  }

  /** The query was not made, since the version and the extensions lack it. */
  record Skipped() implements Answer {}

  /** The driver gave an error, or a value of the wrong size. */
  record Failed(String reason) implements Answer {}
}
