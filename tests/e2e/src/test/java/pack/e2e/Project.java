package pack.e2e;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A folder in which a test writes files and runs the real bin/pack. */
public final class Project {
  /** The root of pack's own sources. */
  public static final Path CHECKOUT = Path.of(System.getProperty("pack.checkout"));

  /** The distribution that this build made. */
  public static final Path HOME = CHECKOUT.resolve("cli/dist/target/pack");

  private final Path root;
  private final Map<String, String> env = new HashMap<>();

  public Project(Path root) {
    this.root = root;
  }

  public Path path(String name) {
    return root.resolve(name).normalize();
  }

  /** Sets a variable for every later process. */
  public Project env(String name, String value) {
    env.put(name, value);
    return this;
  }

  public Project write(String name, String content) throws IOException {
    Files.createDirectories(path(name).getParent());
    Files.writeString(path(name), content);
    return this;
  }

  /** Writes an executable file. */
  public Project script(String name, String content) throws IOException {
    write(name, content);
    Files.setPosixFilePermissions(path(name), PosixFilePermissions.fromString("rwxr-xr-x"));
    return this;
  }

  public Project pipeline(String yaml) throws IOException {
    return write("pipeline.yaml", yaml);
  }

  /** Copies files or folders of the checkout to the same paths here. */
  public Project copy(String... names) throws IOException {
    for (String name : names) {
      try (Stream<Path> files = Files.walk(CHECKOUT.resolve(name))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          Path target = root.resolve(CHECKOUT.relativize(file));
          Files.createDirectories(target.getParent());
          Files.copy(file, target, StandardCopyOption.REPLACE_EXISTING);
        }
      }
    }
    return this;
  }

  public String read(String name) throws IOException {
    return Files.readString(path(name));
  }

  public String log() throws IOException {
    return read("logs/LastPack.log");
  }

  public JsonNode report() throws IOException {
    return new ObjectMapper().readTree(path("logs/report.json").toFile());
  }

  /** The labels of the tasks that ended with this status in the last run. */
  public List<String> tasks(String status) throws IOException {
    return report()
        .get("tasks")
        .valueStream()
        .filter(task -> task.get("status").asText().equals(status))
        .map(task -> task.get("name").asText())
        .toList();
  }

  public Result pack(String... arguments) throws IOException, InterruptedException {
    return startPack(arguments).finish();
  }

  public Started startPack(String... arguments) throws IOException {
    var command = new ArrayList<>(List.of(HOME.resolve("bin/pack").toString()));
    command.addAll(List.of(arguments));
    return start(command);
  }

  /** Runs any program here. */
  public Result run(String... command) throws IOException, InterruptedException {
    return start(List.of(command)).finish();
  }

  public Started start(List<String> command) throws IOException {
    Files.createDirectories(root);
    Path out = Files.createTempFile("pack-e2e", ".out");
    Path err = Files.createTempFile("pack-e2e", ".err");
    var builder = new ProcessBuilder(command).directory(root.toFile());
    builder.environment().keySet().removeIf(name -> name.startsWith("GITHUB_"));
    builder.environment().remove("PACK_CHECKOUT");
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().putAll(env);
    builder.redirectOutput(out.toFile()).redirectError(err.toFile());
    return new Started(builder.start(), out, err);
  }
}
