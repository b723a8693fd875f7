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
        events.add(span(process, command, zero));
      }
    }
    return events.toString();
  }

  /** Apart from the numbers of processes: a thread with its process's number is the main one. */
  private static int thread(int lane) {
    return 1000 + lane;
  }

  private static String span(int process, Profile.Command command, long zero) {
    return """
    {"ph":"X","pid":%s,"tid":%s,"ts":%s,"dur":%s,"name":%s,"args":{"heading":%s,"waited_us":%s}}\
    """
        .formatted(
            process,
            thread(command.lane()),
            micros(command.start() - zero),
            micros(command.end() - command.start()),
            quoted(command.label()),
            quoted(command.heading()),
            micros(command.start() - command.queued()));
  }

  private static String name(String of, int process, int thread, String name) {
    return "{\"ph\":\"M\",\"pid\":%s,\"tid\":%s,\"name\":\"%s\",\"args\":{\"name\":%s}}"
        .formatted(process, thread, of, quoted(name));
  }

  private static String micros(long nanos) {
    return BigDecimal.valueOf(nanos, 3).toPlainString();
  }

  private static String quoted(String text) {
    var out = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean plain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
      out.append(plain ? Character.toString(c) : "\\u" + HexFormat.of().toHexDigits(c));
    }
    return out.append('"').toString();
  }
}
