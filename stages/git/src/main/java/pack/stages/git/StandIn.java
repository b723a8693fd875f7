package pack.stages.git;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.Objects;
import java.util.stream.Stream;
import pack.api.Folders;
import pack.stages.git.repo.Git;

/** A stand-in under out/try for the folder of submodules: one as an export, the others as links. */
final class StandIn {
  private final Subject subject;
  private final Folders folders;

  /** The folder that it stands in for: the var subreps, or else the submodule's parent. */
  private final Path mirrored;

  StandIn(Subject subject) throws IOException {
    this.subject = subject;
    folders = subject.workspace().folders();
    Path parent = Objects.requireNonNull(subject.submodule().folder().getParent());
    mirrored =
        subject.workspace().instances(PullSettings.class).stream()
            .flatMap(stage -> Stream.ofNullable(stage.instance().vars().get("subreps")))
            .map(folders::resolve)
            .filter(parent::startsWith)
            .findFirst()
            .orElse(parent);
  }

  Path write(String ref, Export export) throws IOException {
    Submodule submodule = subject.submodule();
    Path folder =
        place(
            (submodule.folder().getFileName() + "-" + ref).replaceAll("[^\\p{L}\\p{N}._-]+", "-"));
    Path aside = folder.resolveSibling("." + folder.getFileName() + ".pack-new");
    Git.discard(aside);
    Path files = aside.resolve("files");
    export.write(
        Files.createDirectories(within(files, submodule)), aside.resolve("index"), StandIn::link);
    for (Submodule other : subject.all()) {
      if (other.folder().startsWith(mirrored) && !other.equals(submodule)) {
        Files.createDirectories(within(files, other).getParent());
        link(other.folder(), within(files, other));
      }
    }
    // Written once more, so that nothing in the folder is newer by the file system's own clock.
    Files.write(stamp(files), Files.readAllBytes(stamp(files)));
    if (Files.exists(folder, NOFOLLOW_LINKS)) {
      Files.move(folder, aside.resolve("old"), StandardCopyOption.ATOMIC_MOVE);
    }
    Files.move(files, folder, StandardCopyOption.ATOMIC_MOVE);
    Git.discard(aside);
    return folder;
  }

  /** Copies instead where no link comes of it, as on Windows outside Developer Mode. */
  private static void link(Path checkout, Path place) throws IOException {
    try {
      Files.createSymbolicLink(place, checkout);
    } catch (FileSystemException _) {
      // If links are not the trouble, the copy fails too.
    }
    if (!Files.isSymbolicLink(place) && Files.isDirectory(checkout)) {
      copy(checkout, place);
    }
  }

  private static void copy(Path from, Path to) throws IOException {
    Files.copy(from, to);
    if (Files.isDirectory(from)) {
      try (Stream<Path> listing = Files.list(from)) {
        for (Path entry : listing.filter(entry -> !entry.endsWith(".git")).toList()) {
          copy(entry, to.resolve(entry.getFileName()));
        }
      }
    }
  }

  private Path within(Path standIn, Submodule submodule) {
    return standIn.resolve(mirrored.relativize(submodule.folder()));
  }

  private Path stamp(Path standIn) {
    return within(standIn, subject.submodule()).resolve(Export.PROVENANCE);
  }

  /**
   * The first of name, name-2 and so on that is free, or holds an export that nobody has touched.
   */
  private Path place(String name) throws IOException {
    for (int n = 1; ; n++) {
      Path folder = folders.resolve("out/try").resolve(n == 1 ? name : name + "-" + n);
      if (!Files.exists(folder, NOFOLLOW_LINKS) || isUntouched(folder)) {
        return folder;
      }
      subject.say(folders.show(folder) + " holds something that pack did not write, so it stays");
    }
  }

  private boolean isUntouched(Path folder) throws IOException {
    if (!Files.isDirectory(folder, NOFOLLOW_LINKS) || !Files.isRegularFile(stamp(folder))) {
      return false;
    }
    FileTime made = Files.getLastModifiedTime(stamp(folder));
    try (Stream<Path> newer =
        Files.find(
            folder, Integer.MAX_VALUE, (_, file) -> file.lastModifiedTime().compareTo(made) > 0)) {
      return newer.findAny().isEmpty();
    }
  }
}
