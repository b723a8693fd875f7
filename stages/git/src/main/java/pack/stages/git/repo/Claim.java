package pack.stages.git.repo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import pack.api.PackException;

/**
 * A note of the files that pack is about to lock. Git's lock files do not say whose they are; but
 * these were free when the note was written, so those that outlive its writer are pack's to remove.
 * The index is locked for long, and by people's editors too, so that lock is also signed.
 */
public final class Claim implements Closeable {
  private static final String FILE = "pack-claim";
  private static final String SIGNATURE = "pack is updating this work tree\n";

  private final Location location;

  private Claim(Location location) {
    this.location = location;
  }

  /** Claims the locks of these files, which must all be free. */
  public static Claim take(Location location, Collection<Path> files) throws IOException {
    settle(location);
    requireUnlocked(files);
    var lines = new ArrayList<>(List.of(identity(ProcessHandle.current())));
    files.forEach(file -> lines.add(location.gitDir().relativize(file).toString()));
    Files.write(note(location), lines);
    return new Claim(location);
  }

  /** Keeps git away from the index, which must be among the files, until the claim is closed. */
  public void lockIndex() throws IOException {
    Path lock = lock(location.index());
    try {
      Files.writeString(lock, SIGNATURE, StandardOpenOption.CREATE_NEW);
    } catch (FileAlreadyExistsException e) {
      throw new PackException(Failures.locked(lock), e);
    }
  }

  public static void requireUnlocked(Collection<Path> files) {
    for (Path file : files) {
      if (Files.exists(lock(file))) {
        throw new PackException(Failures.locked(lock(file)));
      }
    }
  }

  /** Whether a pack is at work in the repository, or was killed there. */
  public static boolean exists(Location location) {
    return Files.exists(note(location));
  }

  /** Removes the locks that a killed pack left. */
  public static void settle(Location location) throws IOException {
    if (!exists(location)) {
      return;
    }
    var lines = new ArrayList<>(Files.readAllLines(note(location)));
    String owner = lines.isEmpty() ? "" : lines.removeFirst();
    Optional<ProcessHandle> running =
        Optional.of(owner)
            .filter(text -> text.matches("\\d{1,18} .*"))
            .flatMap(text -> ProcessHandle.of(Long.parseLong(text.split(" ", 2)[0])))
            .filter(process -> identity(process).equals(owner));
    if (running.isPresent()) {
      throw new PackException(
          "another pack, process %d, is at work in %s. Run again when it has ended."
              .formatted(running.get().pid(), location.gitDir()));
    }
    for (String file : lines) {
      Path locked = location.gitDir().resolve(file).normalize();
      if (!locked.equals(location.index())) {
        Files.deleteIfExists(lock(locked));
      }
    }
    new Claim(location).close();
  }

  /**
   * Ids are used again, so a process is known by its start too. One that has died has no command.
   */
  private static String identity(ProcessHandle process) {
    ProcessHandle.Info info = process.info();
    return process.pid() + " " + info.startInstant() + " " + info.command().isPresent();
  }

  private static Path note(Location location) {
    return location.gitDir().resolve(FILE);
  }

  public static Path lock(Path file) {
    return file.resolveSibling(file.getFileName() + ".lock");
  }

  @Override
  public void close() throws IOException {
    Path lock = lock(location.index());
    if (Files.exists(lock) && Files.readString(lock, ISO_8859_1).equals(SIGNATURE)) {
      Files.delete(lock);
    }
    Files.deleteIfExists(note(location));
  }
}
