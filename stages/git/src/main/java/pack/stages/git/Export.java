package pack.stages.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import pack.api.Folders;

/**
 * A stand-in for the folder of submodules: one of them as files of a commit, the others as links.
 *
 * @param mirrored the folder that it stands in for
 */
record Export(Folders folders, Path mirrored, Submodule submodule, Repository repository) {
  /** In the exported submodule, in place of .git: the commits that it was made from. */
  private static final String PROVENANCE = ".pack-try";

  Path write(String ref, ObjectId commit, String provenance, List<Submodule> all)
      throws IOException {
    String name =
        (submodule.folder().getFileName() + "-" + ref).replaceAll("[^\\p{L}\\p{N}._-]+", "-");
    Path folder = folders.resolve("out/try").resolve(name);
    Path aside = folder.resolveSibling("." + name + ".new");
    Repositories.discard(aside);
    Path files = Files.createDirectories(aside.resolve("files"));
    Path exported = Files.createDirectories(files.resolve(mirrored.relativize(submodule.folder())));
    try (Repository view =
        Repositories.open(repository.getDirectory().toPath(), exported, aside.resolve("index"))) {
      new WorkTree(view).checkOut(Optional.empty(), commit);
    }
    Files.deleteIfExists(exported.resolve(PROVENANCE));
    Files.writeString(exported.resolve(PROVENANCE), provenance);
    for (Submodule other : all) {
      if (other.folder().startsWith(mirrored) && !other.equals(submodule)) {
        Path link = files.resolve(mirrored.relativize(other.folder()));
        Files.createDirectories(link.getParent());
        Files.createSymbolicLink(link, other.folder());
      }
    }
    linkNested(exported);
    Repositories.discard(folder);
    Files.move(files, folder, StandardCopyOption.ATOMIC_MOVE);
    Repositories.discard(aside);
    return folder;
  }

  /** A checkout leaves an empty folder for each nested submodule. */
  private void linkNested(Path exported) throws IOException {
    for (Submodule nested : Gitmodules.read(submodule.folder(), folders).submodules()) {
      Path relative = submodule.folder().relativize(nested.folder());
      Path link = exported.resolve(relative);
      boolean inside =
          Files.isDirectory(link)
              && link.toRealPath().equals(exported.toRealPath().resolve(relative));
      if (inside && link.toFile().delete()) {
        Files.createSymbolicLink(link, nested.folder());
      }
    }
  }
}
