import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;

/**
 * The least that pack's promises ask of a JVM in a run of tests: {@code Floor PROGRAM COUNT
 * PROBE...}. Each PROBE is a list of variables, divided by commas, under which a JVM of its own
 * loads a driver and lists its devices. Then PROGRAM runs COUNT times, two at a time, each with a
 * scratch folder and an output file, and each pass is recorded and cached. It plans, judges and
 * reports nothing, and does not guard against a child that outlives it.
 */
final class Floor {
  private Floor() {}

  public static void main(String[] arguments) throws Throwable {
    if (arguments.length == 0) {
      probe();
      return;
    }
    var probes = new ArrayList<Process>();
    for (String variables : List.of(arguments).subList(2, arguments.length)) {
      var jvm = new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "@probe.options");
      for (String variable : variables.split(",")) {
        jvm.environment().put(variable.split("=")[0], variable.split("=", 2)[1]);
      }
      probes.add(jvm.start());
    }
    for (Process probe : probes) {
      await(probe);
    }
    Files.createDirectories(Path.of("passes"));
    var tests = new ArrayList<Callable<Path>>();
    try (var journal = Files.newOutputStream(Path.of("journal"));
        var workers = Executors.newFixedThreadPool(2)) {
      for (int i = 0; i < Integer.parseInt(arguments[1]); i++) {
        String name = "test" + i;
        tests.add(() -> {
          journal.write(name.getBytes());
          byte[] key = MessageDigest.getInstance("SHA-256").digest(name.getBytes());
          byte[] printed = run(arguments[0], name);
          journal.write(key);
          Path pass = Path.of("passes", HexFormat.of().formatHex(key));
          Files.deleteIfExists(pass);
          return Files.move(
              Files.write(Path.of(name + ".pass"), (name + printed.length).getBytes()),
              pass,
              StandardCopyOption.ATOMIC_MOVE);
        });
      }
      for (var test : workers.invokeAll(tests)) {
        test.get();
      }
    }
  }

  private static byte[] run(String program, String name) throws IOException, InterruptedException {
    Path scratch = Files.createDirectory(Path.of(name));
    Path output = Path.of(name + ".out");
    var test =
        new ProcessBuilder(program).redirectErrorStream(true).redirectOutput(output.toFile());
    test.environment().put("PACK_SCRATCH", scratch.toString());
    await(test.start());
    byte[] printed = Files.readAllBytes(output);
    Files.delete(output);
    Files.delete(scratch);
    return printed;
  }

  private static void await(Process child) throws IOException, InterruptedException {
    if (child.waitFor() != 0) {
      throw new IOException("a child has failed");
    }
  }

  private static void probe() throws Throwable {
    SymbolLookup loader = SymbolLookup.libraryLookup("libOpenCL.so.1", Arena.global());
    var call =
        Linker.nativeLinker()
            .downcallHandle(
                FunctionDescriptor.of(
                    JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG));
    var cell = Arena.global().allocate(JAVA_LONG);
    long status =
        (long)
            call.invokeExact(
                loader.findOrThrow("clGetPlatformIDs"), 1L, cell.address(), 0L, 0L, 0L);
    if ((int) status != 0) {
      throw new IOException("clGetPlatformIDs has failed");
    }
    long _ =
        (long)
            call.invokeExact(
                loader.findOrThrow("clGetDeviceIDs"),
                cell.get(JAVA_LONG, 0),
                0xFFFFFFFFL,
                0L,
                0L,
                cell.address());
  }
}
