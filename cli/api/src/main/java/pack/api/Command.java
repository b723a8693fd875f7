package pack.api;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A process to start.
 *
 * @param argv the program, found on its own PATH unless it has a slash, and the arguments
 * @param env variables to set on top of pack's own environment
 * @param unset variables to take out of it
 * @param stdout a file to write it to; by default the lines go to the step's log
 * @param stderr likewise; it may be the same file
 */
public record Command(
    List<String> argv,
    Path dir,
    Map<String, String> env,
    Set<String> unset,
    Optional<Path> stdout,
    Optional<Path> stderr) {
  public static Command of(List<String> argv, Path dir) {
    return new Command(
        List.copyOf(argv), dir, Map.of(), Set.of(), Optional.empty(), Optional.empty());
  }

  public Command withEnv(Map<String, String> more) {
    var all = new LinkedHashMap<>(env);
    all.putAll(more);
    return new Command(argv, dir, all, unset, stdout, stderr);
  }

  public Command withoutEnv(Set<String> names) {
    var all = new HashSet<>(unset);
    all.addAll(names);
    return new Command(argv, dir, env, all, stdout, stderr);
  }

  public Command writingTo(Path out, Path err) {
    return new Command(argv, dir, env, unset, Optional.of(out), Optional.of(err));
  }
}
