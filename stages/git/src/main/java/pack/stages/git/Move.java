package pack.stages.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import pack.stages.git.repo.Claim;
import pack.stages.git.repo.Id;
import pack.stages.git.repo.Location;
import pack.stages.git.repo.Repo;

/**
 * The change of a work tree's files and refs, written down before it begins so that another run can
 * finish it. The checkout works on a copy of the index, which replaces the real one once every file
 * is written.
 *
 * @param from the commit whose files the work tree has; none before its first checkout
 * @param refs those to write afterwards, apart from HEAD and the branch that it is to be on
 */
record Move(Optional<Id> from, Id to, Map<String, Id> refs) {
  private static final String FILE = "pack-move";

  /** The one that a kill or a failure has left half done. */
  static Optional<Move> unfinished(Location location) throws IOException {
    if (!Files.exists(note(location))) {
      return Optional.empty();
    }
    var entries = new TreeMap<String, Id>();
    for (String line : Files.readAllLines(note(location))) {
      String[] words = line.split(" ", 2);
      entries.put(words[0], new Id(words[words.length - 1]));
    }
    Optional<Id> from = Optional.ofNullable(entries.remove("from"));
    return Optional.ofNullable(entries.remove("to")).map(to -> new Move(from, to, entries));
  }

  /** Whether an unfinished move has written all its files and the index. */
  static boolean lacksOnlyRefs(Location location) {
    return Files.exists(written(location)) && !Files.exists(newIndex(location));
  }

  static void forget(Location location) throws IOException {
    for (Path file : List.of(note(location), written(location), newIndex(location))) {
      Files.deleteIfExists(file);
    }
  }

  /** Claims the locks that {@link #writeFiles} and {@link #writeRefs} need. */
  Claim claim(Location location, Optional<String> branch) throws IOException {
    List<Path> files = refFiles(location);
    files.addAll(List.of(location.index(), location.gitDir().resolve("HEAD")));
    branch.ifPresent(name -> files.add(location.commonDir().resolve(name)));
    return Claim.take(location, files);
  }

  /** Claims the locks of {@link #refs} alone. */
  Claim claimRefs(Location location) throws IOException {
    return Claim.take(location, refFiles(location));
  }

  private List<Path> refFiles(Location location) {
    var files = new ArrayList<Path>();
    refs.keySet().forEach(name -> files.add(location.commonDir().resolve(name)));
    Stream.of(location.gitDir(), location.commonDir())
        .forEach(folder -> files.add(folder.resolve("reftable/tables.list")));
    return files;
  }

  /** Writes the move down. From here on the next run will finish it. */
  void begin(Location location) throws IOException {
    var lines = new ArrayList<>(List.of("to " + to));
    from.ifPresent(old -> lines.add("from " + old));
    refs.forEach((name, id) -> lines.add(name + " " + id));
    Files.deleteIfExists(written(location));
    Path aside = Files.write(location.gitDir().resolve(FILE + ".new"), lines);
    Files.move(aside, note(location), StandardCopyOption.ATOMIC_MOVE);
  }

  void writeFiles(Repo repo) throws IOException {
    Location location = repo.location();
    checkOut(repo, location.workTree());
    Files.writeString(written(location), "");
    Files.move(newIndex(location), location.index(), StandardCopyOption.ATOMIC_MOVE);
  }

  /** Writes the files that the move changes into a folder, and leaves the real index alone. */
  void checkOut(Repo repo, Path folder) throws IOException {
    Path index = newIndex(repo.location());
    Files.deleteIfExists(index);
    Files.deleteIfExists(Claim.lock(index));
    if (from.isPresent()) {
      // By the index's own time git knows which of its entries it cannot trust.
      Files.copy(repo.location().index(), index, StandardCopyOption.COPY_ATTRIBUTES);
    }
    try (Repo view = repo.view(folder, index)) {
      view.checkOut(from, to);
    }
  }

  /** Leaves HEAD on a branch, given by its full name, or else detached. */
  void writeRefs(Repo repo, Optional<String> branch) throws IOException {
    repo.setRefs(refs);
    repo.setRefs(Map.of(branch.orElse("HEAD"), to));
    if (branch.isPresent() && !branch.equals(repo.branch())) {
      repo.attach(branch.orElseThrow());
    }
    forget(repo.location());
  }

  private static Path note(Location location) {
    return location.gitDir().resolve(FILE);
  }

  private static Path written(Location location) {
    return location.gitDir().resolve(FILE + ".written");
  }

  private static Path newIndex(Location location) {
    return location.gitDir().resolve(FILE + ".index");
  }
}
