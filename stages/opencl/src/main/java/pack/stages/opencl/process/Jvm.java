package pack.stages.opencl.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import pack.api.Command;
import pack.api.PackException;

/** Command lines for child JVMs, which are of the JDK that runs pack. */
public final class Jvm {
  private static final Path HOME = Path.of(System.getProperty("java.home"));

  private static final String REPORT = "crash.log";
  private static final int MOST_FRAMES = 25;

  private Jvm() {}

  /**
   * Puts a crashed JVM's stack in place of its pointer to a report, which goes with the scratch
   * folder. The rest of the report stays out of the logs: it lists the environment.
   */
  public static Ended traced(Ended ended, Path scratch) throws IOException {
    Path file = scratch.resolve(REPORT);
    int frame = ended.stdout().lastIndexOf("# Problematic frame:");
    if (frame < 0 || !Files.exists(file)) {
      return ended;
    }
    String stack =
        new String(Files.readAllBytes(file), UTF_8)
            .lines()
            .dropWhile(line -> !line.startsWith("Native frames:"))
            .takeWhile(line -> !line.isEmpty())
            .limit(MOST_FRAMES)
            .collect(Collectors.joining("\n"));
    Files.delete(file);
    if (stack.isEmpty()) {
      return ended;
    }
    String stdout = ended.stdout().substring(0, frame) + stack + "\n";
    return new Ended(ended.exit(), stdout, ended.stderr(), ended.trouble(), true, ended.launched());
  }

  /** The jar with the programs of the {@code child} package. */
  public static Path ownJar() {
    return Path.of(
        URI.create(Jvm.class.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  /**
   * Runs a main class.
   *
   * @param scratch takes the JVM's crash report
   * @param main the class, then its arguments
   */
  public static Command command(
      List<String> options, List<Path> classpath, List<String> main, Path dir, Path scratch) {
    var argv = new ArrayList<String>();
    argv.add(HOME.resolve("bin/java").toString());
    argv.add("--enable-native-access=ALL-UNNAMED");
    argv.add("-ea");
    if (options.stream().noneMatch(option -> option.matches("-XX:\\+Use\\w+GC"))) {
      argv.add("-XX:+UseSerialGC");
    }
    argv.add("-XX:-UsePerfData");
    argv.add("-XX:ErrorFile=" + scratch.resolve(REPORT).toString().replace("%", "%%"));
    argv.add("-Dstdout.encoding=UTF-8");
    argv.add("-Dstderr.encoding=UTF-8");
    argv.addAll(options);
    argv.add("-cp");
    argv.add(
        classpath.stream()
            .map(path -> entry(path, dir))
            .collect(Collectors.joining(File.pathSeparator)));
    argv.addAll(main);
    // PoCL replaces the JVM's signal handlers unless this library chains them.
    String chain = HOME.resolve("lib/libjsig.so").toString();
    String others = System.getenv().getOrDefault("LD_PRELOAD", "");
    Command command = Command.of(argv, dir);
    return !Files.exists(Path.of(chain)) || chain.contains(" ") || chain.contains(":")
        ? command
        : command.withEnv(Map.of("LD_PRELOAD", others.isEmpty() ? chain : chain + ":" + others));
  }

  /** A class path cannot quote its separator, so a folder that has one is reached from below. */
  private static String entry(Path path, Path dir) {
    String whole = path.toString();
    String entry = whole.contains(File.pathSeparator) ? dir.relativize(path).toString() : whole;
    if (entry.contains(File.pathSeparator)) {
      throw new PackException(
          "%s cannot be on a class path, since it holds a \"%s\". Rename it."
              .formatted(path, File.pathSeparator));
    }
    return entry;
  }
}
