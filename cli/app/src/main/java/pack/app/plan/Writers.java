package pack.app.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.app.disk.Glob;
import pack.app.disk.Layout;
import pack.app.disk.Reading;

/** Which task writes which path. */
public final class Writers {
  /** An output and its task. */
  public record Claim(Node node, String key, boolean folder) {}

  private final Map<String, Claim> at = new HashMap<>();
  private final Map<String, List<Claim>> beneath = new HashMap<>();
  private final List<Stencil> stencils = new ArrayList<>(0);

  /** Describes how an output of this task overlaps one of another, if any does. */
  public Optional<String> clash(Node node) {
    for (Node.Writing writing : node.writings()) {
      for (String key : keys(writing)) {
        for (Claim other : overlapping(key)) {
          if (!other.node.equals(node)) {
            return Optional.of(
                other.key.equals(key)
                    ? "%s and %s both write %s".formatted(other.node.label(), node.label(), key)
                    : "%s writes %s and %s writes %s, and one is inside the other"
                        .formatted(other.node.label(), other.key, node.label(), key));
          }
        }
      }
    }
    return Optional.empty();
  }

  /** Both count, since a link on the way may itself be an output that is about to change. */
  private static List<String> keys(Node.Writing writing) {
    return writing.key().equals(writing.real())
        ? List.of(writing.key())
        : List.of(writing.key(), writing.real());
  }

  public void add(Node node) {
    for (Node.Writing writing : node.writings()) {
      for (String key : keys(writing)) {
        var claim = new Claim(node, key, writing.output().folder());
        at.put(key, claim);
        for (String folder = key; !folder.isEmpty(); ) {
          folder = Layout.parent(folder);
          beneath.computeIfAbsent(folder, _ -> new ArrayList<>()).add(claim);
        }
      }
    }
  }

  /** What the instances with {@code eachFile} may write. */
  public List<Stencil> stencils() {
    return stencils;
  }

  /** The output at or above a key. */
  public Optional<Claim> owner(String key) {
    for (String path = key; !path.isEmpty(); path = Layout.parent(path)) {
      Claim claim = at.get(path);
      if (claim != null) {
        return Optional.of(claim);
      }
    }
    return Optional.empty();
  }

  /** The outputs at, above or beneath a key. */
  public List<Claim> overlapping(String key) {
    Optional<Claim> owner = owner(key);
    return owner.isPresent() ? List.of(owner.get()) : beneath.getOrDefault(key, List.of());
  }

  /** The outputs that one glob of an input may match. */
  public List<Claim> of(Glob glob, Reading reading) {
    List<Claim> candidates = overlapping(glob.base());
    if (candidates.isEmpty()) {
      return candidates;
    }
    var claims = new ArrayList<Claim>();
    for (Claim claim : candidates) {
      boolean around = Layout.within(glob.base(), claim.key);
      if ((around || (!reading.isImplicit() && glob.reaches(claim.key, claim.folder)))
          && !reading.excludes(around ? glob.base() : claim.key, !around && claim.folder)) {
        claims.add(claim);
      }
    }
    return claims;
  }
}
