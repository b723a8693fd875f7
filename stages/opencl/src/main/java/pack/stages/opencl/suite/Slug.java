package pack.stages.opencl.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Set;
import java.util.zip.CRC32;

/** Names for things whose own names may hold anything, or may be taken. */
public final class Slug {
  private static final int LONGEST = 60;

  private Slug() {}

  /** The name if it is plain; otherwise its plain characters and a hash of it all. */
  public static String of(String name) {
    var plain = new StringBuilder();
    for (int i = 0; i < Math.min(name.length(), LONGEST); i++) {
      char c = name.charAt(i);
      plain.append(c < 128 && Character.isLetterOrDigit(c) ? c : '_');
    }
    return name.contentEquals(plain) ? name : plain + "_" + Long.toHexString(hash(name));
  }

  /** The name, or {@code name #2} and so on if it is taken. */
  public static String unique(String name, Set<String> taken) {
    String unique = name;
    for (int number = 2; taken.contains(unique); number++) {
      unique = name + " #" + number;
    }
    return unique;
  }

  /** A number from 0 up that is the same on every machine. */
  public static long hash(String name) {
    var crc = new CRC32();
    crc.update(name.getBytes(UTF_8));
    return crc.getValue();
  }
}
