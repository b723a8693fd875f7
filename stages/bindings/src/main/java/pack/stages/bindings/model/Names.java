package pack.stages.bindings.model;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What one {@code <require>} or {@code <remove>} lists, each name once.
 *
 * @param api the only API that it applies to, or empty
 * @param profile the only profile that it applies to, or empty
 */
public record Names(
    String api,
    String profile,
    List<String> commands,
    List<String> enumerants,
    List<String> types) {
  /** Its commands, then its enumerants. */
  public Stream<String> items() {
    return Stream.concat(commands.stream(), enumerants.stream());
  }

  /** The items of those lists that apply to an API, and to all profiles or to a wanted one. */
  public static Stream<String> of(List<Names> lists, String api, Predicate<String> wanted) {
    return lists.stream()
        .filter(list -> list.api.isEmpty() || list.api.equals(api))
        .filter(list -> list.profile.isEmpty() || wanted.test(list.profile))
        .flatMap(Names::items);
  }
}
