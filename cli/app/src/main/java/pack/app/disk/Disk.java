package pack.app.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import pack.api.Input;
import pack.app.host.Host;
import pack.app.host.Stat;

/**
 * The files as a command would find them. However a path is spelled, the file that it leads to has
 * one <em>real</em> key: the one with no link and no {@code ..} on its way.
 */
public final class Disk {
  private static final int MOST_LINKS = 40;

  /**
   * Where a path leads.
   *
   * @param links the real keys of the links on the way
   */
  public record Route(String real, List<String> links) {}

  private final Layout layout;
  private final String root;
  private final Set<String> hidden = ConcurrentHashMap.newKeySet();
  private final Set<String> climbed = ConcurrentHashMap.newKeySet();

  /** The folders that were found on the way to something once the run had begun. */
  private final Map<String, Stat> passed = new ConcurrentHashMap<>();

  private final Sightings shared;
  private final Thread planner = Thread.currentThread();

  @SuppressWarnings("ThreadLocalUsage") // Only workers keep a value, and they end with the run.
  private final ThreadLocal<@Nullable Sightings> own = new ThreadLocal<>();

  private final Map<String, String> plannedLinks = new HashMap<>();
  private byte[] recalledFolders = {};
  private volatile boolean planning;
  private final AtomicInteger changes = new AtomicInteger();
  private volatile Map<String, Route> folders = new ConcurrentHashMap<>();
  private volatile Map<String, Optional<String>> programs = new ConcurrentHashMap<>();

  public Disk(Layout layout) {
    this(layout, Sightings.UNWANTED);
  }

  /**
   * {@code shared} gets what this thread sees, and the links and programs that any thread finds.
   */
  public Disk(Layout layout, Sightings shared) {
    this.layout = layout;
    this.shared = shared;
    planning = !shared.isSpoiled();
    root = Layout.text(layout.root());
  }

  public Layout layout() {
    return layout;
  }

  /** Starts a run, which knows nothing of the one before it. */
  public void begin() {
    planning = false;
    hidden.clear();
    folders = new ConcurrentHashMap<>();
    programs = new ConcurrentHashMap<>();
  }

  /** Says that the disk may have changed, and forgets where folders and programs were found. */
  public void forget() {
    changes.incrementAndGet();
    folders = new ConcurrentHashMap<>();
    programs = new ConcurrentHashMap<>();
  }

  /** A number that stays the same for as long as pack has no reason to doubt what it has seen. */
  public int changes() {
    return changes.get();
  }

  /** Has a dry run go on as if this file had been removed. */
  public void hide(String real) {
    hidden.add(real);
  }

  /** The status of a file, or of a link itself. Null if nothing is there. */
  public @Nullable Stat stat(String key) throws IOException {
    Stat stat = look(key);
    sightings().add(key, stat);
    return stat;
  }

  private @Nullable Stat look(String key) throws IOException {
    return !hidden.isEmpty() && hidden.contains(key)
        ? null
        : Host.current().stat(layout.path(key), false);
  }

  /** The names in a folder, whose status has just been read. */
  public List<String> names(String key, Stat stat) throws IOException {
    sightings().addListed(key, stat);
    try {
      return FileTrees.names(layout.path(key));
    } catch (NoSuchFileException _) {
      // It has just gone, as when another task's dead outputs are removed.
      return List.of();
    }
  }

  /** Where what this thread sees now goes. */
  public Sightings sightings() {
    Sightings current = own.get();
    return current != null
        ? current
        : Thread.currentThread().equals(planner) ? shared : Sightings.UNWANTED;
  }

  /** What the whole run rests on. */
  public Sightings shared() {
    return shared;
  }

  /** Sends what this thread sees from now on elsewhere, and returns where it went until now. */
  public Sightings sightInto(Sightings next) {
    Sightings before = sightings();
    own.set(next);
    return before;
  }

  /** Whether a folder is there, and not a link to one. */
  public boolean isFolder(String key) throws IOException {
    Stat stat = stat(key);
    return stat != null && stat.isFolder();
  }

  /** Where the last name of a key stands, whether or not that is a link. */
  public Route place(String key) throws IOException {
    return place(key, 0);
  }

  /** Where a key leads. Nothing need be there, and what is missing is taken as it is spelled. */
  public Route follow(String key) throws IOException {
    return follow(key, 0);
  }

  /** The key without any {@code ..}, which after a link goes up from where the link leads. */
  public String straight(String key) throws IOException {
    int end = ("/" + key + "/").lastIndexOf("/../") + 2;
    if (end < 2) {
      return key;
    }
    String folder = follow(key.substring(0, end)).real();
    return end == key.length() ? folder : layout.key(Layout.child(folder, key.substring(end + 1)));
  }

  private Route place(String key, int depth) throws IOException {
    if (key.isEmpty() || Layout.isTop(key)) {
      return new Route(key, List.of());
    }
    String above = Layout.above(key);
    Map<String, Route> known = folders;
    Route folder = known.get(above);
    if (folder == null) {
      folder = follow(above, depth);
      known.put(above, folder);
    }
    String name = key.substring(key.lastIndexOf('/') + 1);
    String real;
    if (name.equals("..")) {
      sightClimb(folder.real);
      real = Layout.above(folder.real.isEmpty() ? root : folder.real);
    } else {
      Host.current().checkName(name);
      String spelled = Host.current().spelling(layout.root(), folder.real, name);
      boolean same = folder.real.equals(above) && spelled.equals(name);
      real = same ? key : Layout.child(folder.real, spelled);
    }
    return new Route(real.equals(root) ? "" : real, folder.links);
  }

  /** No file's status shows it if a folder that a path leaves by {@code ..} becomes a link. */
  private void sightClimb(String folder) throws IOException {
    if (!shared.isSpoiled() && climbed.add(folder)) {
      try {
        shared.add(folder, look(folder));
      } catch (AccessDeniedException _) {
        // Whatever has to read it says so.
      }
    }
  }

  private Route follow(String key, int depth) throws IOException {
    Route place = place(key, depth);
    String next = place.real.isEmpty() || depth == MOST_LINKS ? "" : ask(place.real);
    if (next.isEmpty()) {
      return place;
    }
    Route rest = follow(layout.key(next), depth + 1);
    var links = new LinkedHashSet<>(place.links);
    links.add(place.real);
    links.addAll(rest.links);
    return new Route(rest.real, List.copyOf(links));
  }

  private String ask(String key) throws IOException {
    String target = linkAt(key);
    if (planning) {
      plannedLinks.put(key, target);
    }
    return target;
  }

  /** The answers of {@link #linkAt} on which the plan rests: all from before the run began. */
  public Map<String, String> plannedLinks() {
    return plannedLinks;
  }

  /** Takes the keys at which the plan of an earlier run found no link, each ended by a NUL. */
  public void recallPlannedFolders(byte[] keys) {
    recalledFolders = keys;
  }

  private List<String> plannedFolders() {
    var keys = new ArrayList<>(List.of(new String(recalledFolders, UTF_8).split("\0", -1)));
    keys.removeLast();
    plannedLinks.forEach((key, target) -> {
      if (target.isEmpty()) {
        keys.add(key);
      }
    });
    return keys;
  }

  /**
   * Sights the folders that only the run has passed, such as those of a depfile. One that moves
   * behind a link keeps its files' status, and they may then be another task's outputs.
   */
  public void sightUnplannedFolders() {
    if (!passed.isEmpty()) {
      plannedFolders().forEach(passed::remove);
      passed.forEach(shared::add);
    }
  }

  /** Sights the places at which the plan found no link. A file there is left to its readers. */
  public void sightPlannedFolders(Sightings into) throws IOException {
    for (String key : plannedFolders()) {
      try {
        Stat stat = look(key);
        if (stat == null || stat.isFolder()) {
          into.add(key, stat);
        } else if (stat.isLink()) {
          into.spoil();
        }
      } catch (AccessDeniedException _) {
        // The plan has taken it for no link.
      }
    }
  }

  /**
   * Where a link leads, or empty if none is there. What may not be looked at is reported by
   * whatever has to read it.
   */
  public String linkAt(String key) throws IOException {
    try {
      Stat stat = look(key);
      if (stat != null && stat.isFolder() && !planning && !shared.isSpoiled()) {
        passed.put(key, stat);
      }
      if (stat == null || !stat.isLink()) {
        return "";
      }
      shared.add(key, stat);
    } catch (AccessDeniedException _) {
      return "";
    }
    Path target = Host.current().linkTarget(layout.path(key));
    return target.isAbsolute()
        ? Layout.text(target)
        : Layout.child(Layout.above(key), Layout.text(target));
  }

  /** The key of the file that would run as this program. */
  Optional<String> program(String name, Input.Scope.Program scope) {
    String question = name + '\0' + scope.search() + '\0' + scope.dir();
    Map<String, Optional<String>> known = programs;
    Optional<String> found = known.get(question);
    if (found == null) {
      found =
          Host.current()
              .program(name, scope.dir(), Map.of("PATH", scope.search()))
              .map(file -> layout.key(Layout.text(file)));
      known.put(question, found);
      Sightings before = sightInto(shared);
      sightSearch(name, scope);
      sightInto(before);
    }
    return found;
  }

  /**
   * Another program would be found if a folder gained a name, or one of them its executable bit.
   */
  private void sightSearch(String name, Input.Scope.Program scope) {
    for (String entry :
        shared.isSpoiled() ? new String[0] : scope.search().split(File.pathSeparator, -1)) {
      try {
        String folder = follow(layout.key(Layout.text(scope.dir().resolve(entry)))).real();
        Stat stat = stat(folder);
        if (stat != null && stat.isFolder()) {
          shared.addListed(folder, stat);
          var _ = stat(follow(Layout.child(folder, name)).real());
        }
      } catch (AccessDeniedException | InvalidPathException _) {
        // No program is found there.
      } catch (IOException _) {
        shared.spoil();
      }
    }
  }

  /**
   * The files and links at or beneath a key, following no link. A nested repository's own files are
   * left out, since git rewrites them when it only looks.
   */
  public SortedMap<String, Stat> tree(String key) throws IOException {
    var files = new TreeMap<String, Stat>();
    addTree(key, false, files);
    return files;
  }

  /** All that would go with a key: its {@link #tree}, and each {@code .git} as one entry. */
  public SortedMap<String, Stat> holdings(String key) throws IOException {
    var files = new TreeMap<String, Stat>();
    addTree(key, true, files);
    return files;
  }

  public static boolean isRepository(String key) {
    return key.endsWith("/.git");
  }

  private void addTree(String key, boolean repositories, SortedMap<String, Stat> files)
      throws IOException {
    Stat stat = stat(key);
    if (stat != null && (!stat.isFolder() || isRepository(key))) {
      files.put(key, stat);
    } else if (stat != null) {
      for (String name : names(key, stat)) {
        if (repositories || !name.equals(".git")) {
          addTree(Layout.child(key, name), repositories, files);
        }
      }
    }
  }
}
