package pack.e2e.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemoryLayout;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Machine;
import pack.e2e.Project;

/** Has gcc evaluate random expressions and lay out random structs, and compares the bindings. */
@Tag("slow")
class RandomRegistryTest {
  private static final List<String> TYPES =
      List.of("int8_t", "uint8_t", "int16_t", "uint16_t", "int", "unsigned", "int64_t", "size_t");

  private final Random random = new Random(1);
  private final StringBuilder xml = new StringBuilder();
  private final StringBuilder declarations = new StringBuilder();
  private final StringBuilder prints = new StringBuilder();

  @Test
  void valuesAndOffsetsAreThoseOfGcc(@TempDir Path folder) throws Exception {
    Machine.needsProgram("gcc");
    IntStream.range(0, 400).forEach(this::addEnumerant);
    IntStream.range(0, 30).forEach(this::addStruct);
    var project =
        new Project(folder)
            .write(
                "x.xml",
                "<registry><commands><command><proto>void <name>xRun</name></proto></command></commands>"
                    + xml
                    + "</registry>")
            .write(
                "x.c",
                "#include <stddef.h>\n#include <stdint.h>\n#include <stdio.h>\n%sint main() {%s}"
                    .formatted(declarations, prints))
            .pipeline(
                """
                version: 1
                modules: {X: {}}
                stages:
                  ScrapXML: {type: khronos-xml, each: {X: {registries: x.xml}}}
                  Template: {type: template, needs: [ScrapXML], each: modules}
                  Descriptions: {type: descriptions, needs: [Template], each: modules}
                  Compile: {type: javac, needs: [Descriptions], each: modules}
                """);
    project.pack("--strict").succeeds();
    project.run("gcc", "-w", "-fwrapv", "x.c", "-o", "x").succeeds();
    List<String> byGcc =
        project.run(project.path("x").toString()).succeeds().out().lines().toList();
    assertThat(byGcc).hasSizeGreaterThan(500);

    URL jar = project.path("out/lib/X.jar").toUri().toURL();
    try (var classes = new URLClassLoader(new URL[] {jar})) {
      for (String line : byGcc) {
        String[] words = line.split(" ");
        Object value = classes.loadClass("pack.x." + words[0]).getField(words[1]).get(null);
        assertThat(value instanceof MemoryLayout layout ? layout.byteSize() : value)
            .as(line)
            .hasToString(words[2]);
      }
    }
  }

  private void addEnumerant(int index) {
    String name = "X_" + index;
    String value = "(" + expression(3, index) + ")";
    xml.append(
        "<enums><enum name='%s' value='%s'/></enums>\n"
            .formatted(name, value.replace("&", "&amp;").replace("<", "&lt;")));
    declarations.append("#define %s %s\n".formatted(name, value));
    print("X " + name, "sizeof(%1$s) == 8 ? (long) %1$s : (int) %1$s".formatted(name));
  }

  private String expression(int depth, int earlier) {
    return switch (random.nextInt(depth == 0 ? 3 : 9)) {
      case 0 -> random.nextInt(300) + pick("", "", "u", "L", "ULL");
      case 1 -> "0x" + Long.toHexString(random.nextLong() >>> (16 * random.nextInt(4)));
      case 2 -> earlier < 20 ? "1" : "X_" + random.nextInt(20);
      case 3 -> pick("- ", "~") + "(" + expression(depth - 1, earlier) + ")";
      case 4 -> "(" + pick(TYPES.toArray(String[]::new)) + ") " + expression(depth - 1, earlier);
      case 5 ->
          "(" + expression(depth - 1, earlier) + pick(" << ", " >> ") + random.nextInt(32) + ")";
      case 6 -> "(" + expression(depth - 1, earlier) + ")" + pick(" / 7", " % 5u", " / -3L");
      default ->
          expression(depth - 1, earlier)
              + pick(" + ", " - ", " * ", " * ")
              + "("
              + expression(depth - 1, earlier)
              + pick(" | ", " & ", " ^ ")
              + expression(depth - 1, earlier)
              + ")";
    };
  }

  private void addStruct(int index) {
    String name = "s" + index;
    var body = new StringBuilder();
    for (int i = random.nextInt(5); i >= 0; i--) {
      String first = member(index, "a" + i);
      body.append(
          random.nextInt(4) > 0 ? first : "union {" + first + member(index, "b" + i) + "};");
    }
    String type = "typedef %s {%s} %s;".formatted(pick("struct", "struct", "union"), body, name);
    xml.append("<types><type>").append(type).append("</type></types>\n");
    declarations.append(type).append('\n');
    print(name + " LAYOUT", "sizeof(" + name + ")");
  }

  private String member(int struct, String name) {
    print("s%d OFFSET_%s".formatted(struct, name), "offsetof(s%d, %s)".formatted(struct, name));
    String inner = struct == 0 ? "char" : "s" + random.nextInt(struct);
    return pick("char", "char", "short", "float", "double", "void*", inner)
        + " "
        + name
        + pick(";", ";", "[3];", "[5];");
  }

  private void print(String label, String value) {
    prints.append("printf(\"%s %%ld\\n\", (long) (%s));\n".formatted(label, value));
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
