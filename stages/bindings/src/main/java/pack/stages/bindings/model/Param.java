package pack.stages.bindings.model;

/**
 * A parameter or a result.
 *
 * @param group the {@link Group} that its values come from
 * @param object the kind of object that an integer names, such as {@code vertex array}
 * @param length how many elements it points to, as in the registry: {@code 4}, {@code count*3}
 */
public record Param(String name, CType type, String group, String object, String length) {
  public static Param of(String name, CType type) {
    return new Param(name, type, "", "", "");
  }
}
