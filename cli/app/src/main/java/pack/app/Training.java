package pack.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import pack.app.disk.FileTrees;

/** Does what runs commonly do, in a scratch folder, while the JVM records an AOT cache. */
public final class Training {
  /** Tests that need no device, so that no driver is loaded unasked. */
  private static final String TESTS =
      """
      version: 1
      stages:
        Test:
          type: opencl-test
          with:
            device: false
            commands:
              always: ["true"]
              reused: {run: echo 1, inputs: [pipeline.yaml], expect: {stdout: "*"}}
      """;

  private Training() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path scratch = Files.createTempDirectory("pack-training-");
    try {
      train(scratch.resolve("starter"), List.of("init"), List.of("-j2"));
      // Every class in the cache is loaded at every start, so the compiler's stay out of it.
      train(
          scratch.resolve("khronos"),
          List.of("init", "--khronos"),
          List.of("--stages", "Template[Dummy]"));
      Path tests = Files.writeString(scratch.resolve("pipeline.yaml"), TESTS);
      Main.run(List.of("-f", tests.toString()));
    } finally {
      FileTrees.delete(scratch);
    }
    System.exit(0);
  }

  private static void train(Path folder, List<String> init, List<String> run)
      throws IOException, InterruptedException {
    Files.createDirectory(folder);
    for (List<String> words : List.of(init, run, run, run)) {
      // So that the files are old enough for the last run to take the shortcut.
      Thread.sleep(100);
      Main.run(Stream.concat(Stream.of("-C", folder.toString()), words.stream()).toList());
    }
  }
}
