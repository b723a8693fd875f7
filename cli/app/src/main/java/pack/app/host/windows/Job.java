package pack.app.host.windows;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Cleaner;
import java.util.concurrent.TimeUnit;
import pack.api.Command;
import pack.api.Command.Pipe;
import pack.app.host.Programs;
import pack.app.host.portable.WindowsCommand;

/**
 * A child in a Job Object of its own, which no descendant can leave. Windows ends them all when the
 * job's handle closes, and so also when pack dies.
 */
final class Job extends Process {
  private static final Cleaner CLEANER = Cleaner.create();

  private static final int SUSPENDED = 0x4;
  private static final int DEAF_TO_CTRL_C = 0x200;
  private static final int UNICODE_ENVIRONMENT = 0x400;
  private static final int EXTENDED_STARTUP_INFO = 0x80000;
  private static final int HANDLE_LIST = 0x20002;
  private static final int USE_STD_HANDLES = 0x100;
  private static final int BAD_EXE_FORMAT = 193;
  private static final int KILLED = 1;
  private static final int PATIENCE_MS = 3000;

  // STARTUPINFOEXW.
  private static final int STARTUP_SIZE = 112;
  private static final int FLAGS_AT = 60;
  private static final int HANDLES_AT = 80;
  private static final int ATTRIBUTES_AT = 104;

  // JOBOBJECT_EXTENDED_LIMIT_INFORMATION and JOBOBJECT_BASIC_ACCOUNTING_INFORMATION.
  private static final int LIMITS = 9;
  private static final int LIMITS_SIZE = 144;
  private static final int LIMIT_FLAGS_AT = 16;
  private static final int KILL_ON_CLOSE_AND_NO_CRASH_DIALOG = 0x2000 | 0x400;
  private static final int ACCOUNTING = 1;
  private static final int ACCOUNTING_SIZE = 48;
  private static final int ACTIVE_AT = 40;

  private final Handle job;
  private final Handle process;
  private final Streams streams;

  private Job(Handle job, Handle process, Streams streams) {
    this.job = job;
    this.process = process;
    this.streams = streams;
    // Other threads may use these for as long as they hold the child.
    CLEANER.register(
        this,
        () -> {
          process.close();
          streams.closeOurs();
        });
  }

  static Job start(Command command, WindowsCommand spelled) throws IOException {
    var streams = new Streams();
    var job = new Handle(Kernel32.handle("CreateJobObjectW", 0, 0));
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment limits = arena.allocate(LIMITS_SIZE, Long.BYTES);
      limits.set(JAVA_INT, LIMIT_FLAGS_AT, KILL_ON_CLOSE_AND_NO_CRASH_DIALOG);
      Kernel32.require(
          "SetInformationJobObject", job.value(), LIMITS, limits.address(), LIMITS_SIZE);
      streams.open(command, arena);
      MemorySegment made = create(command, spelled, streams, arena);
      var started = new Job(job, new Handle(made.getAtIndex(JAVA_LONG, 0)), streams);
      try (var thread = new Handle(made.getAtIndex(JAVA_LONG, 1))) {
        started.join(thread);
      }
      return started;
    } catch (IOException | RuntimeException e) {
      job.close();
      streams.closeOurs();
      throw e;
    } finally {
      streams.closeTheirs();
    }
  }

  /** The process runs only once it is in the job, so that it can start nothing outside it. */
  private void join(Handle thread) throws IOException {
    try {
      Kernel32.require("AssignProcessToJobObject", job.value(), process.value());
    } catch (IOException e) {
      Kernel32.call("TerminateProcess", process.value(), KILLED);
      throw e;
    }
    Kernel32.call("ResumeThread", thread.value());
  }

  /** Creates the process, suspended, and returns its PROCESS_INFORMATION. */
  private static MemorySegment create(
      Command command, WindowsCommand spelled, Streams streams, Arena arena) throws IOException {
    MemorySegment handles =
        arena.allocateFrom(
            JAVA_LONG,
            streams.theirs(Pipe.STDIN),
            streams.theirs(Pipe.STDOUT),
            streams.theirs(Pipe.STDERR));
    MemorySegment size = arena.allocate(JAVA_LONG);
    Kernel32.call("InitializeProcThreadAttributeList", 0, 1, 0, size.address());
    long attributes = arena.allocate(size.get(JAVA_LONG, 0), Long.BYTES).address();
    Kernel32.require("InitializeProcThreadAttributeList", attributes, 1, 0, size.address());
    try {
      // It inherits these alone, and not the pipes of a child that starts at the same moment.
      Kernel32.require(
          "UpdateProcThreadAttribute",
          attributes,
          0,
          HANDLE_LIST,
          handles.address(),
          handles.byteSize(),
          0,
          0);
      MemorySegment startup = arena.allocate(STARTUP_SIZE, Long.BYTES);
      startup.set(JAVA_INT, 0, STARTUP_SIZE);
      startup.set(JAVA_INT, FLAGS_AT, USE_STD_HANDLES);
      startup.asSlice(HANDLES_AT).copyFrom(handles);
      startup.set(JAVA_LONG, ATTRIBUTES_AT, attributes);
      var block = new StringBuilder();
      spelled
          .env()
          .forEach((name, value) -> block.append(name).append('=').append(value).append('\0'));
      MemorySegment made = arena.allocate(JAVA_LONG, 3);
      int created =
          Kernel32.call(
              "CreateProcessW",
              Kernel32.path(spelled.program(), arena),
              Kernel32.wide(spelled.line(), arena),
              0,
              0,
              1,
              SUSPENDED
                  | UNICODE_ENVIRONMENT
                  | EXTENDED_STARTUP_INFO
                  | (command.terminal() ? 0 : DEAF_TO_CTRL_C),
              Kernel32.wide(block.toString(), arena),
              Kernel32.wide(command.dir().toString(), arena),
              startup.address(),
              made.address());
      if (created == 0) {
        int error = Kernel32.lastError();
        throw Programs.cannotRun(
            command,
            error == BAD_EXE_FORMAT
                ? "it is not a Windows program. For a script, name its interpreter first."
                : Kernel32.describe(error));
      }
      return made;
    } finally {
      Kernel32.call("DeleteProcThreadAttributeList", attributes);
    }
  }

  @Override
  public OutputStream getOutputStream() {
    return streams.ours(Pipe.STDIN).output();
  }

  @Override
  public InputStream getInputStream() {
    return streams.ours(Pipe.STDOUT).input();
  }

  @Override
  public InputStream getErrorStream() {
    return streams.ours(Pipe.STDERR).input();
  }

  @Override
  public int waitFor() throws InterruptedException {
    while (!waitFor(100, TimeUnit.MILLISECONDS)) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
    }
    return exitValue();
  }

  @Override
  public boolean waitFor(long time, TimeUnit unit) {
    return Kernel32.call("WaitForSingleObject", process.value(), unit.toMillis(time)) == 0;
  }

  @Override
  public int exitValue() {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment code = arena.allocate(JAVA_INT);
      if (!waitFor(0, TimeUnit.MILLISECONDS)
          || Kernel32.call("GetExitCodeProcess", process.value(), code.address()) == 0) {
        throw new IllegalThreadStateException("the process has not exited");
      }
      return code.get(JAVA_INT, 0);
    }
  }

  /** Ends all that is in the job, and waits until they have let go of their files. */
  @Override
  public synchronized void destroy() {
    for (int waited = 0; isActive() && waited < PATIENCE_MS; waited += 10) {
      Kernel32.call("TerminateJobObject", job.value(), KILLED);
      Kernel32.call("Sleep", 10);
    }
    job.close();
  }

  private boolean isActive() {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment counts = arena.allocate(ACCOUNTING_SIZE, Long.BYTES);
      // With no handle, the question would be about the job that pack itself is in.
      return job.value() != 0
          && Kernel32.call(
                  "QueryInformationJobObject",
                  job.value(),
                  ACCOUNTING,
                  counts.address(),
                  ACCOUNTING_SIZE,
                  0)
              != 0
          && counts.get(JAVA_INT, ACTIVE_AT) > 0;
    }
  }
}
