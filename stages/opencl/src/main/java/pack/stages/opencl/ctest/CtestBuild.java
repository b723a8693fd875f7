package pack.stages.opencl.ctest;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pack.api.Command;
import pack.api.Folders;
import pack.api.Nearest;
import pack.api.PackException;
import pack.api.Work;
import pack.stages.opencl.process.Capture;
import pack.stages.opencl.process.Ended;
import pack.stages.opencl.process.Launcher;
import pack.stages.opencl.suite.Slug;

/**
 * A CMake build folder, whose tests {@code ctest --show-only=json-v1} lists.
 *
 * @param shown the folder's name in messages
 */
public record CtestBuild(Path folder, String shown, Optional<String> config) {
  public static final String INDEX = "CTestTestfile.cmake";

  private static final Duration DEADLINE = Duration.ofMinutes(2);
  private static final String SAID = "pack ignores ";

  private static final List<String> IGNORED =
      List.of(
          "ATTACHED_FILES",
          "ATTACHED_FILES_ON_FAIL",
          "COST",
          "GENERATED_RESOURCE_SPEC_FILE",
          "MEASUREMENT",
          "PROCESSOR_AFFINITY",
          "RESOURCE_GROUPS",
          "TIMEOUT_SIGNAL_GRACE_PERIOD",
          "TIMEOUT_SIGNAL_NAME");

  /** The tests of a build, and what pack will not do as CTest would. */
  public record Listing(CtestBuild build, List<Registered> tests, List<String> warnings) {
    private List<List<String>> commands() {
      return tests.stream().map(Registered::argv).filter(argv -> !argv.isEmpty()).toList();
    }
  }

  /** Asks CTest for the tests. Of several configurations it takes the one that is built. */
  public static Listing list(CtestSetting setting, Folders folders, Work work)
      throws IOException, InterruptedException {
    Path folder = folders.resolve(setting.build());
    if (!Files.isRegularFile(folder.resolve(INDEX))) {
      throw new PackException(
          "%s has no %s. Configure it first, from a CMakeLists.txt that calls enable_testing()."
              .formatted(setting.build(), INDEX));
    }
    List<String> configs = configurations(folder);
    String named = setting.config().orElse("");
    if (configs.isEmpty() || configs.stream().anyMatch(named::equalsIgnoreCase)) {
      return new CtestBuild(folder, setting.build(), setting.config()).list(work);
    }
    if (setting.config().isPresent()) {
      throw new PackException(
          "%s has no configuration \"%s\". %s"
              .formatted(setting.build(), named, Nearest.hint(named, configs)));
    }
    var listings = new ArrayList<Listing>();
    for (String config : configs) {
      listings.add(new CtestBuild(folder, setting.build(), Optional.of(config)).list(work));
    }
    // A configuration is built if it has a program that the others do not all have.
    List<Listing> built =
        listings.stream()
            .filter(one ->
                one.commands().stream()
                    .anyMatch(argv ->
                        Path.of(argv.getFirst()).startsWith(folder)
                            && !listings.stream().allMatch(any -> any.commands().contains(argv))))
            .toList();
    if (built.size() == 1 || listings.stream().map(Listing::commands).distinct().count() == 1) {
      return (built.isEmpty() ? listings : built).getFirst();
    }
    throw new PackException(
        "%s has the configurations %s. Name one, as in ctest: {build: %s, config: %s}"
            .formatted(
                setting.build(), String.join(", ", configs), setting.build(), configs.getFirst()));
  }

  /** Those of a generator that has several, and none for any other. */
  private static List<String> configurations(Path folder) throws IOException {
    Path cache = folder.resolve("CMakeCache.txt");
    String text = Files.exists(cache) ? Files.readString(cache, ISO_8859_1) : "";
    Matcher types = Pattern.compile("\nCMAKE_CONFIGURATION_TYPES:\\w+=(.+)").matcher(text);
    Pattern several =
        Pattern.compile("\nCMAKE_GENERATOR:\\w+=(Ninja Multi-Config|Visual Studio|Xcode)");
    return several.matcher(text).find() && types.find()
        ? List.of(types.group(1).split(";"))
        : List.of();
  }

  /** The tests as they are now. */
  public Listing list(Work work) throws IOException, InterruptedException {
    // CTest writes a log where it runs, which would make the build's own stage stale.
    Path aside = Files.createDirectories(work.scratch().resolve("ctest"));
    Files.writeString(aside.resolve(INDEX), "subdirs([====[" + folder + "]====])\n");
    Files.writeString(aside.resolve("CTestCustom.cmake"), custom());
    Command command =
        Command.of(List.of("ctest", "--show-only=json-v1"), aside)
            .withArguments(config.map(name -> List.of("-C", name)).orElse(List.of()));
    Ended ended =
        Launcher.NONE.run(
            command, Capture.ofList(aside), DEADLINE, Optional::empty, work.processes());
    if (!ended.exit().succeeded() || !ended.trouble().isEmpty()) {
      throw new PackException(
          ("Cannot list the tests of " + shown + ": " + ended.describe() + "\n" + ended.stderr())
              .strip());
    }
    // CTest complains of a bad regular expression on the same stream.
    String json = ended.stdout().substring(Math.max(0, ended.stdout().indexOf('{')));
    var tests = new LinkedHashMap<String, Registered>();
    for (JsonNode test : new ObjectMapper().readTree(json).path("tests")) {
      String name = Slug.unique(test.path("name").asText(), tests.keySet());
      tests.put(name, Registered.of(name, test, folder));
    }
    return new Listing(this, List.copyOf(tests.values()), warnings(tests.values(), ended.stderr()));
  }

  /** The build's own settings, less the hooks, which CTest would run even for a listing. */
  private String custom() {
    Path usual = folder.resolve("CTestCustom.cmake");
    return """
    include([====[%s]====] OPTIONAL)
    foreach(hook CTEST_CUSTOM_PRE_TEST CTEST_CUSTOM_POST_TEST)
      if(NOT "${${hook}}" STREQUAL "")
        message("%s${hook}")
        unset(${hook})
      endif()
    endforeach()
    """
        .formatted(Files.exists(usual) ? usual : folder.resolve("CTestCustom.ctest"), SAID);
  }

  private static List<String> warnings(Collection<Registered> tests, String said) {
    var warnings = new LinkedHashSet<String>();
    said.lines()
        .filter(line -> line.startsWith(SAID))
        .forEach(line -> warnings.add("ctest: " + line.substring(SAID.length()) + " is ignored"));
    var ignored = new HashSet<String>();
    for (Registered test : tests) {
      for (String property : IGNORED) {
        if (test.properties().containsKey(property) && ignored.add(property)) {
          warnings.add(
              "ctest: the property %s is ignored, on \"%s\" and any other test"
                  .formatted(property, test.name()));
        }
      }
      for (List<CmakeRegex> expressions :
          List.of(test.criteria().pass(), test.criteria().fail(), test.criteria().skip())) {
        for (CmakeRegex expression : expressions) {
          if (expression.translated().isEmpty()) {
            warnings.add(
                "ctest: \"%s\" has the bad regular expression %s, which matches nothing"
                    .formatted(test.name(), expression));
          }
        }
      }
    }
    return List.copyOf(warnings);
  }
}
