package pack.app.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import pack.api.TestResult;
import pack.app.disk.FileTrees;

/** A workspace with one task, whose output is the folder {@code out}. Each call is one run. */
final class Clone {
  final Path root;
  final List<String> notes = new CopyOnWriteArrayList<>();
  long size = 1 << 30;
  Duration patience = Duration.ofMinutes(1);
  Optional<Address> shared = Optional.empty();

  Clone(Path root) throws IOException {
    this.root = Files.createDirectories(root);
  }

  static String key(String name) {
    return Blob.hash(name.getBytes(UTF_8));
  }

  static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).sorted().toList();
    }
  }

  Clone sharing(Object address) {
    shared = Optional.of(Address.of(address.toString(), root, false));
    return this;
  }

  Clone write(String path, String text) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    Files.writeString(root.resolve(path), text);
    return this;
  }

  String read(String path) throws IOException {
    return Files.readString(root.resolve(path));
  }

  Path store() {
    return root.resolve(".pack/cache");
  }

  Cache open() {
    return new Cache(root, store(), new Policy(size, shared, patience), false, notes::add);
  }

  List<Cache.Slot> slots() {
    return List.of(new Cache.Slot("out", true, root.resolve("out")));
  }

  String hash(String path) throws IOException {
    return Files.exists(root.resolve(path)) ? Blob.of(root.resolve(path)).hash() : "";
  }

  void keep(String name, String... reads) throws IOException {
    keep(name, List.of(), reads);
  }

  void keep(String name, List<TestResult> tests, String... reads) throws IOException {
    var hashes = new TreeMap<String, String>();
    for (String read : reads) {
      hashes.put(read, hash(read));
    }
    try (Cache cache = open()) {
      cache.keep(key(name), slots(), new Result("Pmade " + name + "\n", tests, hashes), true);
    }
  }

  Optional<Result> restore(String name) throws IOException {
    FileTrees.delete(root.resolve("out"));
    try (Cache cache = open()) {
      return restore(name, cache);
    }
  }

  Optional<Result> restore(String name, Cache cache) throws IOException {
    Optional<Cache.Hit> hit = cache.find(key(name), this::hash, true);
    return hit.isPresent() && hit.get().write(slots())
        ? hit.map(Cache.Hit::result)
        : Optional.empty();
  }
}
