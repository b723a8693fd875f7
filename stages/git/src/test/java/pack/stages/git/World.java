package pack.stages.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Located;
import pack.api.Log;
import pack.api.Output;
import pack.api.PackException;
import pack.api.Place;
import pack.api.Processes;
import pack.api.Work;
import pack.stages.git.repo.Git;
import pack.stages.git.repo.Unwatched;

/** Real repositories in a temporary folder, made and judged by the real git. */
final class World {
  final Path root;
  final Path project;
  final Map<String, String> environment = new HashMap<>();

  /** The seconds between one git command and the next. */
  int tick = 1;

  private String program = "git";
  private int clock = 1_700_000_000;

  World(Path temporary) throws IOException {
    root = Files.createDirectories(temporary.resolve("мир #1 [a]"));
    project = root.resolve("project");
    environment.put("HOME", Files.createDirectories(root.resolve("home")).toString());
    environment.put("GIT_CONFIG_NOSYSTEM", "1");
    environment.put("PATH", System.getenv("PATH"));
    write(root.resolve("home/.config/git/ignore"), "/.pack/\n");
  }

  /** Copies the repositories of another world, which is quicker than making them. */
  void inherit(World other) throws IOException {
    clock = other.clock;
    try (Stream<Path> files = Files.walk(other.root)) {
      for (Path file : files.toList()) {
        Path copy = root.resolve(other.root.relativize(file));
        if (!Files.exists(copy)) {
          Files.copy(file, copy);
        }
      }
    }
  }

  /** What a run of the stage said. Its lines are those of LastPack.log. */
  record Run(boolean succeeded, List<String> lines, List<String> progress) {
    String all() {
      return String.join("\n", lines) + "\n" + String.join("\n", progress);
    }

    Run succeeds() {
      assertThat(succeeded).as(all()).isTrue();
      return this;
    }

    Run fails(String... texts) {
      assertThat(succeeded).as(all()).isFalse();
      return says(texts);
    }

    Run says(String... texts) {
      assertThat(all()).contains(texts);
      return this;
    }
  }

  static PullSettings following(String path, String branch, Optional<PullSettings.Upstream> merge) {
    var follow =
        new Located<>(new PullSettings.Follow(branch, merge), new Place("pipeline.yaml", 7, 9));
    return new PullSettings(
        Map.of(path, follow), false, Optional.empty(), Optional.of(0), Map.of());
  }

  static PullSettings latest() {
    return new PullSettings(Map.of(), true, Optional.empty(), Optional.of(0), Map.of());
  }

  Run pull() throws Exception {
    return pull(PullSettings.defaults());
  }

  Run pull(PullSettings settings) throws Exception {
    return pull(project, settings);
  }

  Run pull(Path folder, PullSettings settings) throws Exception {
    var log =
        new Lines(
            Collections.synchronizedList(new ArrayList<>()),
            Collections.synchronizedList(new ArrayList<>()));
    boolean succeeded = false;
    try {
      succeeded =
          new Pull(settings, new Folders(folder, folder), environment, new Bench(log, processes()))
              .run()
              .succeeded();
    } catch (PackException e) {
      log.error(e.getMessage());
    }
    return new Run(succeeded, log.lines(), log.console());
  }

  /** The folder that a successful {@code pack try} prints. */
  Path trial(PullSettings settings, String submodule, String ref) throws Exception {
    var console = console(project, settings);
    int exit = new Trial(console, environment).run(submodule, ref);
    assertThat(exit).as("%s", console.said()).isZero();
    return Path.of(console.printed().toString().strip());
  }

  /** The little that the stage needs of the runner. */
  private record Bench(Log log, Processes processes) implements Work {
    @Override
    public List<Path> files(Input input) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Path output(Output declared) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Path scratch() {
      throw new UnsupportedOperationException();
    }
  }

  private record Lines(List<String> lines, List<String> console) implements Log {
    @Override
    public void line(String text) {
      lines.add(text);
    }

    @Override
    public void note(String text) {
      lines.add("NOTE: " + text);
    }

    @Override
    public void warning(String text) {
      lines.add("WARNING: " + text);
    }

    @Override
    public void error(String text) {
      lines.add("ERROR: " + text);
    }

    @Override
    public void progress(String text) {
      console.add(text);
    }
  }

  Console console(Path folder, PullSettings settings) {
    return new Console(folder, settings, processes(), new StringWriter(), new StringWriter());
  }

  /** What {@code pack doctor} says. */
  List<String> findings(Path folder) {
    var stage = console(folder, PullSettings.defaults()).instances(PullSettings.class).getFirst();
    return new Inspection(stage, new Git(environment, processes()))
        .findings().stream().map(finding -> finding.level() + " " + finding.text()).toList();
  }

  /** Switches to the git that PACK_RECENT_GIT names, which can make a reftable. */
  void useRecentGit() {
    program = System.getenv().getOrDefault("PACK_RECENT_GIT", "");
    assumeTrue(!program.isEmpty(), "PACK_RECENT_GIT does not name a git of 2.45 or later");
    environment.merge(
        "PATH", Path.of(program).getParent().toString(), (old, bin) -> bin + ":" + old);
  }

  /** Java looks for a program on its own PATH, not on the child's. */
  private Processes processes() {
    return command -> {
      var words = new ArrayList<>(command.argv());
      words.replaceAll(word -> word.equals("git") ? program : word);
      return new Unwatched().start(command.withArgv(words));
    };
  }

  Path init(String name) throws IOException {
    git(root, "init", "-q", "-b", "main", "--template=", name);
    return root.resolve(name);
  }

  /** A repository whose main has a commit for each of the numbers 1 to n, in the file "n". */
  Path numbered(String name, int n) throws IOException {
    Path repository = init(name);
    for (int i = 1; i <= n; i++) {
      commit(repository, "n", String.valueOf(i));
    }
    return repository;
  }

  String commit(Path repository, String file, String content) throws IOException {
    write(repository.resolve(file), content);
    git(repository, "add", "-f", "--", file);
    return git(repository, "-c", "core.abbrev=no", "commit", "-m", "Change " + file)
        .replaceFirst("(?s).*? (\\p{XDigit}{40,})].*", "$1");
  }

  /** Adds commits to main, all in one process. */
  void emptyCommits(Path repository, int count) throws IOException {
    var stream = new StringBuilder("reset refs/heads/main\nfrom " + head(repository) + "\n");
    for (int i = 0; i < count; i++) {
      clock += tick;
      stream.append(
          "commit refs/heads/main\ncommitter Test <test@localhost> " + clock + " +0000\ndata 0\n");
    }
    write(root.resolve("stream"), stream.toString());
    run(repository, List.of("sh", "-c", "git fast-import --quiet <../stream"));
  }

  /** Declares and pins a submodule without checking it out, as a plain clone leaves it. */
  Path declare(Path parent, String path, String url, String pin, String... more)
      throws IOException {
    Files.writeString(
        parent.resolve(".gitmodules"),
        "[submodule \"%s\"]\n\tpath = \"%s\"\n\turl = \"%s\"\n%s\n"
            .formatted(path, path, url, String.join("\n", more)),
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
    git(
        parent,
        "update-index",
        "--add",
        "--cacheinfo",
        "160000," + pin + "," + path,
        ".gitmodules");
    git(parent, "commit", "-q", "-m", "Declare " + path);
    return Files.createDirectories(parent.resolve(path));
  }

  void pin(Path parent, String path, String commit) throws IOException {
    git(parent, "update-index", "--add", "--cacheinfo", "160000," + commit + "," + path);
    git(parent, "commit", "-q", "-m", "Pin " + path);
  }

  String head(Path repository) throws IOException {
    return id(repository, "HEAD");
  }

  String id(Path repository, String revision) throws IOException {
    return git(repository, "rev-parse", revision);
  }

  boolean isShallow(Path repository) throws IOException {
    return Boolean.parseBoolean(git(repository, "rev-parse", "--is-shallow-repository"));
  }

  /** Asserts that git finds a submodule at this commit, clean and whole. */
  void assertAt(Path submodule, String commit) throws IOException {
    assertThat(git(submodule, "rev-parse", "--show-toplevel", "HEAD"))
        .isEqualTo(submodule.toRealPath() + "\n" + commit);
    assertThat(git(submodule, "status", "--porcelain")).isEmpty();
    assertWhole(submodule);
  }

  void assertWhole(Path repository) throws IOException {
    assertThat(git(repository, "fsck", "--full", "--strict", "--no-dangling"))
        .doesNotContain("error", "missing", "broken");
  }

  /** All that a person could notice of a submodule. */
  String state(Path submodule) throws IOException {
    return git(submodule, "status", "--porcelain=v2", "--branch", "--ignored")
        + git(submodule, "for-each-ref")
        + git(submodule, "diff", "HEAD");
  }

  static void write(Path file, String content) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, content);
  }

  String git(Path folder, String... arguments) throws IOException {
    var command =
        new ArrayList<>(
            List.of("git", "-c", "protocol.file.allow=always", "-c", "maintenance.auto=false"));
    command.addAll(List.of(arguments));
    return run(folder, command);
  }

  String run(Path folder, List<String> command) throws IOException {
    var words = new ArrayList<>(command);
    if (words.getFirst().equals("git")) {
      words.set(0, program);
    }
    var builder = new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true);
    Map<String, String> env = builder.environment();
    env.keySet().removeIf(name -> name.startsWith("GIT_") || name.startsWith("XDG_"));
    env.putAll(environment);
    clock += tick;
    for (String who : List.of("AUTHOR", "COMMITTER")) {
      env.put("GIT_" + who + "_NAME", "Test");
      env.put("GIT_" + who + "_EMAIL", "test@localhost");
      env.put("GIT_" + who + "_DATE", clock + " +0000");
    }
    Process process = builder.start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.onExit().join().exitValue()).as("%s: %s", command, printed).isZero();
    return printed.strip();
  }
}
