package pack.e2e;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A folder in which a test writes files and runs the real bin/pack. */
public final class Project {
  /** The root of pack's own sources. */
  public static final Path CHECKOUT = Path.of(System.getProperty("pack.checkout"));

  /** The distribution that this build made. */
  public static final Path HOME = CHECKOUT.resolve("cli/dist/target/pack");

  private final Path root;
  private final pack.testkit.Project files;
  private final Map<String, String> env = new HashMap<>();

  public Project(Path root) {
    this.root = root;
    files = new pack.testkit.Project(root, HOME);
  }

  public Path path(String name) {
    return files.path(name);
  }

  /** Sets a variable for every later process. */
  public Project env(String name, String value) {
    env.put(name, value);
    return this;
  }

  public Project write(String name, String content) throws IOException {
    files.write(name, content);
    return this;
  }

  /** Writes an executable file. */
  public Project script(String name, String content) throws IOException {
    files.script(name, content);
    return this;
  }

  public Project pipeline(String yaml) throws IOException {
    return write("pipeline.yaml", yaml);
  }

  /** Copies files or folders of the checkout to the same paths here. */
  public Project copy(String... names) throws IOException {
    files.copy(CHECKOUT, names);
    return this;
  }

  public String read(String name) throws IOException {
    return files.read(name);
  }

  public String log() throws IOException {
    return files.log();
  }

  public JsonNode report() throws IOException {
    return files.report();
  }

  /** The labels of the tasks that ended with this status in the last run. */
  public List<String> tasks(String status) throws IOException {
    return files.tasks(status);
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
