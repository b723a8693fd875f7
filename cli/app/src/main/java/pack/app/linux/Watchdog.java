package pack.app.linux;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pack.api.Command;

/**
 * A shell outside the JVM that ends pack's children if pack dies, even of SIGKILL. It reads a pipe
 * on which pack lists the live process groups, and acts on the last line when the pipe closes, in
 * the steps of {@link Family#end}.
 */
final class Watchdog {
  private static final String NAME = "pack-watchdog";
  private static final String SCRIPT =
      """
      groups=$(tail -n 1)
      [ "$groups" = done ] && exit
      left() {
        for group in $groups; do
          grep -lsE "\\) [^Z] [0-9]+ [0-9]+ $group " /proc/[0-9]*/stat
        done
        grep -lzs "^$1=" /proc/[0-9]*/environ
      }
      round=0
      while pids=$(left "$1" | cut -d/ -f3 | sort -u); [ -n "$pids" ] && [ $round -lt 60 ]; do
        [ $round = 0 ] && kill -TERM $pids
        [ $round = $2 ] && for pid in $pids; do
          case " $groups" in *" $pid "*) kill -KILL $pid ;; esac
        done
        [ $round -ge $(($2 * 3 / 2)) ] && kill -KILL $pids
        round=$((round + 1))
        sleep 0.1
      done
      """;

  private final int pipe;
  private final Set<Integer> groups = new HashSet<>();

  Watchdog(String variable, Duration grace) throws IOException {
    Path nowhere = Path.of("/dev/null");
    String rounds = Long.toString(grace.toMillis() / 100);
    Spawn.Pipe ends = Spawn.pipe();
    Spawn.start(
        Command.of(List.of("/bin/sh", "-c", SCRIPT, NAME, variable, rounds), Path.of("/"))
            .withEnv(Map.of("PATH", "/usr/bin:/bin:" + System.getenv("PATH"), "LC_ALL", "C"))
            .writingTo(nowhere, nowhere),
        ends.read(),
        Spawn.NONE);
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
  }

  private void sendGroups() {
    var line = new StringBuilder();
    for (int group : groups) {
      line.append(group).append(' ');
    }
    send(line.toString());
  }

  private void send(String line) {
    try (Arena arena = Arena.ofConfined()) {
      Libc.call("write", pipe, arena.allocateFrom(line + "\n").address(), line.length() + 1L);
    }
  }
}
