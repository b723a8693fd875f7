package pack.stages.opencl.suite;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import pack.api.PackException;
import pack.support.Folder;
import pack.support.JdkCompiler;

/** The JDK's compiler, which here tells the classes and the errors of each source apart. */
final class Javac implements Closeable {
  private static final List<String> OPTIONS =
      List.of("-parameters", "-proc:none", "-Xmaxerrs", "10000");

  /**
   * What a source declares.
   *
   * @param types its top-level types
   * @param main the first of them that has a main method
   */
  record Outline(List<String> types, Optional<String> main) {}

  /** A compiled class. */
  record ClassFile(Source source, String name, ByteArrayOutputStream bytes) {
    void writeUnder(Path folder) throws IOException {
      Path file = folder.resolve(name.replace('.', '/') + ".class");
      Files.write(Folder.makeFor(file), bytes.toByteArray());
    }
  }

  /** The classes, which count only if there are no errors; and each source's errors. */
  record Compiled(List<ClassFile> classes, Map<Source, String> errors) {}

  private final JdkCompiler compiler;

  Javac(List<Path> classpath) throws IOException {
    compiler = new JdkCompiler(classpath, _ -> {});
  }

  /** Parses the sources. Their errors are for {@link #compile} to find. */
  Map<Source, Outline> outline(List<Source> sources) throws IOException {
    var outlines = new HashMap<Source, Outline>();
    var task = compiler.task(Writer.nullWriter(), compiler.files(), _ -> {}, OPTIONS, sources);
    int index = 0;
    for (CompilationUnitTree unit : task.parse()) {
      String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
      var types = new ArrayList<String>();
      var mains = new ArrayList<String>();
      for (var declaration : unit.getTypeDecls()) {
        if (declaration instanceof ClassTree type) {
          types.add(prefix + type.getSimpleName());
          if (type.getMembers().stream()
              .anyMatch(member ->
                  member instanceof MethodTree method && method.getName().contentEquals("main"))) {
            mains.add(types.getLast());
          }
        }
      }
      outlines.put(sources.get(index++), new Outline(types, mains.stream().findFirst()));
    }
    return outlines;
  }

  Compiled compile(Collection<Source> sources) throws InterruptedException {
    var classes = new ArrayList<ClassFile>();
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    var memory =
        new ForwardingJavaFileManager<>(compiler.files()) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            var file = new ClassFile((Source) sibling, name, new ByteArrayOutputStream());
            classes.add(file);
            return new SimpleJavaFileObject(Path.of("/").resolve(name).toUri(), kind) {
              @Override
              public OutputStream openOutputStream() {
                return file.bytes;
              }
            };
          }
        };
    var task = compiler.task(Writer.nullWriter(), memory, diagnostics, OPTIONS, sources);
    boolean succeeded = JdkCompiler.call(task);
    var errors = new LinkedHashMap<Source, String>();
    for (Diagnostic<? extends JavaFileObject> found : diagnostics.getDiagnostics()) {
      if (found.getKind() != Diagnostic.Kind.ERROR) {
        continue;
      }
      String message = found.getMessage(Locale.ROOT);
      if (!(found.getSource() instanceof Source source)) {
        throw new PackException("The tests cannot be compiled: " + message);
      }
      String placed = source.shown() + ":" + found.getLineNumber() + ": " + message + "\n";
      errors.merge(source, placed, String::concat);
    }
    if (!succeeded && errors.isEmpty()) {
      throw new PackException("The compiler failed on the tests without naming an error");
    }
    return new Compiled(classes, errors);
  }

  @Override
  public void close() throws IOException {
    compiler.close();
  }
}
