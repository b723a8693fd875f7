package pack.stages.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Outcome;
import pack.api.Output;
import pack.api.PackException;
import pack.api.Work;

/** One run of the compiler, from sources to a jar. */
final class Compilation {
  private static final List<String> OPTIONS =
      List.of(
          // These two kinds are about other people's jars, which the user cannot mend.
          "-Xlint:all,-path,-classfile",
          "-g",
          "-implicit:none",
          // The default form costs a program some 30 ms at its first concatenation.
          "-XDstringConcat=inline");

  private final JavacSettings settings;
  private final Folders folders;
  private final Work work;

  Compilation(JavacSettings settings, Folders folders, Work work) {
    this.settings = settings;
    this.folders = folders;
    this.work = work;
  }

  Outcome run(Sources sources, List<Input> classpath, Output jar)
      throws IOException, InterruptedException {
    var jars = new ArrayList<Path>();
    for (Input input : classpath) {
      jars.addAll(work.files(input));
    }
    Path classes = work.scratch();
    work.log().line("Compiling " + count(sources.java().size(), "file"));
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    boolean compiled = compile(sources, jars, classes, diagnostics);
    int errors = 0;
    for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics.getDiagnostics()) {
      String text = describe(diagnostic);
      switch (diagnostic.getKind()) {
        case ERROR -> {
          errors++;
          work.log().error(text);
        }
        case WARNING, MANDATORY_WARNING -> work.log().warning(text);
        case NOTE, OTHER -> work.log().note(text);
      }
    }
    if (!compiled) {
      return Outcome.failure("The compiler found " + count(errors, "error"));
    }
    new Jar(classes, sources.resources()).write(work.output(jar), settings);
    work.log().line("Saved \"" + jar.path() + "\"");
    return Outcome.success();
  }

  private boolean compile(
      Sources sources, List<Path> jars, Path classes, DiagnosticCollector<JavaFileObject> found)
      throws IOException, InterruptedException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new PackException("This Java has no compiler. Point JAVA_HOME at a JDK.");
    }
    var options = new ArrayList<>(OPTIONS);
    settings.release().ifPresent(version -> options.add("--release=" + version));
    options.addAll(settings.options());
    var printed = new StringWriter();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(found, Locale.ROOT, UTF_8)) {
      files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
      // Always set: the default class path is pack's own.
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, jars);
      if (sources.declareModule()) {
        files.setLocationFromPaths(StandardLocation.MODULE_PATH, jars);
      }
      JavacTask task;
      try {
        task = (JavacTask) compiler.getTask(printed, files, found, options, null, sources.java());
      } catch (IllegalArgumentException e) {
        throw new PackException("javac refuses \"options\" or \"release\": " + e.getMessage(), e);
      }
      task.setLocale(Locale.ROOT);
      task.addTaskListener(new StopsOnInterrupt());
      boolean compiled = task.call();
      printed.toString().lines().forEach(work.log()::progress);
      return compiled;
    } catch (RuntimeException e) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      throw e;
    }
  }

  private String describe(Diagnostic<? extends JavaFileObject> diagnostic) throws IOException {
    String message = diagnostic.getMessage(Locale.ROOT).replace(folders.root() + "/", "");
    if (!(diagnostic.getSource() instanceof SourceFile file)) {
      return message;
    }
    int line = (int) Math.max(0, diagnostic.getLineNumber());
    String placed = file.place(line) + ": " + message;
    return line == 0 ? placed : placed + "\n    " + file.line(line).strip();
  }

  private static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** The compiler never looks at its thread's interrupt flag by itself. */
  private static final class StopsOnInterrupt implements TaskListener {
    @Override
    public void started(TaskEvent event) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
    }
  }
}
