package pack.openclabc;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a queue can {@linkplain CLQueue#waitFor wait for}: one signal of a {@link Marker}, several,
 * or any combination of these with "and" and "or". A wait takes all the signals it needs at once,
 * and no others.
 */
public sealed class Signals permits Marker {
  private static final int MAX_DEPTH = 100;

  /** The form of a combination. */
  sealed interface Shape {}

  record Count(Marker marker, int times) implements Shape {}

  record Group(boolean all, List<Shape> members, int depth) implements Shape {}

  /** Null in a marker, which stands for one signal of itself. */
  private final @Nullable Shape shape;

  Signals(@Nullable Shape shape) {
    this.shape = shape;
  }

  /**
   * {@return a wait for all of several}
   *
   * @param members at least one; a marker that is there twice needs two signals
   * @throws IllegalArgumentException if "and" and "or" would alternate more than 100 levels deep
   */
  public static Signals all(List<? extends Signals> members) {
    return group(true, members);
  }

  /**
   * {@return a wait for any one of several}
   *
   * @param members at least one; of those that are ready, the first is taken
   * @throws IllegalArgumentException if "and" and "or" would alternate more than 100 levels deep
   */
  public static Signals any(List<? extends Signals> members) {
    return group(false, members);
  }

  /**
   * {@return a wait for both these signals and others}
   *
   * @param other the others
   */
  public final Signals and(Signals other) {
    return all(List.of(this, other));
  }

  /**
   * {@return a wait for either these signals or others}
   *
   * @param other the others
   */
  public final Signals or(Signals other) {
    return any(List.of(this, other));
  }

  /** {@return the combination as text, such as {@code (a x2 and b) or c}} */
  @Override
  public String toString() {
    return text(shape(), false);
  }

  final Shape shape() {
    return shape == null ? new Count((Marker) this, 1) : shape;
  }

  final Stream<Marker> markers() {
    return markers(shape());
  }

  private static Stream<Marker> markers(Shape shape) {
    return switch (shape) {
      case Count count -> Stream.of(count.marker());
      case Group group -> group.members().stream().flatMap(Signals::markers);
    };
  }

  private static Signals group(boolean all, List<? extends Signals> members) {
    if (members.isEmpty()) {
      throw new IllegalArgumentException("A wait needs at least one marker");
    }
    var flat = new ArrayList<Shape>();
    int depth = 1;
    for (Signals member : members) {
      Shape shape = member.shape();
      if (shape instanceof Group group && group.all() == all) {
        flat.addAll(group.members());
        depth = Math.max(depth, group.depth());
      } else {
        flat.add(shape);
        depth = Math.max(depth, shape instanceof Group inner ? inner.depth() + 1 : 1);
      }
    }
    if (depth > MAX_DEPTH) {
      throw new IllegalArgumentException("A wait is nested more than " + MAX_DEPTH + " deep");
    }
    return new Signals(new Group(all, List.copyOf(flat), depth));
  }

  private static String text(Shape shape, boolean nested) {
    return switch (shape) {
      case Count(var marker, int times) -> times == 1 ? marker.name() : marker + " x" + times;
      case Group group -> {
        var text = new StringJoiner(group.all() ? " and " : " or ");
        group.members().forEach(member -> text.add(text(member, true)));
        yield nested ? "(" + text + ")" : text.toString();
      }
    };
  }
}
