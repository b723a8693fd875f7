package pack.stages.bindings.source;

import java.util.HashSet;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** Hands out Java names that are legal and distinct, by adding underscores where they are not. */
public final class Scope {
  /** What {@link SourceVersion} allows but generated code cannot use as a name of its own. */
  private static final Set<String> RESERVED =
      Set.of(
          """
          var yield record sealed permits java clone equals finalize getClass hashCode notify \
          notifyAll toString wait Object String Override Throwable Float Double Long Integer Byte \
          Short Math List Arena MemorySegment MemoryLayout ValueLayout GroupLayout SegmentAllocator \
          MethodHandle FunctionalInterface SuppressWarnings System Thread Class Error RuntimeException\
          """
              .split(" "));

  private final Set<String> shared;
  private final Set<String> taken = new HashSet<>();

  /** A scope in which these names are in use already. */
  public Scope(Set<String> inUse) {
    shared = inUse;
  }

  public String claim(String wanted) {
    String name = wanted;
    while (!isFree(name)) {
      name += "_";
    }
    taken.add(name);
    return name;
  }

  public boolean isFree(String name) {
    return !(SourceVersion.isKeyword(name)
        || RESERVED.contains(name)
        || shared.contains(name)
        || taken.contains(name));
  }
}
