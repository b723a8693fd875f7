package pack.app.state;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import pack.app.disk.FileTrees;
import pack.app.host.Handles;

/**
 * Stands in for a lock on a file system that has none. Each pack puts a file of its own name in one
 * folder, and holds the workspace if it then finds no other there. Two that see each other both
 * task back.
 */
record Claim(Path file) implements Closeable {
  /** What to do before each wait, given the file of whoever is in the way. */
  interface Obstacle {
    void found(Path claim) throws IOException;
  }

  static Claim take(Path folder, Obstacle obstacle) throws IOException, InterruptedException {
    String machine = "@" + InetAddress.getLocalHost().getHostName();
    String own = Handles.name(ProcessHandle.current()) + machine;
    while (true) {
      Path file = Files.write(FileTrees.makeFolder(folder).resolve(own), new byte[0]);
      Optional<String> rival = Optional.empty();
      for (String name : FileTrees.names(folder)) {
        // Whether a process of another machine lives cannot be told from here.
        if (name.endsWith(machine) && Handles.find(name.replace(machine, "")).isEmpty()) {
          Files.deleteIfExists(folder.resolve(name));
        } else if (!name.equals(own)) {
          rival = Optional.of(name);
        }
      }
      if (rival.isEmpty()) {
        return new Claim(file);
      }
      Files.delete(file);
      obstacle.found(folder.resolve(rival.get()));
      Thread.sleep(ThreadLocalRandom.current().nextInt(50, 250));
    }
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(file);
  }
}
