package pack.stages.opencl.platform;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import pack.api.Command;
import pack.api.PackException;
import pack.api.Processes;
import pack.stages.opencl.child.Installed;
import pack.stages.opencl.child.Probe;
import pack.stages.opencl.child.Queries;
import pack.stages.opencl.child.Wire;
import pack.stages.opencl.process.Ended;
import pack.stages.opencl.process.Jvm;
import pack.stages.opencl.process.Launcher;

/**
 * Surveys a machine: lists its drivers, and probes them all at once, each in a child process.
 *
 * @param listed drivers to add to those that are installed
 * @param deadline for each probe
 * @param root the folder that relative paths start from
 */
public record Discovery(
    Launcher launcher, List<DriverSetting> listed, Duration deadline, Path root) {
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
          "CL_DEVICE_VERSION",
          "CL_DRIVER_VERSION",
          "CL_DEVICE_EXTENSIONS",
          "CL_DEVICE_MAX_COMPUTE_UNITS",
          "CL_DEVICE_MAX_WORK_GROUP_SIZE",
          "CL_DEVICE_GLOBAL_MEM_SIZE",
          "CL_DEVICE_IMAGE_SUPPORT",
          "CL_DEVICE_SVM_CAPABILITIES");

  /**
   * Runs the probes.
   *
   * @param queries those to make; none stands for all
   * @throws PackException if the launcher does not work
   */
  public Survey survey(List<String> queries, Processes processes, Path scratch)
      throws IOException, InterruptedException {
    List<Driver> drivers = drivers(processes, Files.createTempDirectory(scratch, "drivers"));
    var findings = new Findings(new Queries());
    try (ExecutorService threads = Executors.newCachedThreadPool()) {
      var probed = new ArrayList<Driver>();
      var probes = new ArrayList<Callable<Ended>>();
      for (Driver driver : drivers) {
        if (driver.library().filter(String::isEmpty).isPresent()) {
          findings.fault(driver, "cannot be read, or names no library");
        } else {
          Path folder = Files.createTempDirectory(scratch, "probe");
          probed.add(driver);
          probes.add(() -> probe(driver, queries, processes, folder));
        }
      }
      List<Future<Ended>> ends = threads.invokeAll(probes);
      for (int i = 0; i < ends.size(); i++) {
        findings.add(probed.get(i), ends.get(i).get());
      }
    } catch (ExecutionException e) {
      throw new IOException("cannot probe the drivers: " + e.getCause(), e);
    }
    return findings.survey();
  }

  private List<Driver> drivers(Processes processes, Path folder)
      throws IOException, InterruptedException {
    var drivers = new LinkedHashMap<String, Driver>();
    for (Installed.Entry entry : installed(processes, folder)) {
      add(
          entry.name().equals(Installed.LOADER.name())
              ? Driver.ofLoader()
              : Driver.of(entry.name(), entry.library(), Map.of()),
          drivers);
    }
    for (DriverSetting setting : listed) {
      Installed.Entry entry = Installed.entry(setting.library(), root);
      add(Driver.of(entry.name(), entry.library(), setting.env()), drivers);
    }
    return List.copyOf(drivers.values());
  }

  private static void add(Driver driver, Map<String, Driver> drivers) {
    String library = driver.library().filter(name -> !name.isEmpty()).orElse(driver.name());
    drivers.putIfAbsent(library + driver.env(), driver);
  }

  private List<Installed.Entry> installed(Processes processes, Path folder)
      throws IOException, InterruptedException {
    if (launcher.prefix().isEmpty()) {
      return Installed.find(System.getenv(), Path.of(""));
    }
    Command command = java(List.of(Installed.class.getName()), folder);
    Ended ended = launcher.run(command, deadline, folder, processes);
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
    return Wire.read(ended.stdout()).messages().stream()
        .map(message -> new Installed.Entry(message.field(0), message.field(1)))
        .toList();
  }

  private Ended probe(Driver driver, List<String> queries, Processes processes, Path folder)
      throws IOException, InterruptedException {
    // Another host sees the workspace, but perhaps not the scratch folder.
    Path shared =
        launcher.prefix().isEmpty() ? folder : Files.createDirectories(root.resolve(".pack"));
    Path vendors = Files.createTempDirectory(shared, "vendors");
    try {
      driver.register(vendors);
      var main = new ArrayList<>(List.of(Probe.class.getName(), driver.library().orElse("")));
      main.addAll(queries);
      return launcher.run(driver.confine(java(main, folder), vendors), deadline, folder, processes);
    } finally {
      Files.deleteIfExists(vendors.resolve(Driver.FILE));
      Files.delete(vendors);
    }
  }

  private Command java(List<String> main, Path folder) {
    // A probe is over before any compiler would pay for itself.
    return Jvm.command(List.of("-Xint"), List.of(Jvm.ownJar()), main, root, folder);
  }
}
