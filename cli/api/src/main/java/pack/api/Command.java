package pack.api;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A process to start. Build one with {@link #of} or {@link #shell} and the methods that return a
 * changed copy: those stay as they are when a component is added.
 *
 * @param argv the program, found on its own PATH unless it has a slash, and the arguments. For a
 *     shell line it is the vector that a POSIX system runs.
 * @param env variables to set on top of pack's own environment
 * @param unset variables to take out of it
 * @param stdout a file to write it to; by default the lines go to the task's log
 * @param stderr likewise; it may be the same file
 * @param line present if this is a line for a shell
 * @param pipes the streams that the plugin writes or reads itself
 * @param terminal whether it shares pack's own streams and terminal
 */
public record Command(
    List<String> argv,
    Path dir,
    Map<String, String> env,
    Set<String> unset,
    Optional<Path> stdout,
    Optional<Path> stderr,
    Optional<Line> line,
    Set<Pipe> pipes,
    boolean terminal) {
  /** A standard stream that the plugin holds the other end of. */
  public enum Pipe {
    STDIN,
    STDOUT,
    STDERR
  }

  /**
   * A line for a shell.
   *
   * @param shell the shell and its options; empty for the system's own
   * @param arguments what a POSIX shell reads as {@code $1}, and {@code cmd} as {@code !1!}
   */
  public record Line(List<String> shell, String text, List<String> arguments) {
    private List<String> posixWords() {
      var words = new ArrayList<>(shell.isEmpty() ? List.of("/bin/sh") : shell);
      if (words.size() == 1) {
        words.add("-c");
      }
      words.add(text);
      if (!arguments.isEmpty()) {
        // The shell takes the word after its script for its own name.
        words.add("sh");
        words.addAll(arguments);
      }
      return List.copyOf(words);
    }
  }

  /** An argument vector with no pipes and no terminal. */
  public Command(
      List<String> argv,
      Path dir,
      Map<String, String> env,
      Set<String> unset,
      Optional<Path> stdout,
      Optional<Path> stderr) {
    this(argv, dir, env, unset, stdout, stderr, Optional.empty(), Set.of(), false);
  }

  /** A program, which gets its arguments exactly as they are here. */
  public static Command of(List<String> argv, Path dir) {
    return new Command(
        List.copyOf(argv), dir, Map.of(), Set.of(), Optional.empty(), Optional.empty());
  }

  /** A line for the system's shell: {@code /bin/sh}, or {@code cmd} on Windows. */
  public static Command shell(String line, Path dir) {
    return shell(List.of(), line, dir);
  }

  /**
   * A line for a shell of the user's choice.
   *
   * @param shell a name alone, such as {@code bash} or {@code pwsh}, which is given {@code -c}; or
   *     all the words that come before the line; or nothing, for the system's shell
   */
  public static Command shell(List<String> shell, String line, Path dir) {
    return of(List.of(), dir).saying(new Line(List.copyOf(shell), line, List.of()));
  }

  private Command saying(Line said) {
    return new Command(
        said.posixWords(), dir, env, unset, stdout, stderr, Optional.of(said), pipes, terminal);
  }

  /** Adds arguments at the end. A shell line gets them as its parameters, never as text. */
  public Command withArguments(List<String> more) {
    if (line.isPresent()) {
      Line was = line.get();
      return saying(new Line(was.shell, was.text, join(was.arguments, more)));
    }
    return withArgv(join(argv, more));
  }

  /** Runs another argument vector, in the same folder and with the same variables and streams. */
  public Command withArgv(List<String> words) {
    return new Command(
        List.copyOf(words), dir, env, unset, stdout, stderr, Optional.empty(), pipes, terminal);
  }

  public Command withDir(Path folder) {
    return new Command(argv, folder, env, unset, stdout, stderr, line, pipes, terminal);
  }

  public Command withEnv(Map<String, String> more) {
    var all = new LinkedHashMap<>(env);
    all.putAll(more);
    return new Command(argv, dir, all, unset, stdout, stderr, line, pipes, terminal);
  }

  public Command withoutEnv(Set<String> names) {
    var all = new HashSet<>(unset);
    all.addAll(names);
    return new Command(argv, dir, env, all, stdout, stderr, line, pipes, terminal);
  }

  public Command writingTo(Path out, Path err) {
    return new Command(
        argv, dir, env, unset, Optional.of(out), Optional.of(err), line, pipes, terminal);
  }

  /**
   * Connects these streams to {@link Processes.Child#stdin}, {@link Processes.Child#stdout} and
   * {@link Processes.Child#stderr}. A child waits when a pipe is full, so read each one.
   */
  public Command withPipes(Pipe... streams) {
    return new Command(argv, dir, env, unset, stdout, stderr, line, Set.of(streams), terminal);
  }

  /**
   * Gives it pack's own standard streams and terminal, as a shell does for a program in the
   * foreground. While it runs, Ctrl-C is for it alone, and pack goes on waiting.
   */
  public Command withTerminal() {
    return new Command(argv, dir, env, unset, stdout, stderr, line, pipes, true);
  }

  private static List<String> join(List<String> first, List<String> second) {
    var all = new ArrayList<>(first);
    all.addAll(second);
    return List.copyOf(all);
  }
}
