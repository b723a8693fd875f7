package pack.stages.bindings.descriptions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Instance;
import pack.api.Log;
import pack.api.Output;
import pack.api.Processes;
import pack.api.Task;
import pack.api.Work;

/** A folder in which the stage runs for the module {@code M}, without the runner. */
final class Sandbox implements Work, Log {
  private final Path root;
  final List<String> lines = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();

  Sandbox(Path root) throws IOException {
    this.root = root;
    Files.createDirectories(root.resolve("spec"));
    Files.createDirectories(root.resolve("pages"));
  }

  Sandbox write(String name, String content) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), content);
    return this;
  }

  /** Writes the class {@code A} with these members. */
  Sandbox members(String members) throws IOException {
    return write("out/generated/M/A.java", "public class A {\n" + members + "}\n");
  }

  Sandbox own(String yaml) throws IOException {
    return write("modules/M/descriptions/own.yaml", yaml);
  }

  String read(String name) throws IOException {
    return Files.readString(root.resolve(name));
  }

  /** Runs the stage, and gives the documented class. */
  String run() throws IOException, InterruptedException {
    var instance =
        new Instance("D", "M", Optional.empty(), List.of(), Map.of(), new Folders(root, root));
    var settings = new DescriptionsStage.Settings(Optional.of("spec"), Optional.of("pages"));
    var task = (Task) new DescriptionsStage().plan(settings, instance).getFirst();
    assertThat(task.action().run(this).succeeded()).isTrue();
    return read("out/src/M/A.java");
  }

  /** Runs the stage, holds the class to doclint, and gives it on one line without asterisks. */
  String javadoc() throws IOException, InterruptedException {
    String source = run();
    var messages = new ByteArrayOutputStream();
    String file = root.resolve("out/src/M/A.java").toString();
    ToolProvider.getSystemJavaCompiler()
        .run(null, messages, messages, "-Xdoclint:all,-missing", "-d", root.toString(), file);
    assertThat(messages.toString(UTF_8)).as(source).isEmpty();
    return source.replaceAll("\\s*\n\\s*(\\*(?!/))?", " ").replaceAll(" +", " ");
  }

  @Override
  public List<Path> files(Input input) throws IOException {
    Path path = root.resolve(input.path());
    if (!Files.exists(path)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(path)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  @Override
  public Path output(Output declared) throws IOException {
    return Files.createDirectories(root.resolve(declared.path()));
  }

  @Override
  public Log log() {
    return this;
  }

  @Override
  public Processes processes() {
    throw new UnsupportedOperationException();
  }

  @Override
  public Path scratch() {
    throw new UnsupportedOperationException();
  }

  @Override
  public void line(String text) {
    lines.add(text);
  }

  @Override
  public void note(String text) {
    lines.add(text);
  }

  @Override
  public void warning(String text) {
    warnings.add(text);
  }

  @Override
  public void error(String text) {
    throw new AssertionError(text);
  }

  @Override
  public void progress(String text) {}
}
