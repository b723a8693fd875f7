package pack.stages.java;

import static pack.support.Plural.count;

import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import pack.api.Folders;
import pack.api.Input;
import pack.api.Outcome;
import pack.api.Output;
import pack.api.PackException;
import pack.api.Work;
import pack.support.JdkCompiler;

/** One run of the compiler, from sources to a jar. */
record Compilation(JavacSettings settings, Folders folders, Work work) {
  /** The two kinds left out are about other people's jars, which the user cannot mend. */
  private static final String LINT = "-Xlint:all,-path,-classfile";

  /** {@code named} asks for a module-info even if the sources have none. */
  Outcome run(Sources sources, List<Input> classpath, Output jar, boolean named)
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
    var content = new Jar(classes, sources.resources(), settings);
    if (named) {
      String note = "The jar has no module-info, since %s. To give it one, write module-info.java.";
      content.addModuleInfo(jars, classes).map(note::formatted).ifPresent(work.log()::note);
    }
    content.write(work.output(jar));
    work.log().line("Saved \"" + jar.path() + "\"");
    return Outcome.success();
  }

  private boolean compile(
      Sources sources, List<Path> jars, Path classes, DiagnosticCollector<JavaFileObject> found)
      throws IOException, InterruptedException {
    var options = new ArrayList<>(List.of(LINT));
    settings.release().ifPresent(version -> options.add("--release=" + version));
    options.addAll(Options.of(settings, folders).words());
    var printed = new StringWriter();
    try (var compiler = new JdkCompiler(jars, found)) {
      StandardJavaFileManager files = compiler.files();
      files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
      if (sources.declareModule()) {
        files.setLocationFromPaths(StandardLocation.MODULE_PATH, jars);
      }
      JavacTask task;
      try {
        task = compiler.task(printed, files, found, options, sources.java());
      } catch (IllegalArgumentException e) {
        throw new PackException("javac refuses \"options\" or \"release\": " + e.getMessage(), e);
      }
      boolean compiled = JdkCompiler.call(task);
      printed.toString().lines().forEach(work.log()::progress);
      return compiled;
    }
  }

  private String describe(Diagnostic<? extends JavaFileObject> diagnostic) throws IOException {
    String message =
        diagnostic
            .getMessage(Locale.ROOT)
            .replace(folders.home() + File.separator, "")
            .replace(folders.root() + File.separator, "");
    if (!(diagnostic.getSource() instanceof SourceFile file)) {
      return message;
    }
    int line = (int) Math.max(0, diagnostic.getLineNumber());
    String placed = file.place(line) + ": " + message;
    return line == 0 ? placed : placed + "\n    " + file.line(line).strip();
  }
}
