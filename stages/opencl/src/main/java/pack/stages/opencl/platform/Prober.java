package pack.stages.opencl.platform;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import pack.api.Command;
import pack.api.Processes;
import pack.stages.opencl.child.Probe;
import pack.stages.opencl.child.Stamp;
import pack.stages.opencl.process.Jvm;

/** Runs the probes of one survey, each in a JVM that is made to start quickly. */
final class Prober {
  /** A probe is over before any compiler would pay for itself. */
  static final List<String> QUICK = List.of("-Xint");

  private static final String UNLOCK = "-XX:+UnlockDiagnosticVMOptions";
  private static final Duration TIME_TO_REHEARSE = Duration.ofMinutes(1);

  private final Discovery machine;
  private final List<String> queries;
  private final Processes processes;
  private final Path folder;
  private final List<String> options = new ArrayList<>(QUICK);
  private final AtomicInteger probes = new AtomicInteger();

  /** The folder is an empty one. */
  Prober(Discovery machine, List<String> queries, Processes processes, Path folder)
      throws IOException, InterruptedException {
    this.machine = machine;
    this.queries = queries;
    this.processes = processes;
    this.folder = folder;
    // pack's launcher names its own AOT cache after the jars and the JDK, and clears away old ones.
    String own = System.getProperty("pack.aot", "");
    if (!own.isEmpty() && machine.isHere()) {
      var cache = new File(own + ".probe");
      if (!cache.exists() && cache.getParentFile().canWrite()) {
        rehearse(cache.toPath());
      }
      if (cache.length() > 0) {
        options.addAll(
            List.of(
                UNLOCK, "-XX:ArchiveRelocationMode=0", "-XX:AOTCache=" + cache, "-Xlog:disable"));
      }
    }
  }

  /** Records an AOT cache, with no driver. An empty file says that this JVM cannot make one. */
  private void rehearse(Path cache) throws IOException, InterruptedException {
    Path fresh = Path.of(cache + "." + ProcessHandle.current().pid());
    var recording = new ArrayList<>(QUICK);
    // Profiles are of no use without a compiler, and a thread would replay them at every start.
    recording.addAll(List.of(UNLOCK, "-XX:-AOTRecordTraining", "-XX:AOTCacheOutput=" + fresh));
    Command command = Driver.lookIn(folder, java(recording, List.of(), folder));
    if (!machine.launcher().run(command, TIME_TO_REHEARSE, folder, processes).exit().succeeded()
        || !Files.exists(fresh)) {
      Files.write(fresh, new byte[0]);
    }
    Files.move(fresh, cache, ATOMIC_MOVE);
  }

  /** Probes them all at once, and gives what came of each by its key. */
  Map<String, Probed> probe(List<Driver> drivers) throws IOException, InterruptedException {
    ExecutorService threads = Executors.newCachedThreadPool();
    try {
      // These take the longest, so they do not wait to see whether they are needed.
      var helped = new HashMap<String, Future<Probed>>();
      for (Driver driver : drivers) {
        driver
            .lastResort(machine.env())
            .ifPresent(other -> helped.put(driver.key(), threads.submit(() -> run(other))));
      }
      var plain = new HashMap<String, Future<Probed>>();
      drivers.forEach(driver -> plain.put(driver.key(), threads.submit(() -> run(driver))));
      var probed = new HashMap<String, Probed>();
      for (var probe : plain.entrySet()) {
        Probed own = probe.getValue().get();
        Future<Probed> other = helped.get(probe.getKey());
        probed.put(
            probe.getKey(),
            other != null && own.isComplete() && !own.hasDevice() ? other.get() : own);
      }
      return probed;
    } catch (ExecutionException e) {
      throw new IOException("cannot probe the drivers: " + e.getCause(), e);
    } finally {
      threads.shutdownNow();
      threads.close();
    }
  }

  private Probed run(Driver driver) throws IOException, InterruptedException {
    Map<String, String> found = stamps(driver);
    Path own = Files.createDirectory(folder.resolve(Integer.toString(probes.incrementAndGet())));
    // Another host sees the workspace, but perhaps not the scratch folder.
    Path vendors =
        machine.isHere()
            ? Files.createDirectory(own.resolve("vendors"))
            : Files.createTempDirectory(
                Files.createDirectories(machine.root().resolve(".pack")), "vendors");
    try {
      driver.register(vendors);
      var arguments = new ArrayList<>(List.of(driver.library().orElse("")));
      arguments.addAll(queries);
      Command command =
          driver.confine(java(options, arguments, own).withEnv(machine.env()), vendors);
      return new Probed(
          driver, machine.launcher().run(command, machine.deadline(), own, processes), found);
    } finally {
      Files.deleteIfExists(vendors.resolve(Driver.FILE));
      Files.delete(vendors);
    }
  }

  /** A new library shows in the folder that it is put in, or in the system's list. */
  private Map<String, String> stamps(Driver driver) {
    var paths = new ArrayList<>(List.of("/etc/ld.so.cache", driver.library().orElse("")));
    for (Map<String, String> env : List.of(System.getenv(), machine.env(), driver.env())) {
      paths.addAll(List.of(env.getOrDefault("LD_LIBRARY_PATH", "").split(":")));
    }
    var stamps = new TreeMap<String, String>();
    for (String path : paths) {
      if (!path.isEmpty()) {
        File file = machine.root().resolve(path).toFile();
        stamps.put(file.getPath(), Stamp.of(file));
      }
    }
    return stamps;
  }

  private Command java(List<String> flags, List<String> arguments, Path scratch) {
    var main = new ArrayList<>(List.of(Probe.class.getName()));
    main.addAll(arguments);
    return Jvm.command(flags, List.of(Jvm.ownJar()), main, machine.root(), scratch);
  }
}
