package pack.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.support.Wildcard;

/**
 * Follows docs/tutorial.md. A block that comes after a file's name and a colon is that file, or an
 * addition to it. In a console block each command runs, and must print the lines that are shown
 * under it, among others and in order. There, three dots stand for any text.
 */
class TutorialTest {
  private static final Pattern BLOCK =
      Pattern.compile("(?s)(?:(as|to)\\s`([^`]+)`:\n\n)?```(\\w+)\n(.*?)```");

  @TempDir Path folder;
  private int exit;
  private int commands;

  @Test
  void eachCommandPrintsWhatThePageShows(@TempDir Path drivers) throws Exception {
    Machine.needsProgram("cc");
    Machine.needsProgram("oclgrind");
    for (String driver : List.of("pocl.icd", "rusticl.icd")) {
      Path installed = Path.of("/etc/OpenCL/vendors", driver);
      Machine.needs(Files.exists(installed), driver);
      Files.copy(installed, drivers.resolve(driver));
    }
    var project =
        new Project(folder)
            .env("PATH", Project.HOME.resolve("bin") + ":" + System.getenv("PATH"))
            .env("OCL_ICD_VENDORS", drivers.toString())
            .env("OCL_ICD_FILENAMES", "/usr/lib/oclgrind/liboclgrind-rt-icd.so");

    String page = Files.readString(Project.CHECKOUT.resolve("docs/tutorial.md"));
    for (Matcher block = BLOCK.matcher(page); block.find(); ) {
      String file = block.group(2);
      if (file != null) {
        project.write(
            file, (block.group(1).equals("to") ? project.read(file) : "") + block.group(4));
      } else if (block.group(3).equals("console")) {
        for (String exchange : block.group(4).substring(2).split("\n\\$ ")) {
          follow(exchange.lines().toList(), project);
        }
      }
    }
    assertThat((long) commands)
        .isEqualTo(page.lines().filter(line -> line.startsWith("$ ")).count());
    assertThat(project.report().get("tests").findValuesAsText("status"))
        .containsExactly("passed", "passed", "passed");
  }

  private void follow(List<String> shown, Project project) throws Exception {
    Result result = project.run("sh", "-c", "(exit " + exit + "); " + shown.getFirst());
    exit = result.exit();
    commands++;
    var printed = result.all().lines().iterator();
    for (String line : shown.subList(1, shown.size())) {
      Wildcard wanted = Wildcard.of(Wildcard.quote(line).replace("...", "*"));
      boolean found = false;
      while (!found && printed.hasNext()) {
        found = wanted.matches(printed.next());
      }
      assertThat(found)
          .as("%s prints \"%s\" in:%n%s", shown.getFirst(), line, result.all())
          .isTrue();
    }
  }
}
