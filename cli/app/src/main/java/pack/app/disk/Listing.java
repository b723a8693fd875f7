package pack.app.disk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import pack.app.host.Stat;

/** The files that some globs stand for now, sorted by key. */
public final class Listing {
  private final Layout layout;
  private final SortedMap<String, Stat> files = new TreeMap<>();
  private int matches;

  public Listing(Layout layout) {
    this.layout = layout;
  }

  public SortedMap<String, Stat> files() {
    return files;
  }

  /** Adds what the glob stands for, and says whether it matched any file or folder. */
  public boolean add(Glob glob) throws IOException {
    int before = matches;
    visit(glob.base(), glob.rest(), List.of());
    return matches > before;
  }

  /** Visits a key with what is left of the pattern. {@code above} is for loops of links. */
  private void visit(String key, List<String> rest, List<Stat> above) throws IOException {
    Stat stat = Stat.of(layout.path(key)).orElse(null);
    if (stat == null) {
      return;
    }
    if (rest.isEmpty()) {
      matches++;
      if (!stat.isFolder()) {
        files.put(key, stat);
      }
    }
    if (!stat.isFolder() || above.stream().anyMatch(stat::isSame)) {
      return;
    }
    var path = new ArrayList<>(above);
    path.add(stat);
    String first = rest.isEmpty() ? "*" : rest.getFirst();
    List<String> tail = rest.isEmpty() ? rest : rest.subList(1, rest.size());
    if (!Glob.isWild(first)) {
      visit(layout.key(Layout.child(key, first)), tail, List.of());
      return;
    }
    boolean deep = first.equals(Glob.ANY_FOLDERS);
    if (deep) {
      visit(key, tail, above);
    }
    for (String name : FileTrees.names(layout.path(key))) {
      String child = Layout.child(key, name);
      if (!isPacksOwn(child, name) && Glob.matches(first, name)) {
        visit(child, deep ? rest : tail, path);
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
