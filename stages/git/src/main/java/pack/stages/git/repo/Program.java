package pack.stages.git.repo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pack.api.Command;
import pack.api.Exit;
import pack.api.Processes;

/**
 * The git program, run on one repository. It never prompts, starts nothing in the background, and
 * is kept off the network until {@link #online} lets it on.
 *
 * @param deadline of each command
 */
public record Program(
    Processes processes,
    Map<String, String> environment,
    Location location,
    Optional<Duration> deadline) {
  private static final Duration LOCAL_DEADLINE = Duration.ofMinutes(10);
  private static final Duration TIME_FOR_LAST_WORDS = Duration.ofSeconds(5);
  private static final String PROTOCOLS = "GIT_ALLOW_PROTOCOL";

  private static final List<String> OPTIONS =
      List.of(
          "gc.auto=0",
          "maintenance.auto=false",
          "core.fsmonitor=",
          "submodule.recurse=false",
          // A view's index knows nothing of the shared index that the real one needs.
          "splitIndex.sharedIndexExpire=never");

  private static final Map<String, String> UNATTENDED =
      Map.ofEntries(
          Map.entry("LC_ALL", "C"),
          Map.entry("GIT_TERMINAL_PROMPT", "0"),
          Map.entry("GIT_ASKPASS", ""),
          Map.entry("GCM_INTERACTIVE", "never"),
          Map.entry("SSH_ASKPASS_REQUIRE", "never"),
          Map.entry("GIT_OPTIONAL_LOCKS", "0"),
          Map.entry("GIT_NO_REPLACE_OBJECTS", "1"),
          Map.entry("GIT_LITERAL_PATHSPECS", "1"));

  /** When a git hook starts pack, these may speak of another repository. */
  private static final Set<String> INHERITED =
      Set.of("GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY", "GIT_NAMESPACE", "GIT_PREFIX", "GIT_CONFIG");

  /** How a command ended, and what it printed. */
  public record Result(String command, Exit exit, ByteArrayOutputStream out, String err) {
    public String text() {
      return out.toString(UTF_8);
    }

    /** The parts of an output that ends each with a NUL. */
    List<String> records() {
      return Stream.of(text().split("\0")).filter(part -> !part.isEmpty()).toList();
    }

    /** This, if the command succeeded. */
    Result required() throws IOException {
      if (!exit.succeeded()) {
        throw failure();
      }
      return this;
    }

    /** What a command printed whose exit code 1 means no. */
    Optional<String> answer() throws IOException {
      return exit.equals(new Exit.Code(1))
          ? Optional.empty()
          : Optional.of(required().text().strip());
    }

    IOException failure() {
      return new IOException("git " + command + " failed: " + complaint());
    }

    /** Its complaint in one line, with no login in it. */
    public String complaint() {
      String words =
          err.lines()
              .filter(line -> !line.isBlank() && !line.matches("(hint:|[\\d:.]{15} ).*"))
              .map(line -> line.replaceFirst("^(fatal|error): ", "").strip())
              .distinct()
              .collect(Collectors.joining(" "));
      return exit instanceof Exit.TimedOut || words.isEmpty()
          ? "it " + exit.describe()
          : Failures.scrub(words).replaceFirst("\\.$", "");
    }
  }

  static Program on(Location location, Processes processes, Map<String, String> environment) {
    return new Program(processes, environment, location, Optional.of(LOCAL_DEADLINE))
        .withEnv(UNATTENDED)
        .offline();
  }

  public Program online(Duration limit) {
    return new Program(processes, environment, location, Optional.of(limit))
        .withEnv(Map.of(PROTOCOLS, "file:git:http:https:ssh"));
  }

  Program offline() {
    return withEnv(Map.of(PROTOCOLS, "none"));
  }

  /** For work that must finish, which has no deadline unless it may wait for a server. */
  Program patient() {
    return "none".equals(environment.get(PROTOCOLS))
        ? new Program(processes, environment, location, Optional.empty())
        : this;
  }

  Program at(Location other) {
    return new Program(processes, environment, other, deadline);
  }

  public Program withEnv(Map<String, String> more) {
    var all = new HashMap<>(environment);
    all.putAll(more);
    all.keySet().removeAll(INHERITED);
    return new Program(processes, all, location, deadline);
  }

  /** Adds configuration by way of the environment, where other users cannot read it. */
  public Program withConfig(String key, String value) {
    int count = UserConfig.count(environment);
    return withEnv(Map.of("GIT_CONFIG_KEY_" + count, key, "GIT_CONFIG_VALUE_" + count, value))
        .withEnv(Map.of("GIT_CONFIG_COUNT", String.valueOf(count + 1)));
  }

  /** Runs a command that must succeed. */
  Result require(String words, Object... operands) throws IOException {
    return run(words, operands).required();
  }

  Result run(String words, Object... operands) throws IOException {
    return feed("", words, operands);
  }

  /**
   * Runs a command with a text as its standard input.
   *
   * @param words the command and its options, which are split at spaces
   * @param operands each one argument, whatever it holds
   */
  public Result feed(String input, String words, Object... operands) throws IOException {
    String name = words.split(" ", 2)[0];
    var argv = new ArrayList<>(List.of("git"));
    OPTIONS.forEach(option -> argv.addAll(List.of("-c", option)));
    argv.addAll(List.of(words.split(" ")));
    Stream.of(operands).map(Object::toString).forEach(argv::add);
    Command command =
        Command.of(argv, location.workTree())
            .withEnv(environment)
            .withEnv(
                Map.of(
                    "GIT_DIR", location.gitDir().toString(),
                    "GIT_WORK_TREE", location.workTree().toString(),
                    "GIT_INDEX_FILE", location.index().toString()))
            .withoutEnv(INHERITED)
            .withPipes(Command.Pipe.values());
    try (Processes.Child child = processes.start(command)) {
      var out = new ByteArrayOutputStream();
      Future<Long> printed = Futures.start(() -> child.stdout().transferTo(out));
      var err = new ByteArrayOutputStream();
      Future<Long> complaints = Futures.start(() -> child.stderr().transferTo(err));
      var _ = Futures.start(() -> write(child, input));
      Optional<Exit> exit =
          deadline.isPresent() ? child.await(deadline.orElseThrow()) : Optional.of(child.await());
      if (exit.isEmpty()) {
        return new Result(
            name, new Exit.TimedOut(deadline.orElseThrow()), new ByteArrayOutputStream(), "");
      }
      Futures.await(printed);
      if (!exit.orElseThrow().succeeded()) {
        // What git left running, such as ssh's master connection, may hold this pipe open.
        Futures.awaitAtMost(complaints, TIME_FOR_LAST_WORDS);
      }
      return new Result(name, exit.orElseThrow(), out, err.toString(UTF_8));
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("git " + name + " was interrupted");
    }
  }

  private static boolean write(Processes.Child child, String input) throws IOException {
    try (OutputStream in = child.stdin()) {
      in.write(input.getBytes(UTF_8));
      return true;
    }
  }

  @Override
  public String toString() {
    return "git in " + location.workTree();
  }
}
