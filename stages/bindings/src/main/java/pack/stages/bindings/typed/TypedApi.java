package pack.stages.bindings.typed;

import java.util.List;
import java.util.Map;

/**
 * A module's typed layer.
 *
 * @param files the text of each generated file, by its path
 * @param members for each type that the module has written by hand, what goes into its hole
 * @param imports what those members may need
 */
public record TypedApi(
    Map<String, String> files,
    Map<String, String> members,
    List<String> imports,
    List<Getter> getters) {
  public static final TypedApi NONE = new TypedApi(Map.of(), Map.of(), List.of(), List.of());
}
