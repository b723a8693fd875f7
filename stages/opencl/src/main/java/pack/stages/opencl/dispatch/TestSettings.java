package pack.stages.opencl.dispatch;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import pack.api.BadSetting;
import pack.api.Doc;
import pack.api.Folders;
import pack.api.Instance;
import pack.api.Shard;
import pack.stages.opencl.ctest.CtestSetting;
import pack.stages.opencl.expect.Expectation;
import pack.stages.opencl.expect.Expectations;
import pack.stages.opencl.platform.Discovery;
import pack.stages.opencl.platform.DriverSetting;
import pack.stages.opencl.process.Launcher;
import pack.stages.opencl.run.Column;
import pack.stages.opencl.run.Conditions;
import pack.stages.opencl.suite.CommandSetting;
import pack.stages.opencl.suite.SuiteSetting;
import pack.support.PathPattern;

/** The settings of an {@code opencl-test} stage. */
public record TestSettings(
    @Doc("Folders of Java programs, each Name.java beside a Name.expect.yaml.")
        List<String> programs,
    @Doc("Folders of JUnit Jupiter classes.") List<String> junit,
    @Doc("Executables to run as tests, by name.") Map<String, CommandSetting> commands,
    @Doc("A CMake build folder whose tests to run.") Optional<CtestSetting> ctest,
    @Doc("Programs with many tests, by name. Each test is a row, suite/name.")
        Map<String, SuiteSetting> suites,
    @Doc("A folder of lists such as pocl-fails.txt, pocl-flakes.txt and pocl-skips.txt.")
        Optional<String> known,
    @Doc("Settings for some platforms only, by a pattern for their names.")
        Map<String, PlatformSettings> perPlatform,
    @Doc("Expectations for the tests of ctest, junit and suites, by a pattern for their names.")
        Map<String, Expectation> expect,
    @Doc("The time for one run of a test; by default 60s.") Optional<Duration> timeout,
    @Doc("False if the tests run once, with no platform, unless their expectation says otherwise.")
        Optional<Boolean> device,
    @Doc("Environment variables for every test.") Map<String, String> env,
    @Doc("Further files, folders and globs that every test reads.") List<String> inputs,
    @Doc("Jars for programs and JUnit classes, after those of the module.") List<String> classpath,
    @Doc("Options for the JVMs of programs and JUnit classes.") List<String> javaOptions,
    @Doc("Drivers to add to those that are installed.") List<DriverSetting> drivers,
    @Doc("Platforms that must be usable: a list of names, or a least count.")
        Optional<Requirement> require,
    @Doc("The time for a driver to answer its probe; by default 20s.")
        Optional<Duration> probeTimeout,
    @Doc("The most tests that may use one device at once.") Optional<Integer> jobsPerDevice,
    @Doc("A command prefix for discovery, probes and tests, such as [srun, -p, gpu].")
        List<String> launcher,
    @Doc("Runs each test once for every device, not just for each platform's first.")
        boolean eachDevice,
    @Doc("Runs only on the platforms that match one of these patterns.") List<String> platform,
    @Doc("Runs only the tests that match one of these patterns.") List<String> tests,
    @Doc("Leaves out the tests that match one of these patterns.") List<String> skipTests,
    @Doc("Runs only the tests of ctest with a label that matches one of these patterns.")
        List<String> label,
    @Doc("Starts no more tests after this many new failures.") Optional<Integer> maxFailures,
    @Doc("Runs only one share of the tests, as I/N.") Optional<Shard> shard,
    @Doc("Runs only the tests that failed when they last ran.") boolean rerunFailed,
    @Doc("Runs each test this many times.") Optional<Integer> repeat,
    @Doc("Rewrites the expected output in expectation files.") boolean updateExpected,
    @Doc("Rewrites the lists of known failures to say what this run finds.") boolean updateKnown,
    @Doc("With no usable platform, skips the tests that need one instead of failing.")
        boolean allowNoPlatform) {
  private static final Duration TIMEOUT = Duration.ofSeconds(60);

  /** Refuses settings that do not fit together. */
  void check(Instance instance) {
    checkCount("repeat", repeat);
    checkCount("jobsPerDevice", jobsPerDevice);
    checkCount("maxFailures", maxFailures);
    if (suites.keySet().stream().anyMatch(name -> !name.matches("[^\\s/*#]([^\\v/*]*[^\\s/*])?"))) {
      throw new BadSetting(
          "suites", "a suite's name is one line of text with no / or *, and no # at its start");
    }
    if (known.filter(String::isBlank).isPresent()) {
      throw new BadSetting("known", "known must name a folder");
    }
    if (namesNoTests() && instance.module().isEmpty()) {
      throw new BadSetting(
          "commands", "there are no tests: set commands, ctest, suites, programs or junit");
    }
    if (commands.keySet().stream().anyMatch(name -> name.isBlank() || name.contains("\n"))) {
      throw new BadSetting("commands", "a command's name must be one line of text");
    }
    if (env.keySet().stream().anyMatch(name -> name.isEmpty() || name.contains("="))) {
      throw new BadSetting("env", "a variable's name cannot be empty or hold a \"=\"");
    }
    boolean processes =
        ctest.isPresent()
            || suites.values().stream()
                .anyMatch(one -> one.list().isPresent() && one.results().isEmpty());
    if (expect.values().stream()
        .anyMatch(one -> one.compileError().isPresent() || (!processes && one.judgesProcess()))) {
      throw new BadSetting(
          "expect",
          "compileError is for programs, and stdout, stderr, exit and runs are for tests with a process of their own, not for JUnit");
    }
  }

  private static void checkCount(String setting, Optional<Integer> count) {
    if (count.orElse(1) < 1) {
      throw new BadSetting(setting, setting + " must be at least 1");
    }
  }

  /** How this instance finds its platforms. */
  public Discovery discovery(Folders folders) {
    return new Discovery(
        new Launcher(launcher),
        drivers,
        env,
        probeTimeout.orElse(Discovery.DEADLINE),
        folders.root());
  }

  /** Whether the instance may need a platform, as far as the pipeline file says. */
  public boolean wantsPlatforms() {
    return device.orElse(true) || require.isPresent();
  }

  boolean namesNoTests() {
    return programs.isEmpty()
        && junit.isEmpty()
        && commands.isEmpty()
        && ctest.isEmpty()
        && suites.isEmpty();
  }

  /** What {@code perPlatform} starts from. */
  PlatformSettings everywhere() {
    return new PlatformSettings(timeout, new TreeMap<>(env), jobsPerDevice);
  }

  /** The settings in a column. Of the entries of {@code perPlatform} that match, the last wins. */
  PlatformSettings on(Column column) {
    PlatformSettings own = everywhere();
    for (var entry : perPlatform.entrySet()) {
      own = column.matches(entry.getKey()) ? own.then(entry.getValue()) : own;
    }
    return own;
  }

  Conditions.Terms terms(Column column, List<Path> libraries) {
    PlatformSettings own = on(column);
    return new Conditions.Terms(
        new Launcher(launcher),
        own.timeout().orElse(TIMEOUT),
        own.env(),
        javaOptions,
        libraries,
        new Expectations(expect));
  }

  /**
   * Whether a run asks no program for its tests, leaves none out and rewrites nothing, and its
   * inputs cover the lists of known failures.
   */
  boolean isRoutine() {
    return ctest.isEmpty()
        && suites.isEmpty()
        && narrowings().isEmpty()
        && !updateExpected
        && !updateKnown
        && known.filter(folder -> PathPattern.isWild(folder) || folder.contains("{")).isEmpty();
  }

  boolean filtersByName() {
    return !tests.isEmpty() || !skipTests.isEmpty();
  }

  /** Whether a column may get only some of its tests. */
  boolean choosesTests() {
    return narrowings().size() > platform.size();
  }

  boolean needsDevice(Expectation expectation) {
    return expectation.compileError().isEmpty() && expectation.device().orElse(device.orElse(true));
  }

  /** The ways in which these settings leave tests out. */
  List<String> narrowings() {
    var flags = new ArrayList<String>();
    platform.forEach(pattern -> flags.add("--platform " + pattern));
    tests.forEach(pattern -> flags.add("--tests " + pattern));
    skipTests.forEach(pattern -> flags.add("--skip-tests " + pattern));
    label.forEach(pattern -> flags.add("--label " + pattern));
    shard.ifPresent(share -> flags.add("--shard " + share.index() + "/" + share.count()));
    if (rerunFailed) {
      flags.add("--rerun-failed");
    }
    return flags;
  }
}
