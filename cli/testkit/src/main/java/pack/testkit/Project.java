package pack.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import pack.support.Runner;

/**
 * A folder in which a test writes files and runs pack. The stage types are those on the test's
 * class path, and those in the folder's plugin jars. Tests in different folders may run at once.
 */
public final class Project {
  private static final String LOG = "logs/LastPack.log";
  private static final String REPORT = "logs/report.json";
  private static final JsonMapper JSON = new JsonMapper();

  private final Path root;
  private final Path home;
  private final Runner runner = runner();

  /**
   * A project in {@code root}, which is usually a temporary folder. pack's distribution is the
   * folder that the system property {@code pack.home} names, by default the one whose {@code lib/}
   * is on the class path.
   */
  public Project(Path root) {
    this(root, Path.of(System.getProperty("pack.home", aboveLib())));
  }

  /** A project that takes {@code libexec/} and {@code share/} from the distribution in home. */
  public Project(Path root, Path home) {
    this.root = root.toAbsolutePath();
    this.home = home.toAbsolutePath().normalize();
  }

  private static Runner runner() {
    return ServiceLoader.load(Runner.class)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("Put pack's lib/* on the test's class path"));
  }

  private static String aboveLib() {
    String jar = Runner.class.getProtectionDomain().getCodeSource().getLocation().toString();
    return Path.of(URI.create(jar)).resolve("../..").toString();
  }

  public Path path(String name) {
    return root.resolve(name).normalize();
  }

  /** Writes a file, and the folders above it. */
  public Project write(String name, String content) throws IOException {
    Files.writeString(place(name), content);
    return this;
  }

  private Path place(String name) throws IOException {
    Files.createDirectories(requireNonNull(path(name).getParent()));
    return path(name);
  }

  /** Writes an executable file. */
  public Project script(String name, String content) throws IOException {
    write(name, content);
    if (!path(name).toFile().setExecutable(true, false)) {
      throw new IOException("cannot make " + path(name) + " executable");
    }
    return this;
  }

  /** Writes pipeline.yaml. */
  public Project pipeline(String yaml) throws IOException {
    return write("pipeline.yaml", yaml);
  }

  /** Copies files or folders from beneath {@code source} to the same paths here. */
  public Project copy(Path source, String... names) throws IOException {
    for (String name : names) {
      try (Stream<Path> files = Files.walk(source.resolve(name))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          Path target = place(source.relativize(file).toString());
          Files.copy(file, target, StandardCopyOption.REPLACE_EXISTING);
        }
      }
    }
    return this;
  }

  public String read(String name) throws IOException {
    return Files.readString(path(name));
  }

  /** Runs pack with this command line. Its tasks inherit the environment of the test's JVM. */
  public Result pack(String... arguments) throws IOException {
    Files.createDirectories(root);
    Map<String, Object> before = reportStamp();
    var out = new StringWriter();
    var err = new StringWriter();
    int exit =
        runner.run(List.of(arguments), root, home, new PrintWriter(out), new PrintWriter(err));
    boolean reported = !reportStamp().equals(before);
    return new Result(
        exit,
        out.toString(),
        err.toString(),
        reported ? log() : "",
        reported ? report() : MissingNode.getInstance());
  }

  /** Tells a new report from one that an earlier run left, since a subcommand writes none. */
  private Map<String, Object> reportStamp() throws IOException {
    return Files.exists(path(REPORT))
        ? Files.readAttributes(path(REPORT), "fileKey,lastModifiedTime,size")
        : Map.of();
  }

  /** The log of the latest run. */
  public String log() throws IOException {
    return read(LOG);
  }

  /** The report.json of the latest run. */
  public JsonNode report() throws IOException {
    return JSON.readTree(path(REPORT).toFile());
  }

  /** As {@link Result#tasks}, for the latest run. */
  public List<String> tasks(String status) throws IOException {
    return Result.named(report().path("tasks"), status);
  }

  /** Runs another program here, as a process. Both of its streams are {@link Result#out}. */
  public Result run(String... command) throws IOException, InterruptedException {
    Files.createDirectories(root);
    Process process =
        new ProcessBuilder(command).directory(root.toFile()).redirectErrorStream(true).start();
    process.getOutputStream().close();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Result(process.waitFor(), printed, "", "", MissingNode.getInstance());
  }
}
