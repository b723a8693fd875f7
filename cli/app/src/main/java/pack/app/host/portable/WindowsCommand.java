package pack.app.host.portable;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import pack.api.Command;
import pack.api.PackException;
import pack.app.host.Programs;

/**
 * A command as Windows takes it. A process there gets one line, which most programs split by the
 * rules of the C runtime and {@code cmd} by rules of its own.
 *
 * @param words the parts of that line after the program, each already quoted
 * @param env the whole environment
 * @param script a temporary file that holds a shell line of several lines
 */
public record WindowsCommand(
    Path program, List<String> words, NavigableMap<String, String> env, Optional<Path> script) {
  private static final String BATCH_LINE = "PACK_BATCH_LINE";
  private static final Pattern CMD = Pattern.compile("(?i)(.*[/\\\\])?cmd(\\.exe)?");
  private static final Pattern PLAIN = Pattern.compile("[\\w#$*+./:?@\\\\-]+");

  /** No AutoRun commands, and {@code !name!} reads a variable without parsing its value. */
  private static final List<String> FOR_A_LINE = List.of("/d", "/v:on", "/s", "/c");

  public static WindowsCommand of(Command command) throws IOException {
    NavigableMap<String, String> env = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    env.putAll(System.getenv());
    command.unset().forEach(env::remove);
    env.putAll(command.env());
    Optional<Command.Line> line = command.line().filter(WindowsCommand::isForCmd);
    if (line.isPresent()) {
      var _ = Programs.require(command.withArgv(List.of(cmd().toString(), line.get().text())));
      return shell(line.get(), env);
    }
    Path program = Programs.require(command);
    List<String> arguments = command.argv().subList(1, command.argv().size());
    String name = program.toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(".bat") || name.endsWith(".cmd")) {
      return batch(program, arguments, env);
    }
    return new WindowsCommand(
        program, arguments.stream().map(WindowsCommand::quote).toList(), env, Optional.empty());
  }

  private static boolean isForCmd(Command.Line line) {
    return line.shell().isEmpty() || CMD.matcher(line.shell().getFirst()).matches();
  }

  private static Path cmd() {
    return Path.of(
        System.getenv()
            .getOrDefault("ComSpec", System.getenv("SystemRoot") + "\\System32\\cmd.exe"));
  }

  private static WindowsCommand shell(Command.Line line, NavigableMap<String, String> env)
      throws IOException {
    for (int i = 0; i < line.arguments().size(); i++) {
      env.put(Integer.toString(i + 1), line.arguments().get(i));
    }
    List<String> shell = line.shell();
    var words = new ArrayList<>(shell.size() > 1 ? shell.subList(1, shell.size()) : FOR_A_LINE);
    String text = line.text().strip();
    Optional<Path> script = text.lines().count() > 1 ? Optional.of(script(text)) : Optional.empty();
    words.add('"' + script.map(file -> "\"" + file + '"').orElse(text) + '"');
    return new WindowsCommand(cmd(), words, env, script);
  }

  /** Given several lines as an argument, cmd would run the first and pass over the rest. */
  private static Path script(String text) throws IOException {
    if (!US_ASCII.newEncoder().canEncode(text)) {
      throw new PackException(
          "cmd can read only ASCII in a command of several lines. Put the other text in a var, and read it as !name!.");
    }
    return Files.writeString(
        Files.createTempFile("pack-", ".cmd"),
        text.lines().collect(joining("\r\n", "@echo off\r\n", "\r\nexit /b %errorlevel%\r\n")));
  }

  /** The line goes through a variable, since cmd does not expand a {@code %} a second time. */
  private static WindowsCommand batch(
      Path file, List<String> arguments, NavigableMap<String, String> env) {
    var line = new StringBuilder("\"" + file + '"');
    for (String argument : arguments) {
      if (argument.contains("\n") || argument.contains("\r")) {
        throw new PackException("cannot pass a line break to the batch file " + file);
      }
      line.append(' ')
          .append(PLAIN.matcher(argument).matches() ? argument : enclose(argument, "\"\""));
    }
    env.put(BATCH_LINE, line.toString());
    return new WindowsCommand(
        cmd(),
        List.of("/d", "/v:off", "/s", "/c", "\"%" + BATCH_LINE + "%\""),
        env,
        Optional.empty());
  }

  /**
   * One argument, as the C runtime reads it back. The quotes also keep Java from expanding a star.
   */
  static String quote(String argument) {
    boolean bare =
        !argument.isEmpty()
            && argument.chars().noneMatch(c -> c <= ' ' || "\"*?'{[<>".indexOf(c) >= 0);
    return bare ? argument : enclose(argument, "\\\"");
  }

  /** Backslashes are doubled only where a quote follows them. */
  private static String enclose(String argument, String quote) {
    var text = new StringBuilder("\"");
    int backslashes = 0;
    for (int i = 0; i < argument.length(); i++) {
      char c = argument.charAt(i);
      if (c == '"') {
        text.repeat('\\', backslashes).append(quote);
      } else {
        text.append(c);
      }
      backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    return text.repeat('\\', backslashes).append('"').toString();
  }

  /** The whole line, from the program on. */
  public String line() {
    return "\"" + program + "\" " + String.join(" ", words);
  }

  /** Removes the temporary file, once the process has ended. */
  public void discard() {
    script.ifPresent(file -> {
      var _ = file.toFile().delete();
    });
  }
}
