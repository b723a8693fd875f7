package pack.stages.opencl.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/**
 * Messages from a child JVM. They travel as marked lines of its standard output, which a launcher
 * forwards, and which keeps them in order with whatever a driver or a test prints.
 */
public final class Wire {
  private static final String MARK = "\n\1pack ";
  private static final PrintStream OUT = new PrintStream(new FileOutputStream(FileDescriptor.out));

  private Wire() {}

  /**
   * A message.
   *
   * @param before the ordinary output since the message before it
   */
  public record Message(String kind, List<String> fields, String before) {
    public String field(int index) {
      return fields.get(index);
    }
  }

  /** A child's output, as its messages and what it printed after the last of them. */
  public record Transcript(List<Message> messages, String rest) {}

  static void send(String kind, String... fields) {
    OUT.writeBytes(line(kind, fields).getBytes(UTF_8));
  }

  static String line(String kind, String... fields) {
    var line = new StringBuilder(MARK).append(kind);
    for (String field : fields) {
      line.append(' ').append(Base64.getEncoder().encodeToString(field.getBytes(UTF_8)));
    }
    return line.append('\n').toString();
  }

  public static Transcript read(String output) {
    var messages = new ArrayList<Message>();
    int done = 0;
    for (int at = output.indexOf(MARK);
        at >= 0;
        at = output.indexOf(MARK, Math.max(done, at + 1))) {
      int end = output.indexOf('\n', at + 1);
      if (end < 0) {
        break;
      }
      String[] words = output.substring(at + MARK.length(), end).split(" ", -1);
      var fields = new ArrayList<String>();
      try {
        for (int i = 1; i < words.length; i++) {
          fields.add(new String(Base64.getDecoder().decode(words[i]), UTF_8));
        }
      } catch (IllegalArgumentException _) {
        continue;
      }
      messages.add(new Message(words[0], fields, output.substring(done, at)));
      done = end + 1;
    }
    return new Transcript(messages, output.substring(done));
  }
}
