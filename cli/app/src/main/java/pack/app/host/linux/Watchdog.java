package pack.app.host.linux;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import pack.api.Command;

/**
 * A shell outside the JVM that ends pack's children if pack dies, even of SIGKILL. It sleeps until
 * a pipe from pack closes. Then it reads the live process groups from a file in memory, which is
 * its standard output, and ends them in the steps of {@link Family#end}.
 */
final class Watchdog {
  private static final String NAME = "pack-watchdog";
  private static final String SCRIPT =
      """
      read -r _
      read -r groups <&1
      [ "$groups" = done ] && exit
      left() {
        for group in $groups; do
          grep -lsE "\\) [^Z] [0-9]+ [0-9]+ $group " /proc/[0-9]*/stat
        done
        grep -ls "$1=" /proc/[0-9]*/environ
        grep -ls "^Max file locks  *$3" /proc/[0-9]*/limits
      }
      round=0
      while pids=$(left "$@" | cut -d/ -f3 | sort -u); [ -n "$pids" ] && [ $round -lt 60 ]; do
        [ $round = 0 ] && kill -TERM $pids && kill -CONT $pids
        [ $round = $2 ] && for pid in $pids; do
          case " $groups " in *" $pid "*) kill -KILL $pid ;; esac
        done
        [ $round -ge $(($2 * 3 / 2)) ] && kill -KILL $pids
        round=$((round + 1))
        sleep 0.1
      done
      """;

  private static final int WNOHANG = 1;
  private static final int MFD_CLOEXEC = 1;
  private static final Set<Integer> DISMISSED = ConcurrentHashMap.newKeySet();

  private final int pid;
  private final int pipe;
  private final int list;
  private final Set<Integer> groups = new HashSet<>();
  private boolean dismissed;

  Watchdog(String variable, Stamp stamp, Duration grace) throws IOException {
    String rounds = Long.toString(grace.toMillis() / 100);
    Spawn.Pipe ends = Spawn.pipe();
    try (Arena arena = Arena.ofConfined()) {
      list = Libc.call("memfd_create", arena.allocateFrom(NAME).address(), MFD_CLOEXEC);
    }
    if (list < 0) {
      throw new IOException("cannot make a file in memory: too many open files. Raise ulimit -n.");
    }
    pid =
        Spawn.start(
            Command.of(
                    List.of("/bin/sh", "-c", SCRIPT, NAME, variable, rounds, stamp.prefix()),
                    Path.of("/"))
                .withEnv(Map.of("PATH", "/usr/bin:/bin:" + System.getenv("PATH"), "LC_ALL", "C")),
            new int[] {ends.read(), list, Spawn.NONE},
            Stamp.NONE,
            Optional.empty());
    Libc.call("close", ends.read());
    pipe = ends.write();
  }

  /** Whether the watchdog of the run with this variable is still at work. */
  static boolean isRunning(String variable) {
    String arguments = NAME + "\0" + variable + "\0";
    return Proc.all().stream().anyMatch(pid -> Proc.read(pid, "cmdline").contains(arguments));
  }

  synchronized void watch(int group) {
    groups.add(group);
    sendGroups();
  }

  synchronized void forget(int group) {
    groups.remove(group);
    sendGroups();
  }

  /** Says that pack is ending in good order, unless a child is still running. */
  synchronized void dismiss() {
    if (groups.isEmpty()) {
      send("done");
    }
    dismissed = true;
    Libc.call("close", pipe);
    Libc.call("close", list);
    // It is collected by a later run in this process, if there is one: waiting costs time.
    DISMISSED.removeIf(earlier -> Libc.call("waitpid", earlier, 0, WNOHANG) != 0);
    DISMISSED.add(pid);
  }

  private void sendGroups() {
    var line = new StringBuilder();
    for (int group : groups) {
      line.append(group).append(' ');
    }
    send(line.toString());
  }

  private void send(String line) {
    if (dismissed) {
      return;
    }
    try (Arena arena = Arena.ofConfined()) {
      Libc.call("pwrite", list, arena.allocateFrom(line + "\n").address(), line.length() + 1L, 0);
    }
  }
}
