package pack.app.host.linux;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.ref.Reference;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import pack.app.host.Lookout;
import pack.app.host.Stat;

/**
 * Hands the names straight to the JDK's own native {@code fstatat}. Its public way makes a dozen
 * objects for each file, which takes longer than the system call, and {@link Libc} is slow to link.
 */
final class DirectLookout implements Lookout {
  private static final int O_PATH_CLOEXEC = 010000000 | 02000000;
  private static final int AT_SYMLINK_NOFOLLOW = 0x100;
  private static final long BILLION = 1_000_000_000;

  /** Its start fails unless the launcher has opened the package, and the JDK is as expected. */
  private static final class Jdk {
    static final Class<?> CALLS = type("UnixNativeDispatcher");
    static final Class<?> STATUS = type("UnixFileAttributes");
    static final Method FSTATAT =
        method(CALLS, "fstatat0", int.class, long.class, int.class, STATUS);
    static final ThreadLocal<Object> OWN = ThreadLocal.withInitial(Jdk::newStatus);
    static final VarHandle MODE = field("st_mode", int.class);
    static final VarHandle SIZE = field("st_size", long.class);
    static final VarHandle MODIFIED = field("st_mtime_sec", long.class);
    static final VarHandle MODIFIED_NANOS = field("st_mtime_nsec", long.class);
    static final VarHandle CHANGED = field("st_ctime_sec", long.class);
    static final VarHandle CHANGED_NANOS = field("st_ctime_nsec", long.class);
    static final VarHandle INODE = field("st_ino", long.class);
    static final VarHandle DEVICE = field("st_dev", long.class);

    static Class<?> type(String name) {
      return requireNonNull(Class.forName(Object.class.getModule(), "sun.nio.fs.".concat(name)));
    }

    static Method method(Class<?> type, String name, Class<?>... parameters) {
      try {
        Method method = type.getDeclaredMethod(name, parameters);
        method.setAccessible(true);
        return method;
      } catch (NoSuchMethodException e) {
        throw new LinkageError(name, e);
      }
    }

    private static Object newStatus() {
      try {
        Constructor<?> constructor = STATUS.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(STATUS.getName(), e);
      }
    }

    private static VarHandle field(String name, Class<?> type) {
      try {
        return MethodHandles.privateLookupIn(STATUS, MethodHandles.lookup())
            .findVarHandle(STATUS, name, type);
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(name, e);
      }
    }
  }

  private final Lookout plain;
  private final Object buffer;
  private final long names;
  private final Integer folder;

  private DirectLookout(Path path, byte[] all, Lookout plain) throws ReflectiveOperationException {
    this.plain = plain;
    buffer =
        Jdk.method(Jdk.type("NativeBuffers"), "asNativeBuffer", byte[].class).invoke(null, all);
    names = (Long) Jdk.method(buffer.getClass(), "address").invoke(buffer);
    folder =
        (Integer)
            Jdk.method(Jdk.CALLS, "open", path.getClass(), int.class, int.class)
                .invoke(null, path, O_PATH_CLOEXEC, 0);
  }

  /** {@code plain} does the same work by public means, and stands in where this cannot. */
  static Lookout of(Path folder, byte[] names, Lookout plain) {
    try {
      return new DirectLookout(folder, names, plain);
    } catch (ReflectiveOperationException | LinkageError _) {
      return plain;
    }
  }

  @Override
  public @Nullable Stat at(int start, int length) throws IOException {
    Object status = Jdk.OWN.get();
    try {
      // JDK 25 throws an error, where a later one may return its number.
      Object result = Jdk.FSTATAT.invoke(null, folder, names + start, AT_SYMLINK_NOFOLLOW, status);
      if (result instanceof Integer error && error != 0) {
        return plain.at(start, length);
      }
    } catch (ReflectiveOperationException _) {
      // It knows which errors mean that nothing is there.
      return plain.at(start, length);
    }
    return new Stat(
        (int) Jdk.MODE.get(status),
        (long) Jdk.SIZE.get(status),
        (long) Jdk.MODIFIED.get(status) * BILLION + (long) Jdk.MODIFIED_NANOS.get(status),
        (long) Jdk.CHANGED.get(status) * BILLION + (long) Jdk.CHANGED_NANOS.get(status),
        (long) Jdk.INODE.get(status),
        (long) Jdk.DEVICE.get(status));
  }

  /** The names are freed once nothing refers to this, so a worker that is stuck can do no harm. */
  @Override
  public void close() {
    try {
      Jdk.method(Jdk.CALLS, "close", int.class).invoke(null, folder);
    } catch (ReflectiveOperationException _) {
      // It was only open for its path.
    } finally {
      Reference.reachabilityFence(buffer);
    }
  }
}
