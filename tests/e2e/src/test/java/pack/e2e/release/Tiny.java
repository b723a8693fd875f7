package pack.e2e.release;

import java.io.IOException;
import java.nio.file.Path;
import pack.e2e.Project;

/** A project of three very small modules, which goes through the real stages in seconds. */
final class Tiny {
  static final String REGISTRY =
      """
      <registry>
        <commands>
          <command><proto>int <name>toyAdd</name></proto></command>
          <command><proto>int <name>toyOld</name></proto></command>
        </commands>
        <feature api="toy" name="TOY_1" number="1.0">
          <require><command name="toyAdd"/><command name="toyOld"/></require>
        </feature>
      </registry>
      """;

  private static final String PIPELINE =
      """
      version: 1
      vars: {version: "", previous: ""}
      modules:
        Core: {}
        Top: {uses: [Core], libraries: [joml]}
        Private: {}
      stages:
        ScrapXML:
          type: khronos-xml
          each: {Core: {registries: subreps/spec/core.xml}}
        Compile:
          type: javac
          each: {Core: {}, Top: {}}
        Test:
          type: opencl-test
          needs: [Compile]
          with: {programs: "modules/${each}/samples", device: false}
          each: {Core: {}, Top: {}}
        Reference:
          type: site
          needs: [Compile]
          with: {modules: [Core, Top], title: A <tiny> site}
        Release:
          type: release
          needs: [Test, Reference]
          with:
            modules: [Core, Top]
            version: ${version}
            previous: ${previous}
            license: MIT
      """;

  private Tiny() {}

  static Project in(Path folder) throws IOException {
    return new Project(folder)
        .pipeline(PIPELINE)
        .write("LICENSE", "The licence.\n")
        .write("subreps/spec/core.xml", REGISTRY)
        .write("modules/Core/NOTICE", "Thanks to upstream.\n")
        .write("out/src/Core/tiny/core/Core.java", core("a + b"))
        .write(
            "out/src/Top/tiny/top/Top.java",
            """
            package tiny.top;

            /** Builds on {@link tiny.core.Core}. */
            public interface Top extends tiny.core.Core {
              org.joml.Vector2f position();
            }
            """)
        .write(
            "modules/Core/samples/Sum.java",
            """
            void main() {
              // region sum
              int sum = tiny.core.Core.add(1, 2); // <three>
              // endregion
              IO.println(sum);
            }
            """)
        .write("modules/Core/samples/Sum.expect.yaml", "stdout: 3")
        .write(
            "modules/Core/samples/Other.java",
            "void main() { IO.println(tiny.core.Core.add(2, 2)); }")
        .write("modules/Core/samples/Other.expect.yaml", "stdout: 4")
        .write("modules/Top/samples/Sum.java", "void main() { IO.println(tiny.top.Top.class); }")
        .write("modules/Top/samples/Sum.expect.yaml", "stdout: interface tiny.top.Top")
        .write(
            "modules/Core/guide/index.md",
            """
            # The core

            Adds a List<Integer>. See [the second page](<Я #2.md#суммы>) and [add](api:tiny.core.Core#add).
            """
                .replace("Я #2", "Я %232"))
        .write("modules/Core/guide/A last page.md", "# Last\n\n![A dot](dot.svg)\n")
        .write(
            "modules/Core/guide/dot.svg",
            "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>")
        .write(
            "modules/Core/guide/Я #2.md",
            """
            # Second

            ## Суммы

            ```java include=../samples/Sum.java region=sum
            ```
            """)
        .write(
            "modules/Top/guide/index.md",
            "# The top\n\nOn [the core](../../Core/guide/index.md).\n");
  }

  static String core(String sum) {
    return """
    package tiny.core;

    /** The core. */
    public interface Core {
      /** Adds. */
      static int add(int a, int b) {
        return %s;
      }
    }
    """
        .formatted(sum);
  }
}
