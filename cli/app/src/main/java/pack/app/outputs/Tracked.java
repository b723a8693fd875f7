package pack.app.outputs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pack.api.Command;
import pack.api.Exit;
import pack.api.PackException;
import pack.api.Processes;
import pack.app.disk.Layout;
import pack.app.host.Nursery;

/** Asks git which files it tracks, each in the nearest repository above it. */
final class Tracked {
  private static final Duration LIMIT = Duration.ofMinutes(2);

  private final Layout layout;
  private final Nursery nursery;
  private final Map<Path, Set<Path>> byFolder = new HashMap<>();

  Tracked(Layout layout, Nursery nursery) {
    this.layout = layout;
    this.nursery = nursery;
  }

  /**
   * Whether git tracks the file with this real key.
   *
   * @throws PackException if there is a repository and git cannot read it
   */
  synchronized boolean has(String key) throws IOException {
    Path file = layout.path(key);
    return around(file.getParent()).contains(file);
  }

  private Set<Path> around(@Nullable Path folder) throws IOException {
    if (folder == null) {
      return Set.of();
    }
    Set<Path> files = byFolder.get(folder);
    if (files == null) {
      Path git = folder.resolve(".git");
      boolean repository = Files.isRegularFile(git) || Files.exists(git.resolve("HEAD"));
      files = repository ? list(folder) : around(folder.getParent());
      byFolder.put(folder, files);
    }
    return files;
  }

  private Set<Path> list(Path repository) throws IOException {
    // A hook of another repository sets these.
    Command command =
        Command.of(List.of("git", "-c", "core.fsmonitor=false", "ls-files", "-z"), repository)
            .withoutEnv(Set.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR"))
            .withPipes(Command.Pipe.STDOUT);
    var errors = new ByteArrayOutputStream();
    try (Processes.Child git = nursery.start(command, errors)) {
      String names = new String(git.stdout().readAllBytes(), UTF_8);
      if (!git.await(LIMIT).map(Exit::succeeded).orElse(false)) {
        throw new PackException(errors.toString(UTF_8).strip());
      }
      return Stream.of(names.split("\0")).map(repository::resolve).collect(Collectors.toSet());
    } catch (PackException e) {
      throw new PackException(
          "pack removes no file that git tracks, and cannot ask git about "
              + repository
              + ": "
              + e.getMessage(),
          e);
    } catch (InterruptedException _) {
      throw new InterruptedIOException("interrupted");
    }
  }
}
