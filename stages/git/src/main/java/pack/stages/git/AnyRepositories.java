package pack.stages.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.jgit.lib.Config;
import pack.api.PackException;
import pack.api.Processes;
import pack.stages.git.repo.Git;
import pack.stages.git.repo.Id;
import pack.stages.git.repo.Location;
import pack.stages.git.repo.Program;
import pack.stages.git.repo.ProgramRepo;
import pack.stages.git.repo.Repo;
import pack.stages.git.repo.Unwatched;
import pack.support.Repositories;
import pack.support.Slashes;

/** Reads repositories for the other stages. */
public final class AnyRepositories implements Repositories {
  private static final String TAGS = "refs/tags/";
  private static final Duration TIME_TO_FETCH = Duration.ofMinutes(10);

  private final Git git = new Git(System.getenv(), new Unwatched());

  @Override
  public Optional<Head> head(Path folder) throws IOException {
    Optional<Path> top = Location.top(real(folder));
    if (top.isEmpty()) {
      return Optional.empty();
    }
    try (Repo repo = git.read(top.get())) {
      Optional<Id> head = repo.head();
      if (head.isEmpty()) {
        return Optional.empty();
      }
      return Optional.of(
          new Head(
              head.get().name(),
              repo.commit(head.get()).parents().stream().map(Id::name).toList(),
              repo.refs().entrySet().stream()
                  .filter(ref -> ref.getKey().startsWith(TAGS) && ref.getValue().equals(head.get()))
                  .map(ref -> ref.getKey().substring(TAGS.length()))
                  .toList()));
    }
  }

  @Override
  public boolean modified(Path workTree) throws IOException {
    try (Repo repo = git.open(real(workTree))) {
      return !repo.status().edits().isEmpty();
    }
  }

  @Override
  public Optional<byte[]> read(Path file, String revision, Processes processes) throws IOException {
    Path real = real(file);
    Path top =
        Location.top(real).orElseThrow(() -> new PackException(file + " is in no git repository"));
    try (Repo repo = new Git(git.environment(), processes).open(top)) {
      Id commit =
          repo.resolve(revision)
              .orElseThrow(() ->
                  new PackException(
                      "the repository in " + top + " has no revision \"" + revision + '"'));
      Repo supplied =
          repo instanceof ProgramRepo(Program program, Config config)
              ? new ProgramRepo(program.online(TIME_TO_FETCH), config)
              : repo;
      return supplied.file(commit, Slashes.within(top, real));
    }
  }

  /** With the links followed that lead to it, as far as it exists. */
  private static Path real(Path path) throws IOException {
    Path whole = path.toAbsolutePath();
    Path parent = whole.getParent();
    return Files.exists(whole) || parent == null
        ? whole.toRealPath()
        : real(parent).resolve(whole.getFileName());
  }
}
