package pack.stages.bindings.raw;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.api.PackException;
import pack.stages.bindings.Scraped;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.model.Types;
import pack.stages.bindings.select.Selection;
import pack.stages.bindings.source.JavaPackage;

class RawLayerTest {
  @TempDir Path folder;
  private final List<String> notes = new ArrayList<>();

  private Map<String, String> emit(Registry registry, String packageName) {
    List<Registry> selected = Selection.apply(List.of(registry), List.of(), notes::add);
    var out = new JavaPackage(packageName, Set.of());
    var api = new RawApi(selected, Types.of(selected), Map.of(), notes::add);
    RawLayer.emit(api, List.of(registry.name()), Map.of(), out);
    return out.files();
  }

  /** Compiles with every warning, those on doc comments too, as an error. */
  private URLClassLoader compile(Map<String, String> files) throws IOException {
    var arguments =
        new ArrayList<>(List.of("-Xlint:all", "-Xdoclint:all,-missing", "-Werror", "-proc:none"));
    arguments.addAll(List.of("-cp", folder.toString()));
    for (var file : files.entrySet()) {
      Path path = folder.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      arguments.add(Files.writeString(path, file.getValue()).toString());
    }
    var messages = new ByteArrayOutputStream();
    ToolProvider.getSystemJavaCompiler()
        .run(null, messages, messages, arguments.toArray(String[]::new));
    assertThat(messages.toString(UTF_8)).isEmpty();
    return new URLClassLoader(new URL[] {folder.toUri().toURL()});
  }

  @Test
  void anyWordOfTheGeneratedCodeMayBeTheNameOfAnything() throws IOException {
    String code =
        String.join("\n", emit(Scraped.dummy(), "p").values()).replaceAll("(?s)/\\*.*?\\*/", "");
    List<String> words =
        Pattern.compile("\\b[A-Za-z_]\\w*")
            .matcher(code + " X XLoader XFunctions XProviders wait hashCode var goto true _")
            .results()
            .map(MatchResult::group)
            .filter(word -> !word.matches("(?i)dum.*|void|char|short|int|long|const|volatile"))
            .distinct()
            .toList();
    String feature = "<feature name='X_1' api='x' number='1'/>";
    List<String> registries =
        List.of(
            "<enums>" + each(words, "<enum name='%s' value='((void*) 1)'/>") + "</enums>",
            "<commands>"
                + each(words, "<command><proto>int %1$s</proto><param>int %1$s</param></command>")
                + "</commands>",
            "<types>" + each(words, "<type>typedef int (*%1$s)(void *%1$s);</type>") + "</types>",
            "<types>"
                + each(words, "<type>struct %1$s { int %1$s; };</type>")
                + "<type>struct all {%s};</type></types>".formatted(each(words, "%1$s %1$s;")));
    var files = new TreeMap<String, String>();
    for (int i = 0; i < registries.size(); i++) {
      Scraped read = Scraped.of(feature + registries.get(i));
      assertThat(read.notes()).isEmpty();
      files.putAll(emit(read.registry(), "p" + i));
    }
    compile(files).close();
    assertThat(notes)
        .contains("goto is goto_ in Java, where goto is taken")
        .noneMatch(note -> note.contains("left out") && !note.matches("(?i)dum.*"));
  }

  private static String each(List<String> words, String format) {
    return words.stream().map(format::formatted).collect(Collectors.joining());
  }

  @Test
  void aNameThatNeedsNoChangeKeepsItsPlace() throws Exception {
    Scraped read =
        Scraped.of(
            "<enums><enum name='X_A' value='0'/><enum name='new' value='1'/>"
                + "<enum name='new_' value='2'/></enums>");
    try (URLClassLoader classes = compile(emit(read.registry(), "p"))) {
      assertThat(classes.loadClass("p.X").getField("new_").get(null)).isEqualTo(2);
      assertThat(classes.loadClass("p.X").getField("new__").get(null)).isEqualTo(1);
    }
  }

  @Test
  void registryTextStaysText() throws Exception {
    Scraped read =
        Scraped.of(
            """
            <enums><enum name="X_TEXT" value='"*/ &lt;Я&gt; {@x}"'/></enums>
            <commands><command><proto>void <name>xGo</name></proto></command></commands>
            <extensions><extension name='*/ &lt;b @see \\u000a \"""' supported="x">
              <require><enum name="X_TEXT"/><command name="xGo"/></require>
            </extension></extensions>
            """);
    try (URLClassLoader classes = compile(emit(read.registry(), "p"))) {
      assertThat(classes.loadClass("p.X").getField("X_TEXT").get(null)).isEqualTo("*/ <Я> {@x}");
    }
  }

  @Test
  void whatCannotBeBoundIsNamed() {
    emit(
        Scraped.of(
                """
                <types>
                  <type>struct pair { int a, b; };</type>
                  <type>struct ring { struct ring inside; };</type>
                </types>
                <commands>
                  <command><proto>pair <name>xPair</name></proto></command>
                  <command><proto>Foreign <name>xForeign</name></proto></command>
                  <command><proto>Foreign *<name>xPointer</name></proto></command>
                </commands>
                """)
            .registry(),
        "p");
    assertThat(notes)
        .containsExactly(
            "ring is left out: the layout of ring is unknown",
            "xPair is left out: it passes the struct pair by value",
            "xForeign is left out: it needs Foreign, a type whose size is unknown");
  }

  @Test
  void aRegistryAtTheLimitFitsOneClassAndOnePastItIsRefused() throws IOException {
    List<String> numbers = IntStream.range(0, 15_000).mapToObj(String::valueOf).toList();
    String enums = "<enums>" + each(numbers, "<enum name='X_%1$s' value='1%1$s'/>") + "</enums>";
    String commands =
        "<commands>"
            + each(numbers.subList(0, 6_000), "<command><proto>void x%s</proto></command>")
            + "</commands>";
    compile(emit(Scraped.of(enums + commands).registry(), "p")).close();
    Registry larger =
        Scraped.of(enums + "<enums><enum name='X_MORE' value='1'/></enums>").registry();
    assertThatThrownBy(() -> emit(larger, "p"))
        .isInstanceOf(PackException.class)
        .hasMessageStartingWith("X is past the limit of 6000 commands and 15000 enumerants");
  }

  @Test
  void aDamagedRegistryIsRefusedOrGivesCodeThatCompiles() throws IOException {
    String[] pieces = Files.readString(Scraped.DUMMY).split("\\b");
    var random = new Random(1);
    var files = new TreeMap<String, String>();
    for (int round = 0; round < 60; round++) {
      String[] damaged = pieces.clone();
      for (int swaps = 0; swaps < 12; ) {
        int to = random.nextInt(pieces.length);
        String word = pieces[random.nextInt(pieces.length)];
        if (pieces[to].matches("(?i)dum.*|\\d.*|float|void") && word.matches("\\w+")) {
          damaged[to] = word;
          swaps++;
        }
      }
      try {
        Registry registry = Scraped.of(String.join("", damaged).getBytes(UTF_8)).registry();
        files.putAll(emit(registry, "p" + round));
      } catch (PackException e) {
        assertThat(e.getMessage()).startsWith("r.xml:");
      }
    }
    assertThat(files).hasSizeGreaterThan(200);
    compile(files).close();
  }
}
