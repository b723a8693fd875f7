package pack.stages.git;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pack.stages.git.repo.Repo;
import pack.support.Slashes;

/** What a checkout that was cut short has provably left in a work tree. */
final class Debris {
  /** A file that git is killed while writing ends after a whole number of these. */
  private static final int PAGE = 4096;

  /** JGit writes each file under such a name, which has the start of the real one. */
  private static final Pattern TEMPORARY = Pattern.compile("\\._(.+)\\.tmp");

  /** JGit keeps this many characters of the real name, or one more. */
  private static final int KEPT = 49;

  private final Path root;
  private final Set<String> paths = new TreeSet<>();

  /**
   * Looks at every path that the checkout was to change.
   *
   * @param rehearsal a folder with the files as the checkout writes them
   */
  Debris(Path root, List<Repo.Change> changes, Path rehearsal) throws IOException {
    this.root = root;
    var names = new HashMap<Path, List<String>>();
    for (Repo.Change change : changes) {
      Path file = root.resolve(change.path());
      if (change.before() != Repo.Kind.FILE && change.after() != Repo.Kind.FILE) {
        continue;
      }
      if (!isFile(file) || isFrom(file, rehearsal.resolve(change.path()))) {
        paths.add(change.path());
      }
      names
          .computeIfAbsent(file.getParent(), _ -> new ArrayList<>())
          .add(file.getFileName().toString());
    }
    for (var folder : names.entrySet()) {
      if (isReached(folder.getKey()) && Files.isDirectory(folder.getKey(), NOFOLLOW_LINKS)) {
        try (Stream<Path> listing = Files.list(folder.getKey())) {
          listing
              .filter(file -> isTemporary(file.getFileName().toString(), folder.getValue()))
              .forEach(file -> paths.add(Slashes.within(root, file)));
        }
      }
    }
  }

  /** The paths that hold what the checkout wrote, or no file at all. */
  Set<String> paths() {
    return paths;
  }

  /** Removes those files, and the folders that this leaves empty. */
  void clear() throws IOException {
    for (String path : paths) {
      Path file = root.resolve(path);
      if (isFile(file)) {
        Files.delete(file);
      }
    }
    for (String path : paths) {
      for (Path at = root.resolve(path); at != null && !at.equals(root); at = at.getParent()) {
        if (isReached(at) && Files.isDirectory(at, NOFOLLOW_LINKS) && !at.toFile().delete()) {
          break;
        }
      }
    }
  }

  private boolean isFile(Path path) {
    return isReached(path)
        && Files.exists(path, NOFOLLOW_LINKS)
        && !Files.isDirectory(path, NOFOLLOW_LINKS);
  }

  /** A link where a folder was, or is to be, leads to files that are not the work tree's. */
  private boolean isReached(Path path) {
    return Stream.iterate(
            path.getParent(),
            at -> at != null && at.startsWith(root) && !at.equals(root),
            Path::getParent)
        .noneMatch(Files::isSymbolicLink);
  }

  private static boolean isFrom(Path file, Path whole) throws IOException {
    if (Files.isSymbolicLink(file) || Files.isSymbolicLink(whole)) {
      return Files.isSymbolicLink(file)
          && Files.isSymbolicLink(whole)
          && Files.readSymbolicLink(file).equals(Files.readSymbolicLink(whole));
    }
    if (!Files.isRegularFile(file) || !Files.isRegularFile(whole)) {
      return false;
    }
    long difference = Files.mismatch(file, whole);
    return difference < 0 || (difference == Files.size(file) && difference % PAGE == 0);
  }

  private static boolean isTemporary(String name, List<String> beingWritten) {
    Matcher temporary = TEMPORARY.matcher(name);
    return temporary.matches()
        && beingWritten.stream()
            .map(real -> real.substring(0, Math.min(real.length(), KEPT)))
            .anyMatch(start -> temporary.group(1).matches(Pattern.quote(start) + ".?\\d+"));
  }
}
