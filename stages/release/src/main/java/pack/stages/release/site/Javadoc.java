package pack.stages.release.site;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import pack.api.Command;
import pack.api.Exit;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Key;
import pack.api.Log;
import pack.api.Outcome;
import pack.api.Output;
import pack.api.Task;
import pack.api.Work;
import pack.stages.release.Published;
import pack.support.Folder;
import pack.support.Markup;
import pack.support.Plural;
import pack.support.Slashes;
import pack.support.TextFile;

/** The task that runs javadoc on one module. It is a child process, which can be stopped. */
final class Javadoc {
  private static final List<String> JVM =
      List.of(
          "-J-XX:+UseSerialGC",
          "-J-XX:TieredStopAtLevel=1",
          "-J-Duser.language=en",
          "-J-Duser.country=US",
          "-J-Dline.separator=\n",
          "-J-Dstdout.encoding=UTF-8",
          "-J-Dstderr.encoding=UTF-8");

  /** The start of the file of arguments. */
  private static final String OPTIONS =
      """
      -quiet -notimestamp --no-fonts -splitindex -Xdoclint:all,-missing
      -encoding UTF-8 -docencoding UTF-8
      -tag "apiNote:a:API Note:"
      -tag "implSpec:a:Implementation Requirements:"
      -tag "implNote:a:Implementation Note:"
      """;

  private static final Pattern DIAGNOSTIC =
      Pattern.compile("(?:(.+)(:\\d+: ))?(warning|error): (.*)");

  private final Published module;
  private final List<String> linked;
  private final Folders folders;
  private final Output output;

  Javadoc(Published module, List<Published> site, Folders folders) {
    this.module = module;
    this.folders = folders;
    linked = site.stream().map(Published::name).filter(module.module().uses()::contains).toList();
    output = Output.folder(Slashes.of(module.javadoc()));
  }

  Task task() {
    return Task.named(module.name())
        .reads(module.sources().stream().map(Input::of).toList())
        .reads(classpath().stream().map(Input::of).toList())
        .dependsOn("linked modules", Key.of(linked, folders))
        .dependsOn("module", Key.of(module.module(), folders))
        .writes(output)
        .does(this::run);
  }

  private List<Path> classpath() {
    return Stream.concat(
            module.module().uses().stream().map(module::jarOf),
            module.module().libraries().stream())
        .toList();
  }

  private Outcome run(Work work) throws IOException, InterruptedException {
    Path scratch = work.scratch();
    var arguments = new ArrayList<String>();
    String title = module.name() + " API";
    arguments.addAll(List.of("-windowtitle", title, "-doctitle", Markup.escape(title)));
    Path pages = work.output(output);
    arguments.addAll(List.of("-d", pages.toString()));
    // Copies with plain names, as a class path cannot hold every path.
    Path jars = Files.createDirectory(scratch.resolve("jars"));
    var classpath = new StringJoiner(File.pathSeparator).add("jars");
    int index = 0;
    for (Path jar : classpath()) {
      Path copy = jars.resolve(index++ + ".jar");
      Files.copy(folders.root().resolve(jar), copy);
      classpath.add(scratch.relativize(copy).toString());
    }
    arguments.addAll(List.of("-classpath", classpath.toString()));
    for (String used : linked) {
      // The list comes from the jar, so that this task need not wait for that module's Javadoc.
      Path list = Files.createDirectory(scratch.resolve("list" + index++));
      Files.write(list.resolve("element-list"), packages(module.jarOf(used)));
      String address = Address.of(Path.of("../..", used, "api"), "");
      arguments.addAll(List.of("-linkoffline", address, list.getFileName().toString()));
    }
    Map<String, String> sources = copySources(work, scratch);
    arguments.addAll(sources.keySet());
    Files.write(
        scratch.resolve("arguments"),
        Stream.concat(OPTIONS.lines(), arguments.stream().map(Javadoc::quote)).toList());

    var argv = new ArrayList<String>();
    argv.add(Path.of(System.getProperty("java.home"), "bin", "javadoc").toString());
    argv.addAll(JVM);
    argv.add("@arguments");
    Path printed = scratch.resolve("printed");
    Exit exit = work.processes().run(Command.of(argv, scratch).writingTo(printed, printed));
    report(Files.readAllLines(printed), sources, exit, work.log());
    if (!exit.succeeded()) {
      return Outcome.failure("javadoc " + exit.describe() + " on " + module.name());
    }
    LongPage.splitAll(pages);
    for (Path file : LongPage.oversized(pages)) {
      String shown = output.path() + "/" + Slashes.within(pages, file);
      work.log().note(shown + " is over 2 MB, and cannot be split");
    }
    work.log().line("Javadoc of " + module.name() + ": " + Plural.count(sources.size(), "file"));
    return Outcome.success();
  }

  /** javadoc refuses a byte-order mark. Returns each copy's name with that of its original. */
  private Map<String, String> copySources(Work work, Path scratch) throws IOException {
    var names = new TreeMap<String, String>();
    for (Path folder : module.sources()) {
      for (Path file : work.files(Input.of(folder))) {
        String name = "sources/" + Slashes.within(folder, file);
        if (name.endsWith(".java") && !file.endsWith("module-info.java")) {
          Files.writeString(Folder.makeFor(scratch.resolve(name)), TextFile.read(file, folders));
          names.put(name, folders.show(file));
        }
      }
    }
    return names;
  }

  private List<String> packages(Path jar) throws IOException {
    try (var zip = new ZipFile(folders.root().resolve(jar).toFile())) {
      return zip.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.endsWith(".class") && name.contains("/"))
          .map(name -> name.substring(0, name.lastIndexOf('/')).replace('/', '.'))
          .distinct()
          .toList();
    }
  }

  private static void report(List<String> lines, Map<String, String> sources, Exit exit, Log log) {
    for (String line : lines) {
      Matcher diagnostic = DIAGNOSTIC.matcher(line);
      if (diagnostic.matches()) {
        String copy = Objects.toString(diagnostic.group(1), "").replace(File.separatorChar, '/');
        String text =
            sources.getOrDefault(copy, copy)
                + Objects.toString(diagnostic.group(2), "")
                + diagnostic.group(4);
        if (diagnostic.group(3).equals("error")) {
          log.error(text);
        } else {
          log.warning(text);
        }
      } else if (!exit.succeeded()) {
        log.line(line);
      }
    }
  }

  private static String quote(String argument) {
    return '"' + argument.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
