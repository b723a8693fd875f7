package pack.app.shortcut;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import pack.app.disk.Layout;
import pack.app.host.Host;
import pack.app.host.Stat;
import pack.app.state.Fact;

/** Tells one build of pack, in one workspace, from any other. */
final class Build {
  private Build() {}

  /** A text that differs for another JDK, other jars, or another place of either. */
  static String of(Layout layout) throws IOException {
    Path lib = layout.folders().home().resolve("lib");
    var text = new StringBuilder(layout.root() + "\0" + lib + "\0" + Fact.JDK_VERSION);
    String[] names = lib.toFile().list();
    if (names != null) {
      Arrays.sort(names);
      for (String name : names) {
        Stat stat = name.startsWith("pack-") ? Host.current().stat(lib.resolve(name), true) : null;
        text.append('\0').append(name);
        if (stat != null) {
          text.append(' ').append(stat.changed()).append(' ').append(stat.inode());
        }
      }
    }
    return text.toString();
  }
}
