package pack.app.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.app.disk.Glob;
import pack.app.disk.Layout;

/** Which step writes which path. */
public final class Writers {
  /** An output and its step. */
  public record Claim(Node node, String key, boolean folder) {}

  private final Map<String, Claim> at = new HashMap<>();
  private final Map<String, List<Claim>> beneath = new HashMap<>();

  /** Adds a step's outputs, unless one overlaps another step's; then describes the clash. */
  Optional<String> add(Node node) {
    for (Node.Writing writing : node.writings()) {
      String key = writing.key();
      for (Claim other : overlapping(key)) {
        if (!other.node.equals(node)) {
          return Optional.of(
              other.key.equals(key)
                  ? "%s and %s both write %s".formatted(other.node.label(), node.label(), key)
                  : "%s writes %s and %s writes %s, and one is inside the other"
                      .formatted(other.node.label(), other.key, node.label(), key));
        }
      }
      var claim = new Claim(node, key, writing.output().folder());
      at.put(key, claim);
      for (String folder = key; !folder.isEmpty(); ) {
        folder = Layout.parent(folder);
        beneath.computeIfAbsent(folder, _ -> new ArrayList<>()).add(claim);
      }
    }
    return Optional.empty();
  }

  /** The outputs at, above or beneath a key. */
  public List<Claim> overlapping(String key) {
    for (String path = key; !path.isEmpty(); path = Layout.parent(path)) {
      Claim claim = at.get(path);
      if (claim != null) {
        return List.of(claim);
      }
    }
    return beneath.getOrDefault(key, List.of());
  }

  /** The steps whose outputs a glob may match. */
  public List<Node> of(Glob glob) {
    List<Claim> candidates = overlapping(glob.base());
    if (candidates.isEmpty()) {
      return List.of();
    }
    var nodes = new ArrayList<Node>();
    for (Claim claim : candidates) {
      if (glob.reaches(claim.key, claim.folder)) {
        nodes.add(claim.node);
      }
    }
    return nodes;
  }
}
