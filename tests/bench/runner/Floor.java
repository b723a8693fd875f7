import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import org.yaml.snakeyaml.Yaml;

/**
 * The least that pack's promises ask of a JVM in a cold run. It parses the pipeline file, binds it
 * with databind, and on two threads hashes each task's inputs, runs its command, looks whether the
 * inputs have changed meanwhile, hashes the output and writes the stage's log. It checks, plans,
 * records and reports nothing, and does not guard against a child that outlives it.
 */
final class Floor {
  record Pipeline(int version, Map<String, Stage> stages) {}

  record Stage(String type, Settings with) {}

  record Settings(String run, List<String> inputs, List<String> outputs) {}

  private Floor() {}

  public static void main(String[] arguments) throws IOException {
    Map<String, Object> tree = new Yaml().load(Files.readString(Path.of("pipeline.yaml")));
    Pipeline pipeline = new ObjectMapper().convertValue(tree, Pipeline.class);
    Files.createDirectories(Path.of("logs/stages"));
    try (var workers = Executors.newFixedThreadPool(2)) {
      pipeline.stages().forEach((name, stage) -> workers.execute(() -> run(name, stage.with())));
    }
  }

  private static void run(String name, Settings task) {
    List<String> inputs = task.inputs();
    try {
      MessageDigest sha = MessageDigest.getInstance("SHA-256");
      for (String input : inputs) {
        hash(input, sha);
      }
      var shell = new ProcessBuilder("/bin/sh", "-c", task.run()).inheritIO();
      if (shell.start().waitFor() != 0) {
        throw new IOException(name + " failed");
      }
      for (String input : inputs) {
        Files.size(Path.of(input));
      }
      hash(task.outputs().getFirst(), sha);
      try (var log = new FileOutputStream("logs/stages/" + name + ".log")) {
        log.write(sha.digest());
      }
    } catch (IOException | InterruptedException | NoSuchAlgorithmException e) {
      System.err.println(e);
      Runtime.getRuntime().halt(1);
    }
  }

  private static void hash(String file, MessageDigest sha) throws IOException {
    try (var in = new FileInputStream(file)) {
      sha.digest(in.readNBytes((int) Files.size(Path.of(file))));
    }
  }
}
