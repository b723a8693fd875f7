package pack.e2e.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Project;
import pack.e2e.Shipped;

/** Builds the shipped modules from files with CRLF, in a JVM whose own line end is CRLF. */
@Tag("slow")
class WindowsCheckoutTest {
  @Test
  void theOutputsAndTheLogAreThoseOfAUnixCheckout(@TempDir Path folder) throws Exception {
    var project = new Project(folder.resolve("work")).env("TZ", "Asia/Tokyo");
    project.pack("init", "--khronos").succeeds();
    for (Path file : files(project.path("."))) {
      if (file.toString().matches(".*\\.(java|yaml|xml)")) {
        Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));
      }
    }
    Path options = Files.writeString(folder.resolve("options"), "\"-Dline.separator=\\r\\n\"");
    project
        .env("JDK_JAVA_OPTIONS", "@" + options)
        .pack("--stages", "Compile", "--strict")
        .succeeds();

    Project unix = Shipped.project();
    assertThat(project.log()).isEqualTo(unix.log());
    for (String outputs : List.of("out", "logs/descriptions")) {
      assertThat(files(unix.path(outputs)))
          .isNotEmpty()
          .allSatisfy(file ->
              assertThat(project.path(unix.path(".").relativize(file).toString()))
                  .hasSameBinaryContentAs(file));
    }
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }
}
