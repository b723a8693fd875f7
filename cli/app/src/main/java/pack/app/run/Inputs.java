package pack.app.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;
import pack.api.PackException;
import pack.app.disk.Disk;
import pack.app.disk.Glob;
import pack.app.disk.Listing;
import pack.app.disk.Reading;
import pack.app.plan.Node;
import pack.app.plan.Nodes;
import pack.app.plan.Stencil;
import pack.app.plan.Writers;

/** The files that a task reads, as they are now. */
final class Inputs {
  private final Node node;
  private final Disk disk;
  private final Listing listing;
  private final List<Reading> unmatched = new ArrayList<>(0);
  private final List<String> warnings = new ArrayList<>(0);

  /** Lists its declared inputs, less its own outputs. */
  Inputs(Node node, Disk disk) throws IOException {
    this.node = node;
    this.disk = disk;
    listing = new Listing(disk);
    for (Reading reading : node.readings()) {
      if (!listing.add(reading) && !reading.input().optional()) {
        unmatched.add(reading);
      }
    }
    if (!node.writings().isEmpty()) {
      listing.files().values().removeIf(file -> node.writes(file.real()));
    }
  }

  SortedMap<String, Listing.Found> files() {
    return listing.files();
  }

  List<Listing.Detour> detours() {
    return listing.detours();
  }

  Listing listing() {
    return listing;
  }

  List<String> warnings() {
    return warnings;
  }

  /** Whether a literal input does not exist. */
  boolean lacksAFile() {
    return unmatched.stream().anyMatch(Reading::isLiteral);
  }

  /**
   * Warns of globs that match nothing.
   *
   * @throws PackException if a literal input does not exist, or a link leads to the task's own
   *     output
   */
  void check(Writers writers) throws IOException {
    for (Listing.Detour detour : detours()) {
      for (Node.Writing own : node.writings()) {
        var claim = new Writers.Claim(node, own.real(), own.output().folder());
        Optional<String> fault = Nodes.ownOutput(node, detour.glob(), claim);
        if (fault.isPresent()
            && detour.reading().isLiteral()
            && !detour.reading().isImplicit()
            && namesAFile(detour.reading())) {
          throw new PackException(fault.get());
        }
      }
    }
    for (Reading reading : unmatched) {
      Glob glob = reading.globs().getFirst();
      if (reading.isLiteral()) {
        String shown = reading.input().literal() ? glob.base() : reading.input().path();
        throw new PackException("the input " + shown + " does not exist" + maker(reading, writers));
      }
      warnings.add(
          "the input " + reading.input().path() + " matches nothing" + maker(reading, writers));
    }
  }

  /** As opposed to a folder, which may hold a link to the task's output as it may the output. */
  private boolean namesAFile(Reading literal) throws IOException {
    return node.writes(disk.follow(literal.globs().getFirst().base()).real());
  }

  private String maker(Reading reading, Writers writers) {
    Glob glob = reading.globs().getFirst();
    return Stream.concat(
            writers.of(glob, reading).stream().map(Writers.Claim::node),
            writers.stencils().stream()
                .filter(stencil -> stencil.mayMatch(glob))
                .map(Stencil::node))
        .filter(writer -> !node.label().startsWith(writer.label()))
        .findFirst()
        .map(writer -> ". " + writer.label() + " makes it: run that first.")
        .orElse("");
  }

  /** The first input that was touched, added or removed since these were listed. */
  Optional<String> disturbed() throws IOException {
    SortedMap<String, Listing.Found> now = new Inputs(node, disk).files();
    for (var file : files().entrySet()) {
      Listing.Found found = now.remove(file.getKey());
      if (found == null || !found.stat().isSame(file.getValue().stat())) {
        return Optional.of(file.getKey());
      }
    }
    return now.isEmpty() ? Optional.empty() : Optional.of(now.firstKey());
  }
}
