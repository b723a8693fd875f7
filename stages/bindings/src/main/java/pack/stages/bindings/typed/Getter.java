package pack.stages.bindings.typed;

import java.util.List;
import pack.api.PackException;

/**
 * A query that takes no argument, for the holes of modules that build on this one.
 *
 * @param type with qualified names
 */
public record Getter(String owner, String name, String type, String enumerant) {
  /** One line of the file that Template leaves for those modules. */
  public String line() {
    return String.join("\t", owner, name, type, enumerant);
  }

  public static Getter parse(String line) {
    List<String> fields = List.of(line.split("\t", -1));
    if (fields.size() != 4) {
      throw new PackException(
          "a file in out/getters is damaged. Run Template for the modules that this one uses.");
    }
    return new Getter(fields.get(0), fields.get(1), fields.get(2), fields.get(3));
  }
}
