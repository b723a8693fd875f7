package pack.e2e.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Machine;
import pack.e2e.Project;
import pack.e2e.Result;

@Tag("slow")
class SiteTest {
  private static final Pattern LINK = Pattern.compile("(?:href|src)=\"([^\"]+)\"");

  @TempDir static Path folder;
  private static Project project;

  @BeforeAll
  static void build() throws Exception {
    project = Tiny.in(folder.resolve("Сайт #1"));
    project.pack("--stages", "Reference", "--strict").succeeds();
  }

  @Test
  void everyLinkAndAnchorOfTheGuidesExistsOnDisk() throws Exception {
    List<Path> pages;
    try (Stream<Path> files = Files.walk(project.path("out/site"))) {
      pages =
          files
              .filter(
                  file -> file.toString().endsWith(".html") && !file.toString().contains("/api/"))
              .toList();
    }
    assertThat(pages).hasSize(5);
    for (Path page : pages) {
      for (Matcher link = LINK.matcher(Files.readString(page)); link.find(); ) {
        URI address = URI.create(link.group(1));
        Path target = address.getPath().isEmpty() ? page : page.resolveSibling(address.getPath());
        assertThat(target).as("%s in %s", address, page).isRegularFile();
        if (address.getFragment() != null) {
          assertThat(target).content(UTF_8).contains("id=\"" + address.getFragment() + "\"");
        }
      }
    }
  }

  @Test
  void pagesHaveNavigationTestedCodeAndLinkedJavadoc() throws Exception {
    assertThat(project.read("out/site/Core/guide/index.html"))
        .contains("List&lt;Integer&gt;", "A &lt;tiny&gt; site", "Core.html#add")
        .containsSubsequence("<nav", "The core", "Second", "Last", "Javadoc", "The top");
    assertThat(project.read("out/site/Core/guide/Я #2.html"))
        .contains("<span class=\"keyword\">int</span> sum", "// &lt;three&gt;")
        .doesNotContain("region", "println");
    assertThat(project.read("out/site/Top/api/tiny/top/Top.html"))
        .contains("href=\"../../../../Core/api/tiny/core/Core.html\"");
  }

  @Test
  void chromiumShowsTheSiteFromDisk() throws Exception {
    Machine.needsProgram("chromium");
    project.write(
        "probe.html",
        """
        <iframe src="out/site/Core/guide/%D0%AF%20%232.html"></iframe>
        <iframe src="out/site/Core/guide/A%20last%20page.html"></iframe>
        <script>
          onload = () => {
            const colour = selector =>
                frames[0].getComputedStyle(frames[0].document.querySelector(selector)).color;
            document.title = `coloured ${colour(".keyword") !== colour("pre")}, `
                + `picture ${frames[1].document.images[0].naturalWidth}`;
          };
        </script>
        """);
    String flags =
        "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
            + " --disable-component-update --disable-sync --allow-file-access-from-files --dump-dom";
    var command = new ArrayList<>(List.of(("chromium " + flags).split(" ")));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    command.add("--user-data-dir=" + folder.resolve("profile"));
    command.add(project.path("probe.html").toUri().toString());
    project.start(command).finish().succeeds().prints("<title>coloured true, picture 9</title>");
  }

  @Test
  void eachFaultIsNamedWithItsLineAndTheOldPagesStay() throws Exception {
    String before = project.read("out/site/Top/guide/index.html");
    project.write(
        "modules/Top/guide/bad.md",
        """
        \uFEFF# Bad
        [a](indx.md)
        [b](index.md#the-tp)
        [c](api:tiny.core.Core#ad)
        [d](api:tiny.core.Missing)
        ![e](https://example.org/e.png)
        [f](javascript:void)
        [g](../../../LICENSE) [fine](#bad) [fine](https://example.org/) [fine](api:tiny.top)

        ```java include=../../../LICENSE
        ```
        ```java include=../samples/Sum.java region=none
        ```
        ```java
        untested();
        ```
        """
            .replace("\n", "\r\n"));
    Result result = project.pack("--stages", "Reference");
    Files.delete(project.path("modules/Top/guide/bad.md"));
    result
        .exits(1)
        .prints(
            "bad.md:2: broken link \"indx.md\": no guide has that file. Did you mean \"index.md\"?",
            "bad.md:3: broken link \"index.md#the-tp\"",
            "bad.md:4: broken link \"api:tiny.core.Core#ad\": the Javadoc has no \"ad\"",
            "bad.md:5: broken link \"api:tiny.core.Missing\"",
            "bad.md:6: the picture",
            "bad.md:7: the link \"javascript:void\"",
            "bad.md:8: broken link \"../../../LICENSE\"",
            "bad.md:10: cannot include",
            "bad.md:12: modules/Top/samples/Sum.java has no region \"none\"",
            "bad.md:14: no test runs this code",
            "The guides have 9 errors");
    assertThat(project.read("out/site/Top/guide/index.html")).isEqualTo(before);
    assertThat(project.tasks("ran")).as("the Javadoc is reused").isEmpty();
  }
}
