package pack.app.pipeline;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import pack.api.Input;
import pack.app.disk.Layout;
import pack.support.Slashes;

/**
 * The files for which an instance has a task each.
 *
 * @param globs as they are written
 * @param sample a match with holes
 * @param binder gives the settings for one file
 */
public record EachFile(
    List<String> globs, List<String> excluded, Match sample, Function<Match, Settings> binder) {
  static final String FILE = "file";
  static final String STEM = "stem";

  /** Stands in a path for any stem, so that tasks can be ordered before the files are known. */
  public static final char HOLE = '\uE000';

  /** A file, and its path below the glob's fixed folders less its extension. */
  public record Match(String file, String stem) {
    Map<String, String> over(Map<String, String> vars) {
      var all = new LinkedHashMap<>(vars);
      all.put(FILE, file);
      all.put(STEM, stem);
      return all;
    }
  }

  /** The folders before a glob's first wildcard or choice; all of a path that has none. */
  public static String fixedFolders(String glob) {
    for (int i = 0; i < glob.length(); i++) {
      if ("*?{".indexOf(glob.charAt(i)) >= 0) {
        return glob.substring(0, Slashes.of(glob).lastIndexOf('/', i) + 1);
      }
    }
    return glob;
  }

  /** The match for a file's key, where {@code fixed} is the key of the glob's fixed folders. */
  public static Match match(String file, String fixed) {
    String below =
        file.equals(fixed) || !Layout.within(file, fixed)
            ? file.substring(file.lastIndexOf('/') + 1)
            : file.substring(Layout.child(fixed, "").length());
    int dot = below.lastIndexOf('.');
    return new Match(file, dot > below.lastIndexOf('/') + 1 ? below.substring(0, dot) : below);
  }

  /** A match with holes, which keeps what all the files have in common. */
  static Match sample(List<String> globs, Layout layout) {
    String glob = globs.getFirst();
    String fixed = fixedFolders(glob);
    boolean single = globs.size() == 1 && !fixed.equals(glob);
    String extension = glob.substring(Math.max(0, glob.lastIndexOf('.')));
    boolean known = single && extension.matches("\\.\\w+");
    String name = HOLE + (known ? extension : "");
    return new Match(single ? Layout.child(layout.key(fixed), name) : name, String.valueOf(HOLE));
  }

  public List<Input> inputs() {
    return globs.stream().map(glob -> Input.of(glob).excluding(excluded)).toList();
  }
}
