package pack.stages.opencl.suite;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import pack.api.Command;
import pack.api.Folders;
import pack.api.PackException;
import pack.api.Work;
import pack.stages.opencl.expect.Expectation;
import pack.stages.opencl.process.Ended;
import pack.stages.opencl.process.Launcher;

/** The tests of a CMake build, as {@code ctest --show-only=json-v1} lists them. */
public final class Ctest {
  public static final String INDEX = "CTestTestfile.cmake";
  private static final Duration DEADLINE = Duration.ofMinutes(2);

  private final Path build;
  private final Map<String, Entry> entries = new LinkedHashMap<>();

  private record Entry(List<String> argv, Map<String, JsonNode> properties) {
    List<String> list(String property) {
      JsonNode value = properties.get(property);
      return value == null ? List.of() : value.valueStream().map(JsonNode::asText).toList();
    }

    String text(String property, String absent) {
      JsonNode value = properties.get(property);
      return value == null ? absent : value.asText();
    }

    boolean is(String property) {
      return Boolean.parseBoolean(text(property, ""));
    }
  }

  private Ctest(Path build) {
    this.build = build;
  }

  /** Asks CTest for the tests. */
  public static Ctest of(String folder, Folders folders, Work work)
      throws IOException, InterruptedException {
    Path build = folders.resolve(folder);
    if (!Files.isRegularFile(build.resolve(INDEX))) {
      throw new PackException(
          "%s has no %s. Configure it first, from a CMakeLists.txt that calls enable_testing()."
              .formatted(folder, INDEX));
    }
    // CTest writes a log where it runs, which would make the build's own stage stale.
    Path aside = Files.createTempDirectory(work.scratch(), "ctest");
    Files.writeString(aside.resolve(INDEX), "subdirs([====[" + build + "]====])\n");
    Command command = Command.of(List.of("ctest", "--show-only=json-v1"), aside);
    Ended ended = new Launcher(List.of()).run(command, DEADLINE, aside, work.processes());
    if (!ended.exit().succeeded()) {
      throw new PackException(
          ("Cannot list the tests of " + folder + ": " + ended.describe() + "\n" + ended.stderr())
              .strip());
    }
    var ctest = new Ctest(build);
    new ObjectMapper().readTree(ended.stdout()).path("tests").forEach(ctest::add);
    return ctest;
  }

  private void add(JsonNode test) {
    var properties = new HashMap<String, JsonNode>();
    for (JsonNode property : test.path("properties")) {
      properties.put(property.path("name").asText(), property.path("value"));
    }
    String name = test.path("name").asText();
    String unique = name;
    for (int number = 2; entries.containsKey(unique); number++) {
      unique = name + " #" + number;
    }
    entries.put(
        unique,
        new Entry(test.path("command").valueStream().map(JsonNode::asText).toList(), properties));
  }

  /** The tests, each after those that it depends on. */
  public List<Case> cases(Function<String, Expectation> expectations) {
    var awaited = new HashSet<String>();
    entries.values().forEach(entry -> awaited.addAll(entry.list("DEPENDS")));
    var order = new ArrayList<String>();
    var seen = new HashSet<String>();
    entries.keySet().forEach(name -> visit(name, seen, order));
    var cases = new ArrayList<Case>();
    for (String name : order) {
      Entry entry = requireNonNull(entries.get(name));
      boolean ordered =
          awaited.contains(name) || !entry.list("DEPENDS").isEmpty() || entry.is("RUN_SERIAL");
      var subject = new Case.Executable(command(entry), criteria(name, entry, ordered));
      cases.add(new Case(name, subject, expectations.apply(name), Optional.empty(), List.of()));
    }
    return cases;
  }

  private void visit(String name, Set<String> seen, List<String> order) {
    Entry entry = entries.get(name);
    if (entry != null && seen.add(name)) {
      entry.list("DEPENDS").forEach(earlier -> visit(earlier, seen, order));
      order.add(name);
    }
  }

  private Command command(Entry entry) {
    var env = new LinkedHashMap<String, String>();
    var unset = new HashSet<String>();
    for (String assignment : entry.list("ENVIRONMENT")) {
      String[] sides = assignment.split("=", 2);
      env.put(sides[0], sides.length > 1 ? sides[1] : "");
    }
    for (String change : entry.list("ENVIRONMENT_MODIFICATION")) {
      modify(change, env, unset);
    }
    return Command.of(entry.argv, build.resolve(entry.text("WORKING_DIRECTORY", "")))
        .withEnv(env)
        .withoutEnv(unset);
  }

  private static void modify(String change, Map<String, String> env, Set<String> unset) {
    Matcher parts = Pattern.compile("(?s)([^=]+)=([a-z_]+):(.*)").matcher(change);
    if (!parts.matches()) {
      throw new PackException("ENVIRONMENT_MODIFICATION has the malformed entry " + change);
    }
    String name = parts.group(1);
    String operation = parts.group(2);
    String value = parts.group(3);
    String inherited = unset.remove(name) ? "" : System.getenv().getOrDefault(name, "");
    String old = Objects.requireNonNullElse(env.remove(name), inherited);
    String separator = operation.startsWith("path_") ? ":" : ";";
    String joint = old.isEmpty() || operation.startsWith("string_") ? "" : separator;
    if (operation.equals("unset")) {
      unset.add(name);
    } else if (operation.endsWith("_append")) {
      env.put(name, old + joint + value);
    } else if (operation.endsWith("_prepend")) {
      env.put(name, value + joint + old);
    } else if (operation.equals("set")) {
      env.put(name, value);
    }
  }

  private static Criteria criteria(String name, Entry entry, boolean ordered) {
    long ms = Math.round(Double.parseDouble(entry.text("TIMEOUT", "0")) * 1000);
    try {
      return new Criteria(
          Integer.parseInt(entry.text("SKIP_RETURN_CODE", "-1")),
          patterns(entry.list("PASS_REGULAR_EXPRESSION")),
          patterns(entry.list("FAIL_REGULAR_EXPRESSION")),
          patterns(entry.list("SKIP_REGULAR_EXPRESSION")),
          entry.is("WILL_FAIL"),
          entry.is("DISABLED"),
          ms > 0 ? Optional.of(Duration.ofMillis(ms)) : Optional.empty(),
          entry.list("RESOURCE_LOCK"),
          ordered);
    } catch (PatternSyntaxException e) {
      throw new PackException(
          "the test \"%s\" has a bad regular expression, %s: %s"
              .formatted(name, e.getPattern(), e.getDescription()),
          e);
    }
  }

  /** In CMake's dialect a backslash only quotes, and braces are ordinary characters. */
  private static List<Pattern> patterns(List<String> expressions) {
    return expressions.stream()
        .map(text -> text.replaceAll("(\\\\\\W)|\\\\(\\w)", "$1$2"))
        .map(text -> text.replaceAll("(?<!\\\\)[{}]", "\\\\$0"))
        .map(text -> Pattern.compile(text, Pattern.DOTALL))
        .toList();
  }
}
