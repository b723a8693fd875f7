package pack.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import pack.api.PackException;

/** The JDK's compiler, set up so that neither the locale nor pack's own class path shows. */
public final class JdkCompiler implements Closeable {
  // The default form of concatenation costs a program some 30 ms when it is first run.
  private static final List<String> OPTIONS =
      List.of("-g", "-implicit:none", "-XDstringConcat=inline");

  private final JavaCompiler compiler;
  private final StandardJavaFileManager files;

  /** Starts a compiler, which tells {@code troubles} of files that it cannot read. */
  public JdkCompiler(List<Path> classpath, DiagnosticListener<JavaFileObject> troubles)
      throws IOException {
    compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new PackException("This Java has no compiler. Point JAVA_HOME at a JDK.");
    }
    files = compiler.getStandardFileManager(troubles, Locale.ROOT, UTF_8);
    files.setLocationFromPaths(StandardLocation.CLASS_PATH, classpath);
  }

  public StandardJavaFileManager files() {
    return files;
  }

  /**
   * Prepares to parse or compile.
   *
   * @param manager {@link #files}, or one that forwards to it
   * @throws IllegalArgumentException if the compiler refuses an option
   */
  public JavacTask task(
      Writer printed,
      JavaFileManager manager,
      DiagnosticListener<JavaFileObject> found,
      List<String> options,
      Collection<? extends JavaFileObject> sources) {
    var all = new ArrayList<>(OPTIONS);
    all.addAll(options);
    var task = (JavacTask) compiler.getTask(printed, manager, found, all, null, sources);
    task.setLocale(Locale.ROOT);
    return task;
  }

  /** Compiles, and says whether that succeeded. By itself, javac never looks for an interrupt. */
  public static boolean call(JavacTask task) throws InterruptedException {
    task.addTaskListener(
        new TaskListener() {
          @Override
          public void started(TaskEvent event) {
            if (Thread.currentThread().isInterrupted()) {
              throw new CancellationException();
            }
          }
        });
    try {
      boolean succeeded = task.call();
      if (!Thread.interrupted()) {
        return succeeded;
      }
    } catch (RuntimeException e) {
      if (!Thread.interrupted()) {
        throw e;
      }
    }
    throw new InterruptedException();
  }

  @Override
  public void close() throws IOException {
    files.close();
  }
}
