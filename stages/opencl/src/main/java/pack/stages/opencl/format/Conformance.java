package pack.stages.opencl.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pack.api.Command;
import pack.api.PackException;
import pack.api.TestResult.Status;
import pack.stages.opencl.platform.Device;
import pack.stages.opencl.platform.Platform;
import pack.stages.opencl.process.Limits;
import pack.support.Wildcard;

/**
 * A program of the Khronos OpenCL conformance suite.
 *
 * @param options the user's arguments, less those that name tests
 */
public record Conformance(Command program, List<String> options, List<String> tests)
    implements Binary {
  private static final String NAMES = "Test names:";
  private static final Pattern NAME = Pattern.compile("\\s*(\\w\\S*)(?<![:.])\\s*");
  private static final Pattern COMPLAINT = Pattern.compile("(?i)error|fail|mismatch");
  private static final Pattern CLOSING =
      Pattern.compile("Saving results to |Test \\w+ while init|(SKIPPED|FAILED|PASSED) ");

  /**
   * Asks the program for its tests.
   *
   * @param arguments options, and names or {@code prefix*} for a subset
   */
  public static Conformance list(Command program, List<String> arguments, Lister lister)
      throws IOException, InterruptedException {
    List<String> all;
    try {
      all = names(lister.output(program.withArguments(List.of("--list"))));
    } catch (PackException _) {
      all = List.of();
    }
    if (all.isEmpty()) {
      // Older releases of the suite know only this spelling.
      all = names(lister.output(program.withArguments(List.of("-list"))));
    }
    var options = new ArrayList<String>();
    var subset = new HashSet<String>();
    for (String word : arguments) {
      List<String> named = all.stream().filter(Wildcard.atEnd(word)::matches).toList();
      subset.addAll(named);
      if (named.isEmpty()) {
        options.add(word);
      }
    }
    return new Conformance(
        program, options, subset.isEmpty() ? all : all.stream().filter(subset::contains).toList());
  }

  private static List<String> names(String listing) {
    var names = new LinkedHashSet<String>();
    listing
        .substring(Math.max(0, listing.indexOf(NAMES)))
        .lines()
        .forEach(line -> {
          Matcher name = NAME.matcher(line);
          if (name.matches()) {
            names.add(name.group(1));
            Limits.checkCount(names.size());
          }
        });
    return List.copyOf(names);
  }

  /** The suite's own variables for a device. It counts the devices of one type only. */
  public static Map<String, String> choosing(Platform platform, Device device) {
    String type = types(device).getFirst();
    long index =
        platform.devices().stream()
            .filter(other -> other.index() < device.index() && types(other).contains(type))
            .count();
    return Map.of(
        "CL_PLATFORM_INDEX", Integer.toString(platform.index()),
        "CL_DEVICE_TYPE", type,
        "CL_DEVICE_INDEX", Long.toString(index));
  }

  /** Such as {@code CL_DEVICE_TYPE_GPU}. A simulator may be of several. */
  public static List<String> types(Device device) {
    List<String> types =
        Stream.of("GPU", "CPU", "ACCELERATOR", "CUSTOM")
            .filter(device.type()::contains)
            .map(type -> "CL_DEVICE_TYPE_" + type)
            .toList();
    return types.isEmpty() ? List.of("CL_DEVICE_TYPE_DEFAULT") : types;
  }

  @Override
  public Command running(List<String> tests, Path results) {
    // The names go first, since the harness takes some arguments only from the very end.
    return program
        .withArguments(tests)
        .withArguments(options)
        .withEnv(Map.of("CL_CONFORMANCE_RESULTS_FILENAME", results.toString()));
  }

  @Override
  public Optional<Mark> mark(String line, String current) {
    if (line.endsWith("...")) {
      return Optional.of(new Mark.Start(line.substring(0, line.length() - "...".length())));
    }
    if (line.endsWith(current + " FAILED") || line.startsWith("clFinish failed: ")) {
      return Optional.of(new Mark.End(Status.FAILED, line));
    }
    if (line.endsWith(current + " test not supported") || line.startsWith(current + " skipped (")) {
      return Optional.of(new Mark.End(Status.SKIPPED, line));
    }
    return line.endsWith(current + " passed")
        ? Optional.of(new Mark.End(Status.PASSED, line))
        : Optional.empty();
  }

  @Override
  public List<Reported> results(Path file) throws IOException {
    Limits.checkSize(file, "its results file");
    // The harness does not quote the command that it puts before the results.
    String text = new String(Files.readAllBytes(file), UTF_8);
    String json = "{" + text.substring(Math.max(0, text.lastIndexOf("\"results\"")));
    var results = new ArrayList<Reported>();
    try {
      for (var entry : new ObjectMapper().readTree(json).path("results").properties()) {
        Status status =
            switch (entry.getValue().asText()) {
              case "pass" -> Status.PASSED;
              case "skip" -> Status.SKIPPED;
              default -> Status.FAILED;
            };
        results.add(new Reported(entry.getKey(), status, "", "", 0));
      }
    } catch (JacksonException e) {
      throw new PackException("its results file is cut short, or is not JSON", e);
    }
    return results;
  }

  @Override
  public String reason(Status status, List<String> lines) {
    List<String> said =
        lines.stream()
            .filter(line -> !line.isBlank() && !CLOSING.matcher(line).lookingAt())
            .toList();
    // The harness's own "not supported" comes after the test has said why.
    return (status == Status.SKIPPED
            ? said.reversed().stream().filter(line -> !line.endsWith(" test not supported"))
            : said.stream().filter(COMPLAINT.asPredicate()))
        .findFirst()
        .orElse(said.isEmpty() ? "" : said.getLast());
  }
}
