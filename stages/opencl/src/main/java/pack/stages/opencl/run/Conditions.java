package pack.stages.opencl.run;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import pack.api.Folders;
import pack.stages.opencl.process.Launcher;

/**
 * What an instance's settings say of every run of a test.
 *
 * @param libraries the class path of programs
 * @param repeat how many times in a row a test has to pass
 */
public record Conditions(
    Launcher launcher,
    Duration timeout,
    List<Path> libraries,
    List<String> javaOptions,
    Map<String, String> env,
    int repeat,
    Folders folders) {
  /** All that a stored result depends on, apart from files. */
  public String fingerprint() {
    return List.of(launcher.prefix(), timeout, javaOptions, env).toString();
  }
}
