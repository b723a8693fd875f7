package pack.stages.opencl.platform;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import pack.api.Command;
import pack.api.Observation;
import pack.api.PackException;
import pack.api.Processes;
import pack.stages.opencl.child.Graphics;
import pack.stages.opencl.child.Installed;
import pack.stages.opencl.child.Wire;
import pack.stages.opencl.process.Ended;
import pack.stages.opencl.process.Jvm;
import pack.stages.opencl.process.Launcher;

/**
 * Surveys a machine: lists its drivers, and probes them all at once, each in a child process.
 *
 * @param listed drivers to add to those that are installed
 * @param env the stage's variables. Those that steer drivers are kept, so that a probe finds the
 *     devices that the tests will.
 * @param deadline for each probe
 * @param root the folder that relative paths start from
 */
public record Discovery(
    Launcher launcher,
    List<DriverSetting> listed,
    Map<String, String> env,
    Duration deadline,
    Path root)
    implements Observation {
  public static final Duration DEADLINE = Duration.ofSeconds(20);

  /** What tests and reports use. A driver that crashes on some other query stays usable. */
  public static final List<String> ESSENTIALS =
      List.of(
          "CL_PLATFORM_NAME",
          "CL_PLATFORM_VENDOR",
          "CL_PLATFORM_VERSION",
          "CL_PLATFORM_EXTENSIONS",
          "CL_DEVICE_NAME",
          "CL_DEVICE_VENDOR",
          "CL_DEVICE_TYPE",
          "CL_DEVICE_PROFILE",
          "CL_DEVICE_VERSION",
          "CL_DRIVER_VERSION",
          "CL_DEVICE_OPENCL_C_VERSION",
          "CL_DEVICE_OPENCL_C_FEATURES",
          "CL_DEVICE_EXTENSIONS",
          "CL_DEVICE_MAX_COMPUTE_UNITS",
          "CL_DEVICE_MAX_WORK_GROUP_SIZE",
          "CL_DEVICE_GLOBAL_MEM_SIZE",
          "CL_DEVICE_IMAGE_SUPPORT",
          "CL_DEVICE_SVM_CAPABILITIES");

  /** What makes a device another one. Its memory does not: some drivers give what is free. */
  static final List<String> IDENTITY =
      List.of(
          "CL_DEVICE_NAME",
          "CL_DEVICE_TYPE",
          "CL_DEVICE_VERSION",
          "CL_DRIVER_VERSION",
          "CL_DEVICE_EXTENSIONS",
          "CL_DEVICE_OPENCL_C_FEATURES");

  /** The starts of the names of variables that change what the known drivers do. */
  private static final List<String> VARIABLES =
      List.of(
          "POCL_",
          "RUSTICL_",
          "OCLGRIND_",
          "MESA_",
          "GALLIUM_",
          "LP_",
          "CUDA_",
          "ROCR_",
          "HSA_",
          "AMD_OCL_",
          "GPU_",
          "IGC_",
          "CL_",
          "OPENCL_LAYERS",
          "LD_LIBRARY_PATH",
          "LD_PRELOAD");

  public Discovery {
    env = steering(env);
    // What a stage preloads is for its tests, and may well not suit a JVM.
    env.remove("LD_PRELOAD");
  }

  /** For a workspace whose pipeline says nothing of platforms. */
  public static Discovery ofThisMachine(Path root) {
    return new Discovery(Launcher.NONE, List.of(), Map.of(), DEADLINE, root);
  }

  private static Map<String, String> steering(Map<String, String> env) {
    var kept = new TreeMap<String, String>();
    for (var variable : env.entrySet()) {
      for (String start : VARIABLES) {
        if (variable.getKey().startsWith(start)) {
          kept.put(variable.getKey(), variable.getValue());
        }
      }
    }
    return kept;
  }

  /** Whether it has neither a launcher nor variables, either of which might hold a secret. */
  public boolean mayBeKept() {
    return isHere() && env.isEmpty() && listed.stream().allMatch(driver -> driver.env().isEmpty());
  }

  @Override
  public String make(Processes processes, Path scratch) throws IOException, InterruptedException {
    return survey(ESSENTIALS, processes, scratch).fingerprint();
  }

  boolean isHere() {
    return launcher.isHere();
  }

  /**
   * Runs the probes.
   *
   * @param queries those to make; none stands for all
   * @throws PackException if the launcher does not work
   */
  public Survey survey(List<String> queries, Processes processes, Path scratch)
      throws IOException, InterruptedException {
    return survey(queries, processes, scratch, new HashMap<>());
  }

  /** Probes only the drivers that are not known, and adds them. */
  Survey survey(List<String> queries, Processes processes, Path scratch, Map<String, Probed> known)
      throws IOException, InterruptedException {
    List<Driver> drivers = drivers(processes, scratch);
    var unknown = new ArrayList<Driver>();
    for (Driver driver : drivers) {
      if (!known.containsKey(driver.key()) && !driver.library().equals(Optional.of(""))) {
        unknown.add(driver);
      }
    }
    if (!unknown.isEmpty()) {
      known.putAll(new Prober(this, queries, processes, newFolder(scratch)).probe(unknown));
    }
    var findings = new Findings(steering(System.getenv()));
    for (Driver driver : drivers) {
      Probed probed = known.get(driver.key());
      if (probed == null) {
        findings.fault(driver, "cannot be read, or names no library");
      } else {
        findings.add(probed);
      }
    }
    return findings.survey();
  }

  private List<Driver> drivers(Processes processes, Path scratch)
      throws IOException, InterruptedException {
    var drivers = new LinkedHashMap<String, Driver>();
    for (Installed.Entry entry : installed(processes, scratch)) {
      Driver driver =
          entry.name().equals(Installed.LOADER.name())
              ? Driver.ofLoader(Driver.LOADER)
              : Driver.of(entry, Optional.empty(), Map.of());
      drivers.putIfAbsent(identity(driver), driver);
    }
    for (DriverSetting setting : listed) {
      var driver =
          Driver.of(Installed.entry(setting.library(), root), setting.name(), setting.env());
      Driver first = drivers.putIfAbsent(identity(driver), driver);
      if (first != null && driver.label().isPresent()) {
        drivers.put(identity(driver) + (first.label().isEmpty() ? "" : driver.label()), driver);
      }
    }
    return List.copyOf(drivers.values());
  }

  private static String identity(Driver driver) {
    String library = driver.library().filter(name -> !name.isEmpty()).orElse(driver.name());
    return library + driver.env();
  }

  private List<Installed.Entry> installed(Processes processes, Path scratch)
      throws IOException, InterruptedException {
    if (isHere()) {
      return Installed.find(System.getenv(), Path.of(""));
    }
    return ask(Installed.class, Map.of(), processes, scratch).stream()
        .map(message -> new Installed.Entry(message.field(0), message.field(1)))
        .toList();
  }

  /** Text that changes when the OpenGL driver of a test with these variables does. */
  String graphics(Map<String, String> given, Processes processes, Path scratch)
      throws IOException, InterruptedException {
    if (!isHere()) {
      var variables = new HashMap<>(given);
      variables.remove("LD_PRELOAD");
      return ask(Graphics.class, variables, processes, scratch).getFirst().field(0);
    }
    var all = new HashMap<>(System.getenv());
    all.putAll(given);
    return Graphics.fingerprint(all, root.toFile());
  }

  /** The messages of a program that is run behind the launcher. */
  private List<Wire.Message> ask(
      Class<?> program, Map<String, String> variables, Processes processes, Path scratch)
      throws IOException, InterruptedException {
    Path folder = newFolder(scratch);
    Command command =
        Jvm.command(Prober.QUICK, List.of(Jvm.ownJar()), List.of(program.getName()), root, folder);
    Ended ended = launcher.run(command.withEnv(variables), deadline, folder, processes);
    if (!ended.trouble().isEmpty() || !ended.exit().succeeded()) {
      String more =
          ended
              .output()
              .lines()
              .filter(line -> !ended.describe().contains(line))
              .collect(Collectors.joining("\n"));
      throw new PackException(
          "Cannot list the drivers through \"%s\": %s\n%s"
              .formatted(String.join(" ", launcher.prefix()), ended.describe(), more)
              .strip());
    }
    return Wire.read(ended.stdout()).messages();
  }

  /** The JDK's temporary folders would start its secure random numbers, which takes longer. */
  private static Path newFolder(Path scratch) throws IOException {
    return Files.createDirectory(scratch.resolve("probes-" + System.nanoTime()));
  }
}
