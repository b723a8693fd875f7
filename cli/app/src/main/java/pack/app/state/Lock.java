package pack.app.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Consumer;
import pack.api.PackException;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.host.Host;
import pack.app.host.Nursery;

/** Keeps a second pack out of a workspace. The kernel drops it when its holder dies. */
public final class Lock implements Closeable {
  private final FileChannel channel;
  private final Path holder;

  private Lock(FileChannel channel, Path holder) {
    this.channel = channel;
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
    var channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (channel.tryLock() == null) {
      List<String> other = read(holder);
      if (other.size() == 2 && System.getenv(other.getFirst()) != null) {
        throw new PackException(
            "this pack was started by a task of the pack that holds this workspace, and would wait for ever. Use needs: instead.");
      }
      say.accept(
          "Waiting for "
              + (other.size() == 2 ? other.getLast() : "another pack")
              + ", which is running in this workspace");
      channel.lock();
    }
    // The file outlives only a holder that was killed, whose tasks may not have ended yet.
    List<String> killed = read(holder);
    while (!killed.isEmpty() && Host.current().isCleaningUp(killed.getFirst())) {
      Thread.sleep(50);
    }
    String pid = Files.readSymbolicLink(Path.of("/proc/self")).toString();
    Files.writeString(holder, nursery.variable() + "\nprocess " + pid + " (" + command + ")");
    return new Lock(channel, holder);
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
    try (channel) {
      Files.deleteIfExists(holder);
    }
  }
}
