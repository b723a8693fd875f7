package pack.stages.bindings.scrape;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The elements and attributes that registries are known to have, whether or not they are used. */
final class Schema {
  /** An element, its children, and its attributes. Any element may have a comment. */
  private static final String KNOWN =
      """
      registry: types kinds groups enums commands feature extensions:
      types: type:
      type: type name member proto param apientry: name category requires api
      member: type name enum:
      kinds: kind:
      kind:: name desc
      groups: group:
      group: enum: name
      enums: enum unused: name namespace group type vendor start end
      enum:: name value bitpos api type group alias info_type input_type followed terminate
      unused:: start end vendor
      commands: command: namespace
      command: proto param alias vecequiv glx: name prefix suffix requires
      proto: type ptype name: group class kind
      param: type ptype name: group class kind len
      alias:: name
      vecequiv:: name
      glx:: type opcode name
      feature: require remove: name api number protect
      extensions: extension:
      extension: require: name supported protect requires depends condition revision ratified \
      provisional experimental promotedto obsoletedby
      require: type enum command: api profile condition depends feature group etype
      remove: type enum command: api profile
      """;

  private final Map<String, Set<String>> children = new HashMap<>();
  private final Map<String, Set<String>> attributes = new HashMap<>();

  Schema() {
    for (String line : KNOWN.split("\n")) {
      String[] parts = line.split(":", -1);
      children.put(parts[0], Set.of(parts[1].strip().split(" ")));
      attributes.put(parts[0], Set.of(parts[2].strip().split(" ")));
    }
  }

  boolean hasChild(String parent, String child) {
    return children.getOrDefault(parent, Set.of()).contains(child);
  }

  boolean hasAttribute(String element, String attribute) {
    return attribute.equals("comment")
        || attributes.getOrDefault(element, Set.of()).contains(attribute);
  }
}
