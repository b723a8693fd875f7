package pack.stages.bindings.descriptions.javadoc;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A public class, method or field.
 *
 * @param owner the simple name of the class around it, or empty
 * @param wraps the item named by a {@code // describes} line above it
 * @param passedAs for each {@code java=c} on that line, the parameter's name in the item
 * @param overrides whether it is marked as such, and so inherits a comment
 * @param comment the lines of its own doc comment, without the asterisks
 * @param start where its comments start in the source
 * @param end where its annotations and modifiers start
 */
public record Declaration(
    String owner,
    String name,
    Optional<String> wraps,
    Map<String, String> passedAs,
    List<String> parameters,
    boolean returnsValue,
    boolean overrides,
    List<String> comment,
    int start,
    int end) {
  public String qualifiedName() {
    return owner.isEmpty() ? name : owner + "." + name;
  }
}
