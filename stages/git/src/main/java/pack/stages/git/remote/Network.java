package pack.stages.git.remote;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * What all the fetches of a run share.
 *
 * @param tokens for each host, the variable of {@code environment} that holds its token
 * @param progress takes a line about each retry
 */
public record Network(
    Map<String, String> environment,
    Map<String, String> tokens,
    Duration timeout,
    int retries,
    Consumer<String> progress) {

  /** The first of these variables that is set and not empty. */
  Optional<String> variable(String... names) {
    return Stream.of(names)
        .map(name -> environment.getOrDefault(name, ""))
        .filter(value -> !value.isEmpty())
        .findFirst();
  }

  @Override
  public String toString() {
    return "Network";
  }
}
