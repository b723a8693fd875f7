package pack.stages.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import pack.stages.git.repo.Id;
import pack.stages.git.repo.Repo;

/**
 * The files of a submodule's commit, without a repository.
 *
 * @param sources the commit that it stands for, and any that was merged into that
 */
record Export(Subject subject, Repo repo, Id commit, List<Id> sources) {
  /** In place of .git: the commits that the export was made from. */
  static final String PROVENANCE = ".pack-try";

  /** How a nested submodule's checkout gets into the export. */
  interface Nesting {
    void put(Path checkout, Path place) throws IOException;
  }

  /** Fills an empty folder. {@code index} is a free path for a file outside it. */
  void write(Path folder, Path index, Nesting nesting) throws IOException {
    try (Repo view = repo.view(folder, index)) {
      view.checkOut(Optional.empty(), commit);
    }
    Files.deleteIfExists(index);
    Files.deleteIfExists(folder.resolve(PROVENANCE));
    Files.writeString(
        folder.resolve(PROVENANCE),
        sources.stream().map(Id::name).collect(Collectors.joining("\nmerged ", "commit ", "\n")));
    // A checkout leaves an empty folder for each nested submodule.
    for (Submodule nested : subject.project().nested(subject.submodule()).submodules()) {
      Path relative = subject.submodule().folder().relativize(nested.folder());
      Path place = folder.resolve(relative);
      boolean inside =
          Files.isDirectory(place)
              && place.toRealPath().equals(folder.toRealPath().resolve(relative));
      if (inside && Files.exists(nested.folder()) && place.toFile().delete()) {
        nesting.put(nested.folder(), place);
      }
    }
  }
}
