package pack.stages.bindings.model;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;

/**
 * An extension.
 *
 * @param supported the APIs that it extends; {@code disabled} stands for none
 */
public record Extension(String name, List<String> supported, List<Names> requires) {
  @JsonIgnore
  public boolean isDisabled() {
    return supported.equals(List.of("disabled"));
  }
}
