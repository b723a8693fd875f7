package pack.app;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import pack.app.disk.FileTrees;

/**
 * Makes the cache of classes that pack starts with, by doing what runs commonly do. It has two
 * layers. The JVM links all of the first at every start, so that holds only what a run with little
 * to do needs. The second is read class by class, as they are needed.
 */
public final class Training {
  private static final String QUICK = "--quick";
  private static final String OTHER = "--other";

  private static final String SMALL =
      """
      stages:
        Copy: {type: exec, with: {run: echo copied > out/a, inputs: in, outputs: out/a}}
        Read: {type: exec, needs: Copy, with: {run: echo read, inputs: [out/*, pipeline.yaml]}}
        Rest: {type: exec, with: {run: echo rest, inputs: pipeline.yaml}}
      """;

  /** Tests that need no device, so that no driver is loaded unasked. */
  private static final String TESTS =
      """
      version: 1
      stages:
        Each:
          type: exec
          eachFile: "*.yaml"
          with: {run: 'echo a: > $stem.d', depfile: "${stem}.d", cache: true}
        Test:
          type: opencl-test
          with:
            device: false
            commands:
              always: ["true"]
              reused: {run: echo 1, inputs: [pipeline.yaml], expect: {stdout: "*"}}
      """;

  /** Probes for drivers, and has nothing to do from its second run on. */
  private static final String PROBES =
      """
      stages:
        Test:
          type: opencl-test
          with:
            allowNoPlatform: true
            commands:
              device: ["true"]
              host: {run: ["true"], inputs: [pipeline.yaml], expect: {device: false}}
      """;

  private Training() {}

  /** Takes the file for the first layer. The second gets that name with {@code .more} after it. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    switch (arguments[0]) {
      case QUICK -> quick(Path.of(arguments[1]));
      case OTHER -> {
        other(Path.of(arguments[1]));
        System.exit(0);
      }
      default -> make(Path.of(arguments[0]));
    }
  }

  private static void make(Path cache) throws IOException, InterruptedException {
    Path scratch = Files.createTempDirectory("pack-training-");
    String first = cache + "." + ProcessHandle.current().pid();
    String second = first + ".more";
    try {
      Files.writeString(scratch.resolve("pipeline.yaml"), SMALL);
      Files.writeString(scratch.resolve("in"), "");

      run(scratch, 3, "-j2");
      if (java(QUICK, scratch, "-XX:-AOTRecordTraining", "-XX:AOTCacheOutput=" + first)) {
        // The second layer names the first, and its own arrival says that both are there.
        FileTrees.move(Path.of(first), cache);
        if (java(
            OTHER,
            scratch,
            "-XX:SharedArchiveFile=" + cache,
            "-XX:ArchiveClassesAtExit=" + second)) {
          FileTrees.move(Path.of(second), Path.of(cache + ".more"));
        }
      }
    } finally {
      for (Path rest : List.of(scratch, Path.of(first), Path.of(second))) {
        FileTrees.delete(rest);
      }
    }
  }

  /** Runs a part in a JVM like this one, and says whether that went well. */
  private static boolean java(String part, Path scratch, String... options)
      throws IOException, InterruptedException {
    var words =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    words.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    words.addAll(List.of(options));
    words.addAll(
        List.of(
            "-cp",
            System.getProperty("java.class.path"),
            Training.class.getName(),
            part,
            scratch.toString()));
    var child = new ProcessBuilder(words).inheritIO();
    child.environment().put("OCL_ICD_VENDORS", scratch + "/");
    child.environment().remove("OCL_ICD_FILENAMES");
    return child.start().waitFor() == 0;
  }

  /** A run with nothing to do, and one with one change. Neither has to read the pipeline. */
  private static void quick(Path folder) throws IOException, InterruptedException {
    run(folder, 1, "-j2");
    Files.writeString(folder.resolve("in"), "changed");
    run(folder, 1, "-j2");
  }

  private static void other(Path folder) throws IOException, InterruptedException {
    Path khronos = Files.createDirectory(folder.resolve("khronos"));
    run(khronos, 1, "init", "--khronos");
    run(khronos, 2, "--stages", "Template[Dummy]");
    Path tests = Files.createDirectory(folder.resolve("tests"));
    Files.writeString(tests.resolve("pipeline.yaml"), TESTS);
    run(tests, 3);
    // Only there does a folder with no .icd file keep the loader from all drivers.
    if (System.getProperty("os.name").equals("Linux")) {
      Files.writeString(tests.resolve("pipeline.yaml"), PROBES);
      run(tests, 4);
    }
    loadOwnClasses();
  }

  /** For one class that the cache lacks, the JVM opens jar after jar until it finds it. */
  private static void loadOwnClasses() throws IOException {
    for (String path : System.getProperty("java.class.path").split(File.pathSeparator)) {
      if (new File(path).getName().startsWith("pack-")) {
        try (var jar = new ZipFile(path)) {
          for (ZipEntry entry : Collections.list(jar.entries())) {
            try {
              Class.forName(
                  entry.getName().replace(".class", "").replace('/', '.'),
                  false,
                  Training.class.getClassLoader());
            } catch (ClassNotFoundException | LinkageError _) {
              // It is a resource, or is for a child that has other jars.
            }
          }
        }
      }
    }
  }

  private static void run(Path folder, int times, String... words) throws InterruptedException {
    var arguments = new ArrayList<>(List.of("-C", folder.toString()));
    arguments.addAll(List.of(words));
    for (int i = 0; i < times; i++) {
      // So that the files are old enough for a note of them.
      Thread.sleep(60);
      Main.run(arguments);
    }
  }
}
