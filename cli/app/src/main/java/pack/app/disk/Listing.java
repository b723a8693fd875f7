package pack.app.disk;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import pack.api.Input;
import pack.app.host.Stat;
import pack.support.PathPattern;

/** The files that some inputs stand for now, sorted by key. */
public final class Listing {
  /** A file, with its links followed. */
  public record Found(String real, Stat stat) {}

  /** A link on an input's way, or where it led, which the input's own spelling does not show. */
  public record Detour(Glob glob, Reading reading) {}

  private final Disk disk;
  private final @Nullable Set<String> entered;
  private final SortedMap<String, Found> files = new TreeMap<>();
  private final List<Detour> detours = new ArrayList<>(0);
  private final List<String> links = new ArrayList<>(0);
  private int matches;

  public Listing(Disk disk) {
    this(disk, null);
  }

  /** Adds to {@code entered} the real key of each folder that it looks into. */
  public Listing(Disk disk, @Nullable Set<String> entered) {
    this.disk = disk;
    this.entered = entered;
  }

  /** The files of one input, as absolute paths. */
  public static List<Path> paths(Input input, Disk disk) throws IOException {
    var listing = new Listing(disk);
    listing.add(input);
    return listing.files.keySet().stream().map(disk.layout()::path).toList();
  }

  public SortedMap<String, Found> files() {
    return files;
  }

  public List<Detour> detours() {
    return detours;
  }

  /** The real keys of the links that have matched, even to nowhere, or that led to a match. */
  public List<String> links() {
    return links;
  }

  public boolean add(Input input) throws IOException {
    return add(Reading.of(input, disk.layout()));
  }

  /** Adds what the input stands for, and says whether it matched any file or folder. */
  public boolean add(Reading reading) throws IOException {
    int before = matches;
    if (reading.input().scope() instanceof Input.Scope.Program program) {
      Optional<String> found = disk.program(reading.input().path(), program);
      if (found.isPresent()) {
        var glob = new Glob(found.get(), List.of());
        detours.add(new Detour(glob, reading));
        start(glob, reading);
      }
    }
    for (Glob glob : reading.globs()) {
      start(glob, reading);
    }
    return matches > before;
  }

  private void start(Glob glob, Reading reading) throws IOException {
    if (reading.excludes(glob.base(), false)) {
      matches++;
      return;
    }
    try {
      Disk.Route place = disk.place(glob.base());
      if (!place.real().equals(glob.base())) {
        took(place, glob.rest(), reading);
      }
      int before = matches;
      visit(disk.straight(glob.base()), place.real(), glob.rest(), List.of(), reading);
      if (matches > before && !place.links().isEmpty()) {
        links.addAll(place.links());
      }
    } catch (FileSystemException e) {
      // An argument may be any text, such as one that is too long for a name.
      if (!reading.isImplicit()) {
        throw e;
      }
    }
  }

  private void took(Disk.Route route, List<String> rest, Reading reading) {
    for (String link : route.links()) {
      detours.add(new Detour(new Glob(link, List.of()), reading));
    }
    detours.add(new Detour(new Glob(route.real(), rest), reading));
  }

  /** Visits a key with what is left of the pattern. {@code above} is for loops of links. */
  private void visit(
      String key, String place, List<String> rest, List<String> above, Reading reading)
      throws IOException {
    Stat stat = disk.stat(place);
    if (stat == null || !stat.isLink()) {
      arrive(key, place, stat, rest, above, reading);
      return;
    }
    Disk.Route route = disk.follow(place);
    took(route, rest, reading);
    int before = matches;
    arrive(key, route.real(), disk.stat(route.real()), rest, above, reading);
    if (rest.isEmpty() || matches > before) {
      links.addAll(route.links());
    }
  }

  private void arrive(
      String key,
      String real,
      @Nullable Stat stat,
      List<String> rest,
      List<String> above,
      Reading reading)
      throws IOException {
    if (stat == null || stat.isLink() || (reading.isImplicit() && !stat.isFile())) {
      return;
    }
    if (rest.isEmpty()) {
      matches++;
      if (!stat.isFolder()) {
        files.put(key, new Found(real, stat));
      }
    }
    if (stat.isFolder() && !above.contains(real)) {
      descend(key, real, stat, rest, above, reading);
    }
  }

  private void descend(
      String key, String real, Stat stat, List<String> rest, List<String> above, Reading reading)
      throws IOException {
    if (entered != null) {
      entered.add(real);
    }
    String first = rest.isEmpty() ? "*" : rest.getFirst();
    List<String> tail = rest.isEmpty() ? rest : rest.subList(1, rest.size());
    if (!PathPattern.isWild(first)) {
      String child = Layout.child(key, first);
      if (!reading.excludes(child, false)) {
        visit(
            disk.straight(child),
            disk.place(Layout.child(real, first)).real(),
            tail,
            List.of(),
            reading);
      }
      return;
    }
    boolean deep = first.equals(Glob.ANY_FOLDERS);
    if (deep) {
      visit(key, real, tail, above, reading);
    }
    var path = new ArrayList<>(above);
    path.add(real);
    for (String name : disk.names(real, stat)) {
      if (Glob.matches(first, name)) {
        String child = Layout.child(key, name);
        String place = disk.layout().key(Layout.child(real, name));
        if (!isPacksOwn(place, name) && !reading.excludes(child, false)) {
          if (Layout.isAbsolute(child) && key.equals(real) && !place.equals(child)) {
            // From a folder above the workspace, the glob has come into it.
            detours.add(new Detour(new Glob(place, deep ? rest : tail), reading));
          }
          visit(child, place, deep ? rest : tail, path, reading);
        }
      }
    }
  }

  /** These change on every run, so an input has them only if it names them. */
  private static boolean isPacksOwn(String key, String name) {
    return name.equals(".git")
        || name.startsWith(Layout.ASIDE)
        || key.equals(Layout.STATE)
        || key.equals(Layout.LOGS);
  }
}
