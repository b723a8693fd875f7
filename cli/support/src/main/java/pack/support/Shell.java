package pack.support;

import java.util.ArrayList;
import java.util.List;

/** The shell that runs a line of script. */
public final class Shell {
  private static final List<String> PROGRAM = List.of("/bin/sh", "-c");

  private Shell() {}

  /** The arguments that run a script, which gets {@code words} as $0, $1 and so on. */
  public static List<String> argv(String script, String... words) {
    var argv = new ArrayList<>(PROGRAM);
    argv.add(script);
    argv.addAll(List.of(words));
    return List.copyOf(argv);
  }

  /** Adds arguments to a command. If it runs a bare script, they become the script's $1 and on. */
  public static List<String> append(List<String> argv, List<String> more) {
    var all = new ArrayList<>(argv);
    if (argv.size() == PROGRAM.size() + 1 && argv.subList(0, PROGRAM.size()).equals(PROGRAM)) {
      all.add("sh");
    }
    all.addAll(more);
    return all;
  }
}
