package pack.stages.release.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.testkit.Project;

/** A class of 8,000 constants, whose page, index and page of values are each too long. */
@Tag("slow")
class LongPageTest {
  private static final int CONSTANTS = 8000;

  @Test
  void noFileIsOverTwoMegabytesAndEveryLinkArrives(@TempDir Path folder) throws Exception {
    var source = new StringBuilder("package p;\npublic interface Big {\n");
    source.append(
        "/** See {@link #A_LONG_NAME_OF_A_CONSTANT_0}. */ void last(int[] a, String b);\n");
    for (int i = 0; i < CONSTANTS; i++) {
      source.append(
          "/** The number %d, <b>and</b> {@link #last}. */ int A_LONG_NAME_OF_A_CONSTANT_%1$d = %1$d;\n"
              .formatted(i));
    }
    var project =
        new Project(folder)
            .pipeline("{modules: {M: {}}, stages: {Reference: {type: site}}}")
            .write("out/src/M/p/Big.java", source + "}\n")
            .write("modules/M/guide/index.md", "[last](api:p.Big#last)");
    project.pack("--strict").succeeds();

    var ids = new HashMap<Path, Set<String>>();
    var links = new HashSet<URI>();
    int details = 0;
    try (Stream<Path> files = Files.walk(project.path("out/site"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(Files.size(file)).as("%s", file).isLessThanOrEqualTo(2_000_000);
        if (file.toString().endsWith(".html")) {
          Document page = Jsoup.parse(file, "UTF-8");
          ids.put(file, Set.copyOf(page.select("[id]").eachAttr("id")));
          details += page.select("section.detail").size();
          for (String link : page.select("a[href]:not([href^=http])").eachAttr("href")) {
            links.add(
                file.toUri().resolve(link.startsWith("#") ? file.getFileName() + link : link));
          }
        }
      }
    }
    assertThat(details).isEqualTo(CONSTANTS + 1);
    assertThat(ids.keySet())
        .map(file -> file.getFileName().toString())
        .contains("Big-part-2.html", "index-1-part-2.html", "constant-values-part-2.html");
    assertThat(links)
        .filteredOn(link -> !Objects.toString(link.getFragment(), "").isEmpty())
        .hasSizeGreaterThan(3 * CONSTANTS)
        .allMatch(link ->
            ids.getOrDefault(Path.of(link.getPath()), Set.of()).contains(link.getFragment()));
    assertThat(project.read("out/site/M/guide/index.html"))
        .containsPattern("Big-part-\\d+.html#last");
  }
}
