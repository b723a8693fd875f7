package pack.app.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that pack needs of the operating system and that differs from one to the next. */
public interface Host {
  /** The host of this process. Asking for it links no native call. */
  static Host current() {
    return Hosts.CURRENT;
  }

  /** Its name, and what it is built on, for {@code pack doctor}. */
  String describe();

  /** Makes ready for pack's output, and says whether that goes to a terminal. */
  boolean prepareTerminal();

  /**
   * Makes ready to start processes, shell lines among them.
   *
   * @param variable is in the environment of each of them
   * @param roster is for a host that cannot end them when pack is killed
   */
  Spawner spawner(String variable, Roster roster) throws IOException;

  /**
   * Checks that commands can be confined here.
   *
   * @throws pack.api.PackException with the reason, if they cannot
   */
  void requireSandbox();

  /** Whether the children of a run that was killed are still being ended. */
  boolean isCleaningUp(String variable);

  /** As {@link System#nanoTime}, but from the first call on it stands still during Ctrl-Z. */
  long nanoTime();

  /** Whether a line with no shell of its own goes to {@code cmd}, and not to {@code /bin/sh}. */
  boolean shellIsCmd();

  /** The file that would run as this program, in this folder and with these added variables. */
  Optional<Path> program(String name, Path dir, Map<String, String> env);

  /** The status of a file, or null if nothing is there. */
  @Nullable Stat stat(Path path, boolean followLinks) throws IOException;

  /**
   * Makes ready to look at many files.
   *
   * @param names their paths from the folder, in UTF-8, each with a NUL after it
   */
  default Lookout lookout(Path folder, byte[] names) {
    return (start, length) -> stat(folder.resolve(new String(names, start, length, UTF_8)), false);
  }

  /** Where a link leads, for all that {@link Stat#isLink} counts as one. */
  Path linkTarget(Path link) throws IOException;

  /** Throws a {@link pack.api.PackException} if no file can have that name here. */
  void checkName(String name);

  /** A name as its folder spells it, on a system where several spellings open one file. */
  String spelling(Path root, String folder, String name);

  /** Whether several spellings may open one file here. */
  boolean foldsCase();

  /** Removes a file, a link or an empty folder, if it is there. */
  void remove(Path path) throws IOException;

  /** Moves a file or a folder in one step, over a file at most. */
  void rename(Path from, Path to) throws IOException;

  /** Swaps two paths in one step. Returns false, having done nothing, where that cannot be done. */
  boolean swap(Path a, Path b);
}
