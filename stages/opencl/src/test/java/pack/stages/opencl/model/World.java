package pack.stages.opencl.model;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import pack.testkit.Project;

/** A small C-like project, and the random things that its developer does to it. */
final class World {
  /** Copies a source with its includes, and lists those as a compiler does. */
  private static final String COMPILER =
      """
      #!/bin/sh
      # release %d
      if [ -e kill ]; then rm kill; cp -a . ../killed; fi
      source=$1 object=$2 depfile=$3
      shift 3
      echo "$object: $source \\\\" > "$depfile"
      {
        echo %1$d "$#" "$@"
        while read -r word name; do
          echo "$word $name"
          [ "$word" = include ] || continue
          echo " $name \\\\" >> "$depfile"
          if [ -e "$name" ]; then read -r line < "$name"; echo "$line"; fi
        done < "$source"
      } > "$object"
      """;

  private static final List<String> HEADERS =
      List.of("inc/a.h", "inc/b.h", "inc/alias.h", "src/../inc/a.h", "out/gen/config.h");

  private final Random random;
  private final Project project;
  private final Set<String> stages = new TreeSet<>(List.of("Gen", "Parts", "Tree", "Use", "Test"));
  private String flags = "a, b";
  private String parts = "p, q";
  private String excluded = "none";
  private String program = "prog";
  private String words = "a, b";

  /** Without tests, a run with nothing to do can take the shortcut. */
  World(Path root, Random random, boolean tested) throws IOException {
    this.random = random;
    if (!tested) {
      stages.remove("Test");
    }
    project = new Project(root).script("bin/cc", COMPILER.formatted(0));
    for (String name : List.of("inc/a.h", "inc/b.h", "gen.in", "data")) {
      project.write(name, "0\n");
    }
    project.write("src/main.c", "include inc/alias.h\n").write("check.in", "[ $# = 2 ]\n");
    link();
    writePipeline();
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private String source() {
    return "src/" + pick("", "sub/") + pick("x", "y", "z") + ".c";
  }

  /** Changes one thing, and says what. */
  String change() throws IOException {
    int kind = random.nextInt(15);
    switch (kind) {
      case 0, 1 ->
          project.write(
              source(),
              "include "
                  + HEADERS.get(random.nextInt(HEADERS.size()))
                  + "\nline "
                  + random.nextInt(2)
                  + "\n");
      case 2, 3, 4 -> editInPlace(project.path(pick("inc/a.h", "inc/b.h", "gen.in", "data")));
      case 5 -> Files.deleteIfExists(project.path(source()));
      case 6 -> rename(project.path(source()), project.path(source()));
      case 7 -> link();
      case 8 -> project.script("bin/cc", COMPILER.formatted(random.nextInt(2)));
      case 9 -> project.write("check.in", pick("[ $# = 2 ]\n", "true\n", "[ $# = 1 ]\n"));
      case 10 ->
          Files.deleteIfExists(
              project.path("out/" + pick("obj/main.o", "gen/config.h", "prog", "obj/x.d")));
      case 11 -> {
        String stage = pick("Gen", "Parts", "Tree", "Use", "Test");
        if (!stages.add(stage) && random.nextBoolean()) {
          stages.remove(stage);
        }
      }
      default -> changeASetting();
    }
    writePipeline();
    return "change " + kind;
  }

  private void changeASetting() {
    switch (random.nextInt(5)) {
      case 0 -> flags = pick("a, b", "b, a", "'a b'", "");
      case 1 -> parts = pick("p", "p, q", "q, r");
      case 2 -> excluded = pick("none", "src/sub", "'**/x.c'");
      case 3 -> program = pick("prog", "app");
      default -> words = pick("a, b", "a, b", "'a, b'");
    }
  }

  /** Keeps its size and its time. */
  private void editInPlace(Path file) throws IOException {
    FileTime modified = Files.getLastModifiedTime(file);
    Files.setLastModifiedTime(Files.writeString(file, random.nextInt(3) + "\n"), modified);
  }

  private static void rename(Path from, Path to) throws IOException {
    if (Files.exists(from)) {
      Files.createDirectories(to.getParent());
      Files.move(from, to, StandardCopyOption.REPLACE_EXISTING);
    }
  }

  private void link() throws IOException {
    Files.deleteIfExists(project.path("inc/alias.h"));
    Files.createSymbolicLink(
        project.path("inc/alias.h"), Path.of(pick("a.h", "b.h", "../out/gen/config.h")));
  }

  /** Each reader stands above its writers, so that the order has to be found. */
  private void writePipeline() throws IOException {
    var yaml = new StringBuilder("vars: {flags: [" + flags + "]}\nstages:\n");
    String test =
        """
          Test:
            type: opencl-test
            with:
              device: false
              commands:
                script: {run: [sh, out/check.sh, %s], inputs: data}
                header: {run: [grep, -v, "2", inc/b.h], inputs: data}
          Deploy: {type: exec, needs: Test, with: {run: "echo deployed", inputs: data}}
          Check: {type: exec, with: {run: [cp, check.in, out/check.sh], inputs: check.in, outputs: out/check.sh}}
        """;
    add(yaml, "Test", test.formatted(words));
    add(
        yaml,
        "Use",
        "  Use: {type: exec, with: {run: cat inc/*.h > out/use 2>&1 || true, inputs: inc, outputs: out/use}}\n");
    yaml.append(
        """
          Link:
            type: exec
            with:
              run: grep -r --include='*.o' . out | sort > all; mv all out/%s
              inputs: out/**/*.o
              outputs: out/%1$s
          Objects:
            type: exec
            eachFile: src/**/*.c
            exclude: %s
            with:
              run: [cc, "${file}", "out/obj/${stem}.o", "out/obj/${stem}.d", "${flags}"]
              env: {PATH: "bin:/usr/bin:/bin"}
              inputs: ${file}
              outputs: out/obj/${stem}.o
              depfile: out/obj/${stem}.d
        """
            .formatted(program, excluded));
    add(
        yaml,
        "Tree",
        "  Tree: {type: exec, with: {run: read n < data; echo $n > out/tree/$n.o, inputs: data, outputs: out/tree/, fresh: true}}\n");
    add(
        yaml,
        "Parts",
        "  Parts: {type: exec, each: [%s], with: {run: [cp, data, 'out/${each}.o'], inputs: data, outputs: 'out/${each}.o', cache: true}}\n"
            .formatted(parts));
    add(
        yaml,
        "Gen",
        "  Gen: {type: exec, with: {run: [cp, gen.in, out/gen/config.h], inputs: gen.in, outputs: out/gen/config.h}}\n");
    if (!Files.exists(project.path("pipeline.yaml"))
        || !project.read("pipeline.yaml").contentEquals(yaml)) {
      project.pipeline(yaml.toString());
    }
  }

  private void add(StringBuilder yaml, String stage, String text) {
    yaml.append(stages.contains(stage) ? text : "");
  }

  /** The arguments of a run of only a part. */
  String[] selection() {
    return pick(
            "--stages Link",
            "--stages Objects",
            "--skip Objects",
            "--stages Link --only",
            "--tests header",
            "--stages Link --force",
            "clean Objects",
            "why")
        .split(" ");
  }
}
