package pack.openclabc;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.StringJoiner;

/** Writes timed commands as the JSON of the Trace Event format. */
final class Trace {
  private Trace() {}

  static String of(List<Profile.Command> commands) {
    var byDevice = new LinkedHashMap<CLDevice, List<Profile.Command>>();
    commands.forEach(it -> byDevice.computeIfAbsent(it.device(), _ -> new ArrayList<>()).add(it));
    var events =
        new StringJoiner(",\n", "{\"displayTimeUnit\":\"ns\",\"traceEvents\":[\n", "\n]}\n");
    int process = 0;
    for (var device : byDevice.entrySet()) {
      process++;
      List<Profile.Command> own = device.getValue();
      events.add(name("process_name", process, 0, device.getKey().toString()));
      for (int lane : own.stream().mapToInt(Profile.Command::lane).distinct().toArray()) {
        events.add(name("thread_name", process, thread(lane), "lane " + lane));
      }
      long zero = own.stream().mapToLong(it -> Math.min(it.queued(), it.start())).min().orElse(0);
      for (Profile.Command command : own) {
        events.add(
            ("{\"ph\":\"X\",\"pid\":" + process + ",\"tid\":" + thread(command.lane()))
                + (",\"ts\":"
                    + micros(command.start() - zero)
                    + ",\"dur\":"
                    + micros(command.end() - command.start()))
                + (",\"name\":"
                    + quoted(command.label())
                    + ",\"args\":{\"heading\":"
                    + quoted(command.heading()))
                + (",\"waited_us\":" + micros(command.start() - command.queued()) + "}}"));
      }
    }
    return events.toString();
  }

  /** Apart from the numbers of processes: a thread with its process's number is the main one. */
  private static int thread(int lane) {
    return 1000 + lane;
  }

  private static String name(String of, int process, int thread, String name) {
    return "{\"ph\":\"M\",\"pid\":"
        + process
        + ",\"tid\":"
        + thread
        + ",\"name\":\""
        + of
        + "\",\"args\":{\"name\":"
        + quoted(name)
        + "}}";
  }

  private static String micros(long nanos) {
    return BigDecimal.valueOf(nanos, 3).toPlainString();
  }

  private static String quoted(String text) {
    var out = new StringBuilder("\"");
    text.chars()
        .forEach(c ->
            out.append(
                c < ' ' || c > '~' || c == '"' || c == '\\'
                    ? "\\u" + HexFormat.of().toHexDigits((char) c)
                    : Character.toString(c)));
    return out.append('"').toString();
  }
}
