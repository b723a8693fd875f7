package pack.stages.bindings.model;

import java.util.List;

/** A struct, or a union. */
public record Struct(String name, boolean union, List<Member> members) {
  /**
   * A field.
   *
   * @param overlaps whether it shares an anonymous union with the member before it
   */
  public record Member(String name, CType type, boolean overlaps) {}
}
