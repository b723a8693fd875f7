package pack.stages.opencl.dispatch;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.BadSetting;
import pack.api.Doc;
import pack.api.Folders;
import pack.api.Shard;
import pack.stages.opencl.expect.Expectation;
import pack.stages.opencl.expect.Wildcards;
import pack.stages.opencl.platform.Discovery;
import pack.stages.opencl.platform.DriverSetting;
import pack.stages.opencl.process.Launcher;
import pack.stages.opencl.suite.CommandSetting;

/** The settings of an {@code opencl-test} stage. */
public record TestSettings(
    @Doc("Folders of Java programs, each Name.java beside a Name.expect.yaml.")
        List<String> programs,
    @Doc("Folders of JUnit Jupiter classes.") List<String> junit,
    @Doc("Executables to run as tests, by name.") Map<String, CommandSetting> commands,
    @Doc("A CMake build folder whose tests to run.") Optional<String> ctest,
    @Doc("Expectations for the tests of ctest and junit, by a pattern for their names.")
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
    @Doc("Runs only one share of the tests, as I/N.") Optional<Shard> shard,
    @Doc("Runs only the tests that failed when they last ran.") boolean rerunFailed,
    @Doc("Runs each test this many times.") Optional<Integer> repeat,
    @Doc("Rewrites the expected output in expectation files.") boolean updateExpected,
    @Doc("With no usable platform, skips the tests that need one instead of failing.")
        boolean allowNoPlatform) {
  /** Refuses settings that do not fit together. */
  void check() {
    if (repeat.orElse(1) < 1) {
      throw new BadSetting("repeat", "repeat must be at least 1");
    }
    if (jobsPerDevice.orElse(1) < 1) {
      throw new BadSetting("jobsPerDevice", "jobsPerDevice must be at least 1");
    }
    if (programs.isEmpty() && junit.isEmpty() && commands.isEmpty() && ctest.isEmpty()) {
      throw new BadSetting(
          "commands", "there are no tests: set commands, ctest, programs or junit");
    }
    if (commands.keySet().stream().anyMatch(name -> name.isBlank() || name.contains("\n"))) {
      throw new BadSetting("commands", "a command's name must be one line of text");
    }
    if (env.keySet().stream().anyMatch(name -> name.isEmpty() || name.contains("="))) {
      throw new BadSetting("env", "a variable's name cannot be empty or hold a \"=\"");
    }
    if (expect.values().stream()
        .anyMatch(
            one -> one.compileError().isPresent() || (ctest.isEmpty() && one.judgesProcess()))) {
      throw new BadSetting(
          "expect",
          "compileError is for programs, and stdout, stderr, exit and runs are not for JUnit");
    }
  }

  /** How this instance finds its platforms. */
  public Discovery discovery(Folders folders) {
    return new Discovery(
        new Launcher(launcher), drivers, probeTimeout.orElse(Discovery.DEADLINE), folders.root());
  }

  /** Whether the instance may need a platform, as far as the pipeline file says. */
  public boolean wantsPlatforms() {
    return device.orElse(true) || require.isPresent();
  }

  /** The first entry of {@code expect} whose pattern covers the name. */
  Expectation expectationOf(String test) {
    for (var entry : expect.entrySet()) {
      if (covers(entry.getKey(), test)) {
        return entry.getValue();
      }
    }
    return Expectation.SUCCESS;
  }

  /** A JUnit method's pattern covers its invocations too. */
  static boolean covers(String pattern, String test) {
    return Wildcards.matches(pattern, test) || Wildcards.matches(pattern + "[*]", test);
  }

  boolean needsDevice(Expectation expectation) {
    return expectation.compileError().isEmpty() && expectation.device().orElse(device.orElse(true));
  }

  /** The ways in which these settings leave tests out. */
  List<String> narrowings() {
    var flags = new ArrayList<String>();
    platform.forEach(pattern -> flags.add("--platform " + pattern));
    tests.forEach(pattern -> flags.add("--tests " + pattern));
    shard.ifPresent(share -> flags.add("--shard " + share.index() + "/" + share.count()));
    if (rerunFailed) {
      flags.add("--rerun-failed");
    }
    return flags;
  }
}
