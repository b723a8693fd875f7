package pack.app.host.linux;

import java.io.File;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.nio.file.Path;
import pack.app.host.Lookout;
import pack.app.host.Roster;
import pack.app.host.Spawner;
import pack.app.host.portable.PortableHost;

/**
 * Linux, through its C library. Where that lacks a call, it is the portable host. Finding out takes
 * time, so it waits until a call is needed, which in a run with nothing to do is never.
 */
public final class LinuxHost extends PortableHost {
  private static final int AT_FDCWD = -100;
  private static final int RENAME_EXCHANGE = 2;

  private static final class Calls {
    static final boolean PRESENT = arePresent();

    private static boolean arePresent() {
      try {
        // This is the newest of those that are needed: glibc has it from 2.29, musl from 1.1.24.
        return ValueLayout.ADDRESS.byteSize() == Long.BYTES
            && new File("/proc/self/stat").exists()
            && Linker.nativeLinker()
                .defaultLookup()
                .find("posix_spawn_file_actions_addchdir_np")
                .isPresent();
      } catch (UnsupportedOperationException _) {
        return false;
      }
    }
  }

  @Override
  public String describe() {
    return Calls.PRESENT
        ? "linux (sessions and a watchdog)"
        : super.describe()
            + ", since this Linux lacks /proc or a 64-bit C library as new as glibc 2.29";
  }

  @Override
  public Spawner spawner(String variable, Roster roster) throws IOException {
    return Calls.PRESENT ? new Sessions(variable) : super.spawner(variable, roster);
  }

  @Override
  public void requireSandbox() {
    if (Calls.PRESENT) {
      Confinement.require();
    } else {
      super.requireSandbox();
    }
  }

  @Override
  public boolean isCleaningUp(String variable) {
    return Watchdog.isRunning(variable);
  }

  @Override
  public Lookout lookout(Path folder, byte[] names) {
    return DirectLookout.of(folder, names, super.lookout(folder, names));
  }

  @Override
  public long nanoTime() {
    return Calls.PRESENT ? Suspension.nanoTime() : super.nanoTime();
  }

  @Override
  public boolean swap(Path a, Path b) {
    if (!Calls.PRESENT || !Libc.has("renameat2")) {
      return false;
    }
    try (Arena arena = Arena.ofConfined()) {
      long first = arena.allocateFrom(a.toString()).address();
      long second = arena.allocateFrom(b.toString()).address();
      return Libc.call("renameat2", AT_FDCWD, first, AT_FDCWD, second, RENAME_EXCHANGE) == 0;
    }
  }
}
