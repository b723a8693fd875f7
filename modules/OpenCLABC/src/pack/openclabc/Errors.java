package pack.openclabc;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Joins lists of errors. One error may come by several ways, and is still one error. */
final class Errors {
  private Errors() {}

  static List<Throwable> union(List<Throwable> first, List<Throwable> second) {
    if (first.isEmpty() || second.isEmpty()) {
      return first.isEmpty() ? second : first;
    }
    return distinct(Stream.concat(first.stream(), second.stream()));
  }

  static List<Throwable> distinct(Stream<Throwable> errors) {
    Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    return errors.filter(seen::add).toList();
  }
}
