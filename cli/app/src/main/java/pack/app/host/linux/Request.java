package pack.app.host.linux;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import pack.app.sandbox.Sandbox;

/** One system call of a confined process, which waits to hear whether it may go ahead. */
final class Request {
  private static final int AT_FDCWD = -100;
  private static final int PATH_MAX = 4096;
  private static final int O_ACCMODE = 3;
  private static final int O_RDONLY = 0;
  private static final int O_WRONLY = 1;
  private static final int O_CREAT = 0100;
  private static final int O_EXCL = 0200;
  private static final int O_TRUNC = 01000;
  private static final int O_PATH = 010000000;
  private static final int O_TMPFILE = 020000000;
  private static final int AT_SYMLINK_FOLLOW = 0x400;
  private static final int RENAME_NOREPLACE = 1;
  private static final int RENAME_EXCHANGE = 2;

  private final Sandbox sandbox;
  private final String proc;
  private final RandomAccessFile memory;

  private Request(Sandbox sandbox, String proc, RandomAccessFile memory) {
    this.sandbox = sandbox;
    this.proc = proc;
    this.memory = memory;
  }

  /** Judges a call by its six arguments. One whose paths cannot be read is refused. */
  static boolean isAllowed(Sandbox sandbox, int thread, FileCall call, long[] arguments) {
    String proc = "/proc/" + thread;
    try (var memory = new RandomAccessFile(proc + "/mem", "r")) {
      return new Request(sandbox, proc, memory).judge(call, arguments);
    } catch (IOException _) {
      return false;
    }
  }

  private boolean judge(FileCall call, long[] a) throws IOException {
    return switch (call) {
      case OPEN -> open(file(AT_FDCWD, a[0]), a[1]);
      case CREAT -> open(file(AT_FDCWD, a[0]), O_WRONLY | O_CREAT | O_TRUNC);
      case OPENAT -> open(file(a[0], a[1]), a[2]);
      case OPENAT2 -> open(file(a[0], a[1]), word(a[2]));
      case EXECVE -> read(file(AT_FDCWD, a[0]));
      case EXECVEAT -> read(file(a[0], a[1]));
      case RENAME -> rename(entry(AT_FDCWD, a[0]), entry(AT_FDCWD, a[1]), 0);
      case RENAMEAT -> rename(entry(a[0], a[1]), entry(a[2], a[3]), 0);
      case RENAMEAT2 -> rename(entry(a[0], a[1]), entry(a[2], a[3]), a[4]);
      case LINK -> read(entry(AT_FDCWD, a[0])) && make(entry(AT_FDCWD, a[1]));
      case LINKAT ->
          read((a[4] & AT_SYMLINK_FOLLOW) == 0 ? entry(a[0], a[1]) : file(a[0], a[1]))
              && make(entry(a[2], a[3]));
      case MKDIR, MKNOD -> make(entry(AT_FDCWD, a[0]));
      case MKDIRAT, MKNODAT -> make(entry(a[0], a[1]));
      case SYMLINK -> make(entry(AT_FDCWD, a[1]));
      case SYMLINKAT -> make(entry(a[1], a[2]));
      case UNLINK -> remove(entry(AT_FDCWD, a[0]));
      case UNLINKAT -> remove(entry(a[0], a[1]));
    };
  }

  private boolean open(Optional<Path> file, long flags) {
    if ((flags & (O_PATH | O_TMPFILE)) != 0 || file.isEmpty()) {
      return true;
    }
    boolean creates = (flags & O_CREAT) != 0;
    if (creates && ((flags & O_EXCL) != 0 || !exists(file))) {
      return make(file);
    }
    long access = flags & O_ACCMODE;
    if (access != O_RDONLY && Files.isRegularFile(file.get())) {
      write(file, (flags & O_TRUNC) != 0);
    }
    return access == O_WRONLY || read(file);
  }

  /** To move a file is to read it, since it is then the command's own. */
  private boolean rename(Optional<Path> from, Optional<Path> to, long flags) {
    if (!exists(from)) {
      return true;
    }
    if (!read(from) || ((flags & RENAME_EXCHANGE) != 0 && !read(to))) {
      return false;
    }
    write(from, false);
    boolean mayStay = (flags & RENAME_NOREPLACE) != 0 || to.filter(Files::isDirectory).isPresent();
    if (!mayStay || !exists(to)) {
      write(to, true);
    }
    return true;
  }

  private boolean read(Optional<Path> file) {
    return file.isEmpty() || sandbox.mayRead(file.get());
  }

  private boolean make(Optional<Path> entry) {
    if (!exists(entry)) {
      write(entry, true);
    }
    return true;
  }

  private boolean remove(Optional<Path> entry) {
    if (exists(entry)) {
      write(entry, false);
    }
    return true;
  }

  private void write(Optional<Path> file, boolean afresh) {
    if (file.isPresent() && !Landlock.isSystems(file.get(), sandbox.root())) {
      sandbox.writes(file.get(), afresh);
    }
  }

  private static boolean exists(Optional<Path> entry) {
    return entry.isPresent() && Files.exists(entry.get(), NOFOLLOW_LINKS);
  }

  /** The real path of the file that a name leads to, or else of the place where it would be. */
  private Optional<Path> file(long folder, long name) throws IOException {
    Path path = path(folder, name);
    return real(path).or(() -> place(path));
  }

  /** The real path of a name itself, be it a link. */
  private Optional<Path> entry(long folder, long name) throws IOException {
    return place(path(folder, name));
  }

  private static Optional<Path> place(Path path) {
    return Optional.ofNullable(path.getParent())
        .flatMap(Request::real)
        .map(folder -> folder.resolve(path.getFileName()).normalize());
  }

  private static Optional<Path> real(Path path) {
    try {
      return Optional.of(path.toRealPath());
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  /** A name, spelled so that it means to pack what it means to the process. */
  private Path path(long folder, long address) throws IOException {
    String name = text(address);
    if (!name.startsWith("/")) {
      return Path.of(proc + ((int) folder == AT_FDCWD ? "/cwd" : "/fd/" + (int) folder), name);
    }
    if (name.startsWith("/dev/") || name.startsWith("/proc/")) {
      name =
          name.replaceFirst("^/proc/(thread-)?self/", proc + "/")
              .replaceFirst("^/dev/fd/", proc + "/fd/")
              .replace("/dev/stdin", proc + "/fd/0")
              .replace("/dev/stdout", proc + "/fd/1")
              .replace("/dev/stderr", proc + "/fd/2");
    }
    return Path.of(name);
  }

  private String text(long address) throws IOException {
    byte[] bytes = new byte[PATH_MAX];
    memory.seek(address);
    int count = memory.read(bytes);
    int length = 0;
    while (length < count && bytes[length] != 0) {
      length++;
    }
    return new String(bytes, 0, length, UTF_8);
  }

  private long word(long address) throws IOException {
    memory.seek(address);
    return Long.reverseBytes(memory.readLong());
  }
}
