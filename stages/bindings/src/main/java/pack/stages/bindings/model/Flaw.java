package pack.stages.bindings.model;

/**
 * Why a command or an enumerant cannot be bound as its registry has it. Whether that matters is
 * known only once a module's fixers and its selection have been applied.
 *
 * @param place a line of the registry, such as {@code cl.xml:12}. It names no folder, so that the
 *     model is the same wherever the registry lies.
 */
public record Flaw(String registry, Kind kind, String name, String place, String reason) {
  /** What is wrong. */
  public enum Kind {
    /** A definition of a command, or the command altogether, is not in the model. */
    COMMAND,
    /** The same for an enumerant. */
    ENUMERANT,
    /** The model has the command, but Java cannot call it unless a fixer changes a type. */
    SIGNATURE
  }
}
