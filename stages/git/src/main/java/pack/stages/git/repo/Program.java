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

  private static final List<String> GIT =
      List.of(
          "git",
          "-c",
          "gc.auto=0",
          "-c",
          "maintenance.auto=false",
          "-c",
          "core.fsmonitor=",
          "-c",
          "submodule.recurse=false",
          // A view's index knows nothing of the shared index that the real one needs.
          "-c",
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

  /** A configuration entry, whose key is {@code section.name} or {@code section.sub.name}. */
  public record Setting(String key, String value) {}

  /** How a command ended, and what it printed. */
  public record Result(Exit exit, ByteArrayOutputStream bytes, String err) {
    public byte[] out() {
      return bytes.toByteArray();
    }

    public String text() {
      return new String(out(), UTF_8);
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
  public Program with(Setting setting) {
    int count = UserConfig.count(environment);
    return withEnv(
        Map.of(
            "GIT_CONFIG_KEY_" + count,
            setting.key,
            "GIT_CONFIG_VALUE_" + count,
            setting.value,
            "GIT_CONFIG_COUNT",
            String.valueOf(count + 1)));
  }

  /** Runs a command that must succeed. */
  public Result require(String input, String... arguments) throws IOException {
    Result result = run(input, arguments);
    if (!result.exit.succeeded()) {
      throw failure(result, arguments[0]);
    }
    return result;
  }

  /** Runs a command whose exit code 1 means no. */
  Optional<String> ask(String... arguments) throws IOException {
    Result result = run("", arguments);
    if (result.exit instanceof Exit.Code(int code) && code <= 1) {
      return code == 0 ? Optional.of(result.text().strip()) : Optional.empty();
    }
    throw failure(result, arguments[0]);
  }

  static IOException failure(Result result, String command) {
    return new IOException("git " + command + " failed: " + result.complaint());
  }

  public Result run(String input, String... arguments) throws IOException {
    var argv = new ArrayList<>(GIT);
    argv.addAll(List.of(arguments));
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
      var _ = Futures.start(() -> feed(child, input));
      Optional<Exit> exit =
          deadline.isPresent() ? child.await(deadline.orElseThrow()) : Optional.of(child.await());
      if (exit.isEmpty()) {
        return new Result(
            new Exit.TimedOut(deadline.orElseThrow()), new ByteArrayOutputStream(), "");
      }
      Futures.await(printed);
      if (!exit.orElseThrow().succeeded()) {
        // What git left running, such as ssh's master connection, may hold this pipe open.
        Futures.awaitAtMost(complaints, TIME_FOR_LAST_WORDS);
      }
      return new Result(exit.orElseThrow(), out, err.toString(UTF_8));
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("git " + arguments[0] + " was interrupted");
    }
  }

  private static boolean feed(Processes.Child child, String input) throws IOException {
    try (OutputStream in = child.stdin()) {
      in.write(input.getBytes(UTF_8));
      return true;
    }
  }

  /** The parts of an output that ends each with a NUL. */
  static List<String> records(Result result) {
    return Stream.of(result.text().split("\0")).filter(part -> !part.isEmpty()).toList();
  }

  @Override
  public String toString() {
    return "git in " + location.workTree();
  }
}
