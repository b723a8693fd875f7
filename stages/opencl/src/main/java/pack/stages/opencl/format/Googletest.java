package pack.stages.opencl.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import pack.api.Command;
import pack.api.TestResult.Status;
import pack.stages.opencl.process.Limits;

/** A program built with googletest. */
public record Googletest(Command program, List<String> tests) implements Binary {
  private static final Pattern SUITE = Pattern.compile("(\\S+\\.)(  # .*)?");
  private static final Pattern TEST = Pattern.compile("  (\\S.*?)(  # .*)?");
  private static final String START = "[ RUN      ] ";
  private static final Map<String, Status> ENDS =
      Map.of(
          "[       OK ] ", Status.PASSED,
          "[  FAILED  ] ", Status.FAILED,
          "[  SKIPPED ] ", Status.SKIPPED);

  /** Asks the program for its tests. A {@code --gtest_filter} among its arguments narrows them. */
  public static Googletest list(Command given, Lister lister)
      throws IOException, InterruptedException {
    // With these a process would run only a share of the tests that it is given.
    Command program = given.withoutEnv(Set.of("GTEST_TOTAL_SHARDS", "GTEST_SHARD_INDEX"));
    String listing = lister.output(program.withArguments(List.of("--gtest_list_tests")));
    var tests = new LinkedHashSet<String>();
    String suite = "";
    for (Iterator<String> lines = listing.lines().iterator(); lines.hasNext(); ) {
      String line = lines.next();
      Matcher test = TEST.matcher(line);
      if (!test.matches()) {
        Matcher heading = SUITE.matcher(line);
        suite = heading.matches() ? heading.group(1) : "";
      } else if (!suite.isEmpty()) {
        tests.add(suite + test.group(1));
        Limits.checkCount(tests.size());
      }
    }
    return new Googletest(program, List.copyOf(tests));
  }

  @Override
  public Command running(List<String> tests, Path results) {
    // A filter cannot quote the characters that divide it.
    String filter =
        tests.stream()
            .map(test -> test.replace(':', '?').replace('-', '?').replace('*', '?'))
            .collect(Collectors.joining(":"));
    return program
        .withArguments(
            List.of(
                "--gtest_filter=" + filter, "--gtest_output=xml:" + results, "--gtest_color=no"))
        .withoutEnv(Set.of("GTEST_BRIEF", "GTEST_FAIL_FAST", "GTEST_REPEAT"));
  }

  @Override
  public Optional<Mark> mark(String line, String current) {
    int start = line.indexOf(START);
    if (start >= 0) {
      return Optional.of(new Mark.Start(line.substring(start + START.length())));
    }
    for (var end : ENDS.entrySet()) {
      int at = line.indexOf(end.getKey());
      String named = at < 0 ? "" : line.substring(at + end.getKey().length()) + " ";
      if (named.startsWith(current + " ") || named.startsWith(current + ",")) {
        return Optional.of(new Mark.End(end.getValue(), line.substring(0, at)));
      }
    }
    return line.endsWith(": Failure") ? Optional.of(new Mark.Complaint()) : Optional.empty();
  }

  @Override
  public List<Reported> results(Path file) throws IOException {
    // JUnit's naming says a name only once if its class has it too, as in TEST(Sum, Sum).
    return JunitXml.read(file).stream()
        .map(test -> test.name().contains(".") ? test : test.named(test.name() + "." + test.name()))
        .toList();
  }

  @Override
  public String reason(Status status, List<String> lines) {
    String start = status == Status.SKIPPED ? "Skipped" : "Failure";
    return lines.stream()
        .dropWhile(line -> !line.endsWith(": " + start))
        .takeWhile(line -> !line.startsWith(START) && !line.startsWith("[----------]"))
        .map(String::strip)
        .skip(status == Status.SKIPPED ? 1 : 0)
        .limit(8)
        .collect(Collectors.joining(" "));
  }
}
