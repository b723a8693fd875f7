package pack.app.linux;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads /proc. */
final class Proc {
  private Proc() {}

  static List<Integer> all() {
    var pids = new ArrayList<Integer>();
    for (String name : Objects.requireNonNullElse(new File("/proc").list(), new String[0])) {
      if (Character.isDigit(name.charAt(0))) {
        pids.add(Integer.valueOf(name));
      }
    }
    return pids;
  }

  /** A file of a process, or nothing if the process has gone or is another user's. */
  static String read(int pid, String file) {
    try (var in = new FileInputStream("/proc/" + pid + "/" + file)) {
      return new String(in.readAllBytes(), ISO_8859_1);
    } catch (IOException _) {
      return "";
    }
  }
}
