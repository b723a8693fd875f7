package pack.app.host.portable;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pack.api.PackException;
import pack.app.host.Host;
import pack.app.host.Programs;
import pack.app.host.Roster;
import pack.app.host.Spawner;
import pack.app.host.Stat;

/** Any system with a JDK. */
public class PortableHost implements Host {
  static final boolean WINDOWS = File.separatorChar == '\\';
  private static final boolean FOLDS_CASE =
      WINDOWS || System.getProperty("os.name").startsWith("Mac");

  static {
    if (WINDOWS) {
      WindowsRandom.install();
    }
  }

  @Override
  public String describe() {
    return "portable (the JDK alone)";
  }

  /** The launcher says so, since the JDK is slow to tell and asks the same of standard input. */
  @Override
  public boolean prepareTerminal() {
    return Boolean.getBoolean("pack.terminal");
  }

  @Override
  public Spawner spawner(String variable, Roster roster) throws IOException {
    return new JdkSpawner(roster);
  }

  @Override
  public void requireSandbox() {
    throw new PackException(
        "--sandbox needs Linux with Landlock, and the host here is " + describe());
  }

  @Override
  public boolean isCleaningUp(String variable) {
    return false;
  }

  @Override
  public long nanoTime() {
    return System.nanoTime();
  }

  @Override
  public boolean shellIsCmd() {
    return WINDOWS;
  }

  @Override
  public Optional<Path> program(String name, Path dir, Map<String, String> env) {
    return WINDOWS ? WindowsNames.program(name, dir, env) : Programs.posix(name, dir, env);
  }

  @Override
  public @Nullable Stat stat(Path path, boolean followLinks) throws IOException {
    return WINDOWS ? BasicStatus.of(path, followLinks) : UnixStatus.of(path, followLinks);
  }

  @Override
  public Path linkTarget(Path link) throws IOException {
    // The JDK can follow a junction, but not read it.
    return WINDOWS && !Files.isSymbolicLink(link)
        ? link.toRealPath()
        : Files.readSymbolicLink(link);
  }

  @Override
  public void checkName(String name) {
    if (WINDOWS) {
      WindowsNames.check(name);
    }
  }

  @Override
  public String spelling(Path root, String folder, String name) {
    try {
      return FOLDS_CASE
          ? String.valueOf(
              root.resolve(folder)
                  .resolve(name)
                  .toRealPath(LinkOption.NOFOLLOW_LINKS)
                  .getFileName())
          : name;
    } catch (IOException _) {
      return name;
    }
  }

  @Override
  public boolean foldsCase() {
    return FOLDS_CASE;
  }

  @Override
  public void remove(Path path) throws IOException {
    if (WINDOWS) {
      OpenFiles.outwait(path, () -> Files.deleteIfExists(path));
    } else {
      Files.deleteIfExists(path);
    }
  }

  @Override
  public void rename(Path from, Path to) throws IOException {
    if (WINDOWS) {
      OpenFiles.outwait(to, () -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
    } else {
      Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  @Override
  public boolean swap(Path a, Path b) {
    return false;
  }
}
