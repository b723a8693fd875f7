package pack.app.host.linux;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads /proc. */
final class Proc {
  /** A process, told by its time of birth from a later one with the same id. */
  record Identity(int pid, String born) {}

  record Status(Identity identity, int parent, int session) {}

  // The fields of /proc/PID/stat, counted from the one after the name.
  private static final int STATE = 0;
  private static final int PARENT = 1;
  private static final int SESSION = 3;
  private static final int THREADS = 17;
  private static final int BORN = 19;

  private Proc() {}

  static List<Status> living() {
    var living = new ArrayList<Status>();
    for (int pid : all()) {
      String stat = read(pid, "stat");
      String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", BORN + 2);
      // A process whose first thread has ended shows as a zombie while the others run on.
      if (fields.length > BORN
          && (!fields[STATE].equals("Z") || Integer.parseInt(fields[THREADS]) > 1)) {
        living.add(
            new Status(
                new Identity(pid, fields[BORN]),
                Integer.parseInt(fields[PARENT]),
                Integer.parseInt(fields[SESSION])));
      }
    }
    return living;
  }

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
