package pack.app.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.function.Consumer;
import pack.api.PackException;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.host.Host;
import pack.app.host.Nursery;
import pack.app.host.Roster;

/** Keeps a second pack out of a workspace. The kernel drops it when its holder dies. */
public final class Lock implements Closeable {
  private final Closeable held;
  private final Path holder;
  private final Roster roster;

  private Lock(Closeable held, Path holder, Roster roster) {
    this.held = held;
    this.roster = roster;
    this.holder = holder;
  }

  /**
   * Takes the lock, waiting as long as that takes.
   *
   * @param command this run's command line, for whoever has to wait for it
   * @param say is told whom this run waits for, and what it had to drop
   */
  public static Lock take(Layout layout, Nursery nursery, String command, Consumer<String> say)
      throws IOException, InterruptedException {
    Path state = layout.state();
    Path file = state.resolve("lock");
    Path holder = state.resolve("holder");
    if (!Files.isDirectory(state)) {
      if (Files.isRegularFile(state) || Files.isSymbolicLink(state)) {
        say.accept("NOTE: " + Layout.STATE + " was not a folder, and has been dropped");
        Files.delete(state);
      }
      Files.createDirectories(state);
    }
    for (Path own : List.of(file, holder)) {
      if (Files.isDirectory(own)) {
        FileTrees.delete(own);
      }
    }
    Closeable held = acquire(file, holder, say);
    try {
      // The file outlives only a holder that was killed, whose tasks may not have ended yet.
      List<String> killed = read(holder);
      while (!killed.isEmpty() && Host.current().isCleaningUp(killed.getFirst())) {
        Thread.sleep(50);
      }
      nursery.roster().takeOver(state.resolve("children"));
      long pid = ProcessHandle.current().pid();
      Files.writeString(holder, nursery.variable() + "\nprocess " + pid + " (" + command + ")");
      return new Lock(held, holder, nursery.roster());
    } catch (IOException | InterruptedException | RuntimeException e) {
      held.close();
      throw e;
    }
  }

  private static Closeable acquire(Path file, Path holder, Consumer<String> say)
      throws IOException, InterruptedException {
    var channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    boolean free;
    try {
      free = channel.tryLock() != null;
    } catch (IOException _) {
      // Some network file systems have no locks.
      channel.close();
      var told = new HashSet<Path>();
      return Claim.take(
          file.resolveSibling("claims"),
          claim -> {
            if (told.add(claim)) {
              say.accept(waiting(holder) + ". If it has gone, delete " + claim);
            }
          });
    }
    if (!free) {
      say.accept(waiting(holder));
      channel.lock();
    }
    return channel;
  }

  /** Says whom this pack waits for, or throws if that is the pack that started it. */
  private static String waiting(Path holder) throws IOException {
    List<String> other = read(holder);
    if (other.size() == 2 && System.getenv(other.getFirst()) != null) {
      throw new PackException(
          "this pack was started by a task of the pack that holds this workspace, and would wait for ever. Use needs: instead.");
    }
    String who = other.size() == 2 ? other.getLast() : "another pack";
    return "Waiting for " + who + ", which is running in this workspace";
  }

  private static List<String> read(Path holder) throws IOException {
    try {
      return Files.exists(holder)
          ? List.of(new String(Files.readAllBytes(holder), UTF_8).split("\n", 2))
          : List.of();
    } catch (NoSuchFileException _) {
      return List.of();
    }
  }

  @Override
  public void close() throws IOException {
    try (held) {
      roster.close();
      Files.deleteIfExists(holder);
    }
  }
}
