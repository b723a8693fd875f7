package pack.stages.bindings.model;

/**
 * A named constant.
 *
 * @param value evaluated. An integer is in decimal with the sign it has in C, so 32 bits that are
 *     all set give 4294967295 or -1; a real number is as Java prints it.
 * @param api the one API in which it has this value, or empty
 * @param infoType the type of the value that it queries, where the registry says so
 */
public record Enumerant(String name, Kind kind, String value, String api, String infoType) {
  /** How a value is held. */
  public enum Kind {
    INT,
    LONG,
    POINTER,
    FLOAT,
    DOUBLE,
    STRING
  }
}
