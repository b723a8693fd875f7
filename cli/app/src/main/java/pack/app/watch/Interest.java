package pack.app.watch;

import java.util.Set;
import pack.app.disk.Layout;
import pack.app.disk.Reading;

/**
 * What a run reads.
 *
 * @param outputs the real keys of what it writes, which may be among that and must not wake it
 */
record Interest(Set<Reading> readings, Set<String> outputs) {
  boolean isOwn(String real) {
    for (String key = real; !key.isEmpty(); key = Layout.parent(key)) {
      if (outputs.contains(key) || key.equals(Layout.STATE) || key.equals(Layout.LOGS)) {
        return true;
      }
    }
    return false;
  }
}
