package pack.stages.opencl.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import pack.api.Command;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Key;
import pack.api.Outcome;
import pack.api.Output;
import pack.api.Task;
import pack.api.Work;
import pack.stages.opencl.child.JunitHost;
import pack.stages.opencl.child.Wire;
import pack.stages.opencl.process.Ended;
import pack.stages.opencl.process.Jvm;
import pack.stages.opencl.process.Launcher;
import pack.support.Folder;
import pack.support.Plural;

/**
 * Compiles an instance's JUnit classes, and lists their tests.
 *
 * @param libraries the jars under test
 * @param built the folder that takes the classes, the resources and the list
 */
public record JunitBuild(List<String> roots, List<Path> libraries, Path built, Folders folders) {
  private static final String CLASSES = "classes";
  private static final String LIST = "tests.txt";
  private static final Duration DEADLINE = Duration.ofMinutes(2);

  /**
   * A test method, which may have several invocations.
   *
   * @param id JUnit's unique id
   */
  public record Method(String id, String name) {}

  public Task task() {
    Output output = Output.folder(folders.show(built));
    Task.Builder task = Task.named("compile JUnit classes").writes(output);
    roots.forEach(root -> task.reads(Input.of(folders.resolve(root))));
    libraries.forEach(jar -> task.reads(Input.of(jar)));
    return task.reads(Input.of(folders.home().resolve("libexec")))
        .dependsOn("list of folders and jars", Key.of(List.of(roots, libraries), folders))
        .does(work -> build(work.output(output), work));
  }

  private Outcome build(Path folder, Work work) throws IOException, InterruptedException {
    Path classes = Files.createDirectory(folder.resolve(CLASSES));
    var sources = new ArrayList<Source>();
    for (String root : roots) {
      for (Path file : work.files(Input.of(folders.resolve(root)))) {
        if (file.toString().endsWith(".java")) {
          sources.add(Source.read(file, folders));
        } else {
          Path copy = classes.resolve(folders.resolve(root).relativize(file));
          Files.write(Folder.makeFor(copy), Files.readAllBytes(file));
        }
      }
    }
    if (sources.isEmpty()) {
      return Outcome.failure("junit: there is no .java file in " + String.join(" or ", roots));
    }
    try (var javac = new Javac(classpath(folder))) {
      Javac.Compiled compiled = javac.compile(sources);
      compiled.errors().values().forEach(errors -> work.log().error(errors.strip()));
      if (!compiled.errors().isEmpty()) {
        return Outcome.failure("The JUnit classes do not compile");
      }
      for (Javac.ClassFile file : compiled.classes()) {
        file.writeUnder(classes);
      }
    }
    return list(folder, work);
  }

  private Outcome list(Path folder, Work work) throws IOException, InterruptedException {
    var main = List.of(JunitHost.NAME, "list", folder.resolve(CLASSES).toString());
    var quick = List.of("-XX:TieredStopAtLevel=1");
    Command command = Jvm.command(quick, classpath(folder), main, folders.root(), work.scratch());
    Ended ended = Launcher.NONE.run(command, DEADLINE, work.scratch(), work.processes());
    if (!ended.exit().succeeded()) {
      // JUnit logs a problem, and then throws it.
      String said = ended.stderr().replaceFirst("(?s).*Exception in thread \"main\" ", "");
      said.lines().filter(line -> !line.startsWith("\tat ")).forEach(work.log()::line);
      return Outcome.failure("JUnit cannot list the tests: it " + ended.describe());
    }
    var lines = new ArrayList<String>();
    var names = new HashSet<String>();
    for (Wire.Message message : Wire.read(ended.stdout()).messages()) {
      if (message.kind().equals("method")) {
        String name = Slug.unique(message.field(1), names);
        names.add(name);
        lines.add(name + "\t" + message.field(0));
      }
    }
    if (lines.isEmpty()) {
      return Outcome.failure("junit: there is no test in " + String.join(" or ", roots));
    }
    // Classes come in the order of the disk. The methods of each keep JUnit's.
    lines.sort(
        Comparator.comparing(
            line -> line.substring(0, line.indexOf('\t')).replaceAll("\\.[^.]*$", "")));
    Files.write(folder.resolve(LIST), lines);
    work.log().line("Compiled " + Plural.count(lines.size(), "JUnit test"));
    return Outcome.success();
  }

  /** The tests, once the task has run. */
  public List<Method> methods() throws IOException {
    return Files.readAllLines(built.resolve(LIST)).stream()
        .map(line -> line.split("\t", 2))
        .map(sides -> new Method(sides[1], sides[0]))
        .toList();
  }

  /** The class path of {@link JunitHost}. */
  public List<Path> classpath() throws IOException {
    return classpath(built);
  }

  private List<Path> classpath(Path folder) throws IOException {
    var all = new ArrayList<>(List.of(folder.resolve(CLASSES)));
    all.addAll(libraries);
    try (Stream<Path> jars = Files.list(folders.home().resolve("libexec"))) {
      jars.filter(jar ->
              jar.getFileName().toString().matches("(junit|opentest4j|apiguardian|jspecify)-.*"))
          .sorted()
          .forEach(all::add);
    }
    all.add(Jvm.ownJar());
    return all;
  }
}
