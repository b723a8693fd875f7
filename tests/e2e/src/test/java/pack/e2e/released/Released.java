package pack.e2e.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pack.e2e.Project;

/** The files of tests/released, which hold what the released pack was given and what it made. */
final class Released {
  static final Path FOLDER = Project.CHECKOUT.resolve("tests/released");
  static final Path MADE = FOLDER.resolve("made");
  static final String OCLGRIND = "/usr/lib/oclgrind/liboclgrind-rt-icd.so";

  private Released() {}

  static Path jar(String name) {
    return MADE.resolve("jars/" + name + ".jar");
  }

  /** The jar of today's distribution whose name has this start, such as {@code lib/picocli}. */
  static Path current(String start) throws IOException {
    Path stem = Project.HOME.resolve(start);
    try (var found = Files.newDirectoryStream(stem.getParent(), stem.getFileName() + "-*.jar")) {
      return found.iterator().next();
    }
  }

  static String classPath(Path... entries) {
    return Stream.of(entries).map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  /** Runs a tool of the JDK, which must succeed. */
  static void tool(String name, Object... arguments) {
    var printed = new StringWriter();
    var out = new PrintWriter(printed, true);
    String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
    int exit = ToolProvider.findFirst(name).orElseThrow().run(out, out, words);
    assertThat(exit).as("%s", printed).isZero();
  }
}
