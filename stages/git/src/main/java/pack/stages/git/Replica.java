package pack.stages.git;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import pack.stages.git.repo.Git;

/** A scratch copy of the superproject, in which one submodule is an export. */
final class Replica implements Closeable {
  /** What earlier runs left, which a run in the copy must neither see nor need. */
  private static final List<String> RESULTS = List.of("out", "logs", ".pack");

  private final Path scratch;
  private final Path original;
  private final Path copy;
  private final Subject subject;
  private final Set<Path> leftOut = new HashSet<>();

  Replica(Subject subject) throws IOException {
    this.subject = subject;
    scratch = subject.workspace().scratch().toRealPath();
    original = subject.submodule().parent();
    copy = scratch.resolve("copy").resolve(Objects.toString(original.getFileName(), ""));
    RESULTS.forEach(name -> leftOut.add(subject.workspace().folders().resolve(name)));
    leftOut.addAll(List.of(subject.submodule().folder(), scratch));
  }

  /** The copy of the pipeline file's folder. */
  Path root() {
    return of(subject.workspace().folders().root());
  }

  Path submodule() {
    return of(subject.submodule().folder());
  }

  private Path of(Path path) {
    return copy.resolve(original.relativize(path));
  }

  /** Puts an export in the submodule's place. What runs have built in the copy stays. */
  void show(Export export) throws IOException {
    if (!Files.exists(copy)) {
      copy(original, copy);
    }
    Git.discard(submodule());
    export.write(Files.createDirectories(submodule()), scratch.resolve("index"), this::copy);
  }

  private void copy(Path from, Path to) throws IOException {
    if (Files.isSymbolicLink(from)) {
      Files.createSymbolicLink(to, target(from));
    } else if (Files.isRegularFile(from)) {
      Files.copy(from, to, StandardCopyOption.COPY_ATTRIBUTES);
    } else if (Files.isDirectory(from)) {
      Files.createDirectories(to);
      try (Stream<Path> listing = Files.list(from)) {
        for (Path entry : listing.toList()) {
          if (!leftOut.contains(entry) && !entry.endsWith(".git")) {
            copy(entry, to.resolve(entry.getFileName()));
          }
        }
      }
    }
  }

  /** A link within the superproject stays within the copy, and one out of it leads where it did. */
  private Path target(Path link) throws IOException {
    Path target = link.resolveSibling(Files.readSymbolicLink(link)).normalize();
    return target.startsWith(original) ? of(target) : target;
  }

  @Override
  public void close() throws IOException {
    Git.discard(scratch);
  }
}
