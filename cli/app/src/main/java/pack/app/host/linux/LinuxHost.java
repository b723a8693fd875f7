package pack.app.host.linux;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pack.app.host.Host;
import pack.app.host.Programs;
import pack.app.host.Spawner;
import pack.app.host.Stat;
import pack.app.host.UnixStatus;

/** Linux, through its C library. */
public final class LinuxHost implements Host {
  private static final int AT_FDCWD = -100;
  private static final int RENAME_EXCHANGE = 2;

  @Override
  public String describe() {
    return "linux";
  }

  @Override
  public Spawner spawner(String variable) throws IOException {
    return new Sessions(variable);
  }

  @Override
  public void requireSandbox() {
    Confinement.require();
  }

  @Override
  public boolean isCleaningUp(String variable) {
    return Watchdog.isRunning(variable);
  }

  @Override
  public long nanoTime() {
    return Suspension.nanoTime();
  }

  @Override
  public Optional<Path> program(String name, Path dir, Map<String, String> env) {
    return Programs.posix(name, dir, env);
  }

  @Override
  public @Nullable Stat stat(Path path, boolean followLinks) throws IOException {
    return UnixStatus.of(path, followLinks);
  }

  @Override
  public boolean swap(Path a, Path b) {
    try (Arena arena = Arena.ofConfined()) {
      long first = arena.allocateFrom(a.toString()).address();
      long second = arena.allocateFrom(b.toString()).address();
      return Libc.call("renameat2", AT_FDCWD, first, AT_FDCWD, second, RENAME_EXCHANGE) == 0;
    }
  }
}
