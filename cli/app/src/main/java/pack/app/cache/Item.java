package pack.app.cache;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import pack.app.disk.FileTrees;

/**
 * What is at one path. An item holds names and no paths, and makes each thing anew, so writing it
 * cannot reach outside its place, not even through a link that it holds.
 */
sealed interface Item {
  /** A regular file. */
  record File(Blob blob, boolean executable) implements Item {}

  /** A symbolic link, which is never followed. */
  record Link(String target) implements Item {}

  /** A folder, perhaps empty. */
  record Folder(SortedMap<String, Item> items) implements Item {}

  /**
   * Reads what is at a path. Empty if it would not be the same in another workspace: a link that
   * spells out this one's root, a git repository, or something like a pipe.
   */
  static Optional<Item> at(Path path, Path root) throws IOException {
    var attributes = Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
    if (attributes.isRegularFile()) {
      return Optional.of(new File(Blob.of(path), Files.isExecutable(path)));
    }
    if (attributes.isSymbolicLink()) {
      Path target = Files.readSymbolicLink(path);
      return target.startsWith(root) ? Optional.empty() : Optional.of(new Link(target.toString()));
    }
    if (!attributes.isDirectory()) {
      return Optional.empty();
    }
    var items = new TreeMap<String, Item>();
    for (String name : FileTrees.names(path)) {
      Optional<Item> item = name.equals(".git") ? Optional.empty() : at(path.resolve(name), root);
      if (item.isEmpty()) {
        return item;
      }
      items.put(name, item.get());
    }
    return Optional.of(new Folder(items));
  }

  /** Writes this item at a place where nothing is yet. */
  default void write(Path place, Local blobs) throws IOException {
    switch (this) {
      case File file -> {
        try (OutputStream out = Files.newOutputStream(place, CREATE_NEW)) {
          blobs.copy(file.blob, out);
        }
        if (file.executable && !place.toFile().setExecutable(true, false)) {
          throw new IOException("cannot make " + place + " executable");
        }
      }
      case Link link -> Files.createSymbolicLink(place, Path.of(link.target));
      case Folder folder -> {
        Files.createDirectory(place);
        for (var item : folder.items.entrySet()) {
          String name = item.getKey();
          Path child = place.resolve(name);
          if (!place.equals(child.getParent()) || child.endsWith("..") || child.endsWith(".")) {
            throw new Damage("an entry that names a file outside the task's outputs");
          }
          item.getValue().write(child, blobs);
        }
      }
    }
  }

  /** Adds this item, or for a folder the files and links beneath it, by their paths. */
  default void addLeaves(String path, SortedMap<String, Item> leaves) {
    if (this instanceof Folder folder) {
      for (var item : folder.items.entrySet()) {
        item.getValue().addLeaves(path + "/" + item.getKey(), leaves);
      }
    } else {
      leaves.put(path, this);
    }
  }
}
