package pack.stages.opencl.ctest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.Command;
import pack.api.PackException;

/**
 * A test that {@code add_test} registered, with its properties.
 *
 * @param argv empty if CTest did not find its program
 */
public record Registered(
    String name, List<String> argv, Path dir, Criteria criteria, Map<String, JsonNode> properties) {
  /** Stands for no limit, and is still a number of nanoseconds. */
  private static final Duration NEVER = Duration.ofDays(36_500);

  private static final Pattern CHANGE = Pattern.compile("(?s)([^=]+)=([a-z_]+):(.*)");

  /** Reads one test of {@code ctest --show-only=json-v1}. */
  static Registered of(String name, JsonNode test, Path build) {
    var properties = new HashMap<String, JsonNode>();
    for (JsonNode property : test.path("properties")) {
      properties.put(property.path("name").asText(), property.path("value"));
    }
    Function<String, JsonNode> value =
        key -> properties.getOrDefault(key, MissingNode.getInstance());
    JsonNode renewal = value.apply("TIMEOUT_AFTER_MATCH");
    var criteria =
        new Criteria(
            value.apply("SKIP_RETURN_CODE").asInt(-1),
            expressions(value.apply("PASS_REGULAR_EXPRESSION")),
            expressions(value.apply("FAIL_REGULAR_EXPRESSION")),
            expressions(value.apply("SKIP_REGULAR_EXPRESSION")),
            value.apply("WILL_FAIL").asBoolean(),
            seconds(value.apply("TIMEOUT")),
            seconds(renewal.path("timeout"))
                .map(limit -> new Criteria.Renewal(limit, expressions(renewal.path("regex")))));
    Path dir = build.resolve(value.apply("WORKING_DIRECTORY").asText());
    return new Registered(name, texts(test.path("command")), dir, criteria, properties);
  }

  private static Optional<Duration> seconds(JsonNode value) {
    if (value.isMissingNode() || value.asDouble() < 0) {
      return Optional.empty();
    }
    boolean endless = value.asDouble() == 0 || value.asDouble() > NEVER.toSeconds();
    return Optional.of(endless ? NEVER : Duration.ofMillis(Math.round(value.asDouble() * 1000)));
  }

  private static List<CmakeRegex> expressions(JsonNode value) {
    return texts(value).stream().map(CmakeRegex::of).toList();
  }

  private static List<String> texts(JsonNode value) {
    return value.isEmpty() ? List.of() : value.valueStream().map(JsonNode::asText).toList();
  }

  /** A property that is a list, such as {@code LABELS}. */
  public List<String> list(String property) {
    JsonNode value = properties.get(property);
    return value == null ? List.of() : texts(value);
  }

  public boolean isDisabled() {
    return number("DISABLED") > 0;
  }

  /** Whether nothing may run beside it, which also gives it all the processors that it asks for. */
  public boolean runsAlone() {
    return number("RUN_SERIAL") > 0 || number("PROCESSORS") > 1;
  }

  private int number(String property) {
    JsonNode value = properties.get(property);
    return value == null ? 0 : value.asInt();
  }

  /**
   * Its process.
   *
   * @param given the variables that every test gets, which its own may build on
   * @throws PackException if it has a modification that CTest does not know
   */
  public Command command(Map<String, String> given) {
    var start = new LinkedHashMap<String, Optional<String>>();
    given.forEach((variable, value) -> start.put(variable, Optional.of(value)));
    for (String assignment : list("ENVIRONMENT")) {
      String[] sides = assignment.split("=", 2);
      start.put(sides[0], sides.length > 1 ? Optional.of(sides[1]) : Optional.empty());
    }
    var env = new LinkedHashMap<>(start);
    for (String change : list("ENVIRONMENT_MODIFICATION")) {
      Matcher parts = CHANGE.matcher(change);
      if (!parts.matches()) {
        throw unknown(change);
      }
      String variable = parts.group(1);
      Optional<String> first =
          start.getOrDefault(variable, Optional.ofNullable(System.getenv(variable)));
      env.put(variable, changed(parts, first, env.getOrDefault(variable, first).orElse("")));
    }
    Command command = Command.of(argv, dir);
    for (var variable : env.entrySet()) {
      command =
          variable.getValue().isPresent()
              ? command.withEnv(Map.of(variable.getKey(), variable.getValue().get()))
              : command.withoutEnv(Set.of(variable.getKey()));
    }
    return command;
  }

  private static Optional<String> changed(Matcher change, Optional<String> first, String old) {
    String operation = change.group(2);
    String value = change.group(3);
    String separator = operation.startsWith("path_") ? File.pathSeparator : ";";
    String joint = old.isEmpty() || operation.startsWith("string_") ? "" : separator;
    return switch (operation) {
      case "reset" -> first;
      case "unset" -> Optional.empty();
      case "set" -> Optional.of(value);
      case "string_append", "path_list_append", "cmake_list_append" ->
          Optional.of(old + joint + value);
      case "string_prepend", "path_list_prepend", "cmake_list_prepend" ->
          Optional.of(value + joint + old);
      default -> throw unknown(change.group());
    };
  }

  private static PackException unknown(String change) {
    return new PackException("ENVIRONMENT_MODIFICATION has the unknown entry " + change);
  }
}
