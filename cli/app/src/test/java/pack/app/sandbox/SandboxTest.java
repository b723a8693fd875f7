package pack.app.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pack.api.Command;
import pack.api.PackException;
import pack.api.Processes;
import pack.app.host.Host;
import pack.app.host.Nursery;

class SandboxTest {
  private final Nursery nursery = new Nursery();
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  @TempDir Path folder;
  private Path root;

  @BeforeEach
  void makeWorkspace() throws IOException {
    try {
      Host.current().requireSandbox();
    } catch (PackException e) {
      abort(e.getMessage());
    }
    root = Files.createDirectory(folder.toRealPath().resolve("ws"));
    write("src/main.c", "#include \"word.h\"\nint main(void) { return WORD; }\n");
    write("src/word.h", "#define WORD 0\n");
    write("store/linked", "linked\n");
    write("data/secret", "secret\n");
    write("out/sibling", "secret\n");
    Files.createSymbolicLink(root.resolve("src/link"), Path.of("../store/linked"));
    Files.createDirectories(root.resolve("tree"));
    Files.createDirectories(root.resolve(".pack/tmp/1"));
  }

  @AfterEach
  void dismiss() {
    nursery.dismiss();
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), text);
  }

  private Sandbox sandbox(Predicate<Path> also) throws IOException {
    return new Sandbox(
        root,
        new Sandbox.Reads(
            List.of(root.resolve("src/main.c"), root.resolve("src/link")), List.of(), also),
        new Sandbox.Writes(
            List.of(root.resolve("out/result")),
            List.of(root.resolve("tree")),
            root.resolve(".pack/tmp/1")));
  }

  private boolean run(Sandbox sandbox, String line) throws Exception {
    try (Processes.Child child = nursery.start(Command.shell(line, root), printed, sandbox)) {
      return child.await().succeeded();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cat src/main.c src/link store/linked \"$PWD/src/../src/main.c\" /etc/passwd > out/result",
        "echo a > out/result.tmp && cat out/result.tmp && mv out/result.tmp out/result",
        "echo a > out/result && sed -i s/a/b/ out/result && grep b out/result",
        "mkdir -p out/work/deep && cp src/main.c out/work/deep && cat out/work/*/* && rm -r out/work",
        "mkdir tree/a && echo a > tree/a/b && ls tree/a && mv tree/a/b out/result",
        "f=$(mktemp) && echo a > $f && cat $f && mv $f out/result",
        "echo a > /dev/null && echo b > /dev/stderr && echo c | cat /dev/stdin && ls . src"
      })
  void allowsWhatToolsDoWithTheirOwnFiles(String line) throws Exception {
    Sandbox sandbox = sandbox(_ -> false);
    assertThat(run(sandbox, line)).as(() -> printed.toString(UTF_8)).isTrue();
    assertThat(sandbox.advice()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "cat data/secret, data/secret",
    "cd data && cat $PWD/../data/secret, data/secret",
    "cat /proc/self/cwd/data/secret, data/secret",
    "cat out/sibling, out/sibling",
    "cat 0<>out/sibling, out/sibling",
    "echo >> out/sibling && cat out/sibling, out/sibling",
    "ln out/sibling out/result, out/sibling",
    "mv out/sibling out/result, out/sibling",
    "echo > out/a && mv -n out/a out/sibling; cat out/sibling, out/sibling",
    "ln -s ../data/secret out/result && cat out/result, data/secret",
    "mkdir -p out && cat out/sibling, out/sibling",
    "ls data, data/"
  })
  void refusesAnUndeclaredReadAndNamesIt(String line, String path) throws Exception {
    Sandbox sandbox = sandbox(_ -> false);
    assertThat(run(sandbox, line)).isFalse();
    assertThat(printed.toString(UTF_8).lines()).doesNotContain("secret");
    assertThat(sandbox.advice())
        .containsExactly("the sandbox did not let it read " + path + ": add that to inputs");
  }

  @ParameterizedTest
  @CsvSource({
    "echo > src/main.c, src/main.c: add that to outputs",
    "rm src/main.c, src/main.c: add that to outputs",
    "mkdir build, build: add that to outputs",
    "echo > ../beside, beside: write in $TMPDIR instead"
  })
  void refusesAnUndeclaredWriteAndNamesIt(String line, String advice) throws Exception {
    Sandbox sandbox = sandbox(_ -> false);
    assertThat(run(sandbox, line)).isFalse();
    assertThat(sandbox.advice()).singleElement().asString().endsWith(advice);
    assertThat(root.resolve("src/main.c")).content().contains("main");
  }

  @Test
  void anUndeclaredProgramDoesNotStart() throws Exception {
    Files.copy(Path.of("/bin/sh"), root.resolve("tool"));
    Sandbox sandbox = sandbox(_ -> false);
    assertThatThrownBy(() -> nursery.start(Command.of(List.of("./tool"), root), printed, sandbox))
        .hasMessageContaining("Permission denied");
    assertThat(sandbox.advice()).singleElement().asString().contains("read tool:");
  }

  @Test
  void aCompilerReadsSourcesOnlyIfItMayAndLinksBesideAHiddenFile() throws Exception {
    String build =
        "cc -MD -MF out/a.d -c src/main.c -o out/a.o && ar rcs out/a.a out/a.o && cc out/a.a -o out/result && out/result";
    Sandbox strict = sandbox(_ -> false);
    assertThat(run(strict, build)).isFalse();
    assertThat(strict.advice()).singleElement().asString().contains("read src/word.h:");
    Sandbox sources = sandbox(path -> !path.startsWith(root.resolve("out")));
    assertThat(run(sources, "rm -f out/a.*; " + build)).as(() -> printed.toString(UTF_8)).isTrue();
    assertThat(run(sources, "cat out/sibling")).isFalse();
  }

  @Test
  void packItselfStaysFree() throws Exception {
    assertThat(run(sandbox(_ -> false), "true")).isTrue();
    try (Processes.Child child =
        nursery.start(Command.shell("cp data/secret copy", root), printed)) {
      assertThat(child.await().succeeded()).isTrue();
    }
  }
}
