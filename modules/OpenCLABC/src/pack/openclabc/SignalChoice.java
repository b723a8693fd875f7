package pack.openclabc;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import pack.openclabc.Signals.Count;
import pack.openclabc.Signals.Group;
import pack.openclabc.Signals.Shape;

/**
 * Finds which signals a wait takes. It has to backtrack: with one signal each of a and b, {@code (a
 * or b) and a} is met only by spending b on the "or".
 */
final class SignalChoice {
  private SignalChoice() {}

  /** What is still to be met. Tails are shared, so identity tells equal goals. */
  private static final class Goals {
    final Shape first;
    final @Nullable Goals rest;

    Goals(Shape first, @Nullable Goals rest) {
      this.first = first;
      this.rest = rest;
    }
  }

  private record Attempt(@Nullable Goals goals, Map<Marker, Long> taken) {}

  /** How many signals of each marker meet the shape, preferring earlier alternatives. */
  static Optional<Map<Marker, Long>> find(Shape shape, ToLongFunction<Marker> available) {
    if (!plausible(shape, available)) {
      return Optional.empty();
    }
    var open = new ArrayDeque<>(List.of(new Attempt(new Goals(shape, null), Map.of())));
    var seen = new HashSet<Attempt>();
    while (!open.isEmpty()) {
      Attempt attempt = open.pop();
      Goals goals = attempt.goals();
      if (goals == null) {
        return Optional.of(attempt.taken());
      }
      if (!seen.add(attempt)) {
        continue;
      }
      Goals rest = goals.rest;
      switch (goals.first) {
        case Count(var marker, int times) -> {
          var taken = new LinkedHashMap<>(attempt.taken());
          if (taken.merge(marker, (long) times, Long::sum) <= available.applyAsLong(marker)) {
            open.push(new Attempt(rest, taken));
          }
        }
        case Group group when group.all() -> {
          for (Shape member : group.members().reversed()) {
            rest = new Goals(member, rest);
          }
          open.push(new Attempt(rest, attempt.taken()));
        }
        case Group group -> {
          for (Shape member : group.members().reversed()) {
            if (plausible(member, available)) {
              open.push(new Attempt(new Goals(member, rest), attempt.taken()));
            }
          }
        }
      }
    }
    return Optional.empty();
  }

  /** Whether the shape could be met if its members did not compete for signals. */
  private static boolean plausible(Shape shape, ToLongFunction<Marker> available) {
    return switch (shape) {
      case Count(var marker, int times) -> times <= available.applyAsLong(marker);
      case Group group when group.all() ->
          group.members().stream().allMatch(member -> plausible(member, available));
      case Group group -> group.members().stream().anyMatch(member -> plausible(member, available));
    };
  }
}
