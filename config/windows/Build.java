import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/**
 * For pack.cmd: builds the checkout into a folder of .build that is named after its sources, unless
 * that is there, and leaves the name in .build/current.
 */
final class Build {
  private static final int KEPT = 3;

  private final Path root;
  private final Path builds;

  private Build(Path root) throws IOException {
    this.root = root;
    builds = Files.createDirectories(root.resolve(".build"));
  }

  /** The argument is the checkout. */
  public static void main(String[] arguments)
      throws IOException, InterruptedException, NoSuchAlgorithmException {
    new Build(Path.of(arguments[0])).update();
  }

  private void update() throws IOException, InterruptedException, NoSuchAlgorithmException {
    try (var lock = FileChannel.open(builds.resolve("lock"), CREATE, WRITE)) {
      lock.lock();
      String name = name();
      if (!Files.isDirectory(builds.resolve(name))) {
        Path built = build();
        if (!name.equals(name())) {
          fail("its own sources changed while it was being built");
        }
        prune();
        Files.move(built, builds.resolve(name));
      }
      // Another pack.cmd may be about to read it.
      Path current = builds.resolve("current");
      String line = name + "\r\n";
      if (!Files.exists(current) || !Files.readString(current).equals(line)) {
        Files.writeString(current, line);
      }
    }
  }

  private String name() throws IOException, NoSuchAlgorithmException {
    var sha = MessageDigest.getInstance("SHA-256");
    sha.update(Runtime.version().toString().getBytes(UTF_8));
    for (String top : List.of("pom.xml", "cli", "stages")) {
      add(root.resolve(top), sha);
    }
    return HexFormat.of().formatHex(sha.digest(), 0, Long.BYTES);
  }

  private void add(Path path, MessageDigest sha) throws IOException {
    if (Files.isRegularFile(path)) {
      byte[] content = Files.readAllBytes(path);
      sha.update((root.relativize(path) + "\0" + content.length + "\0").getBytes(UTF_8));
      sha.update(content);
    } else if (!path.endsWith("target") && !path.endsWith("src/test")) {
      for (Path entry : entries(path)) {
        add(entry, sha);
      }
    }
  }

  private Path build() throws IOException, InterruptedException {
    System.err.println("Building pack");
    // Maven goes by modification times, so it starts from nothing.
    for (String top : List.of("cli", "stages")) {
      for (Path module : entries(root.resolve(top))) {
        delete(module.resolve("target/quick"));
      }
    }
    Path log = builds.resolve("build.log");
    Process maven =
        new ProcessBuilder(
                "cmd",
                "/d",
                "/c",
                ".\\mvnw.cmd",
                "-B",
                "-q",
                "-Dquick",
                "-pl",
                "cli/dist",
                "-am",
                "package")
            .directory(root.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    maven.getOutputStream().close();
    if (maven.waitFor() != 0) {
      Files.copy(log, System.err);
      fail("the build of pack itself failed");
    }
    return root.resolve("cli/dist/target/quick/pack");
  }

  /** Keeps the newest builds. Windows does not rename a folder whose jars a running pack holds. */
  private void prune() throws IOException {
    Path old = builds.resolve("old");
    delete(old);
    List<File> stale =
        entries(builds).stream()
            .map(Path::toFile)
            .filter(File::isDirectory)
            .sorted(Comparator.comparing(File::lastModified).reversed())
            .skip(KEPT - 1)
            .toList();
    for (File folder : stale) {
      if (folder.renameTo(old.toFile())) {
        delete(old);
      }
    }
  }

  private static List<Path> entries(Path folder) throws IOException {
    try (Stream<Path> all = Files.list(folder)) {
      return all.sorted().toList();
    }
  }

  private static void delete(Path path) throws IOException {
    if (Files.exists(path)) {
      try (Stream<Path> tree = Files.walk(path)) {
        for (Path entry : tree.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(entry);
        }
      }
    }
  }

  private static void fail(String message) {
    System.err.println("pack: " + message + "; nothing was run");
    System.exit(2);
  }
}
