package pack.app.plan;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Output;
import pack.app.disk.Disk;
import pack.app.disk.Reading;
import pack.app.disk.Sightings;
import pack.app.host.Host;
import pack.app.host.Lookout;
import pack.app.host.Stat;
import pack.app.pipeline.Lazy;
import pack.app.pipeline.Pipeline;
import pack.app.pipeline.StageDef;
import pack.app.pipeline.Unit;
import pack.app.state.Bytes;

/**
 * A graph without its tasks: the nodes, their outputs and their edges. With it a run plans only the
 * instances whose tasks it has to look at. Only a pipeline without {@code eachFile} has one.
 */
public final class Sketch {
  private static final Node.Kind[] KINDS = Node.Kind.values();

  /** What a {@link Graph} is made of. */
  record Parts(
      List<Node> nodes, Map<Unit<?>, List<Node>> byUnit, List<Node> order, List<StageDef> stages) {}

  private Sketch() {}

  /** The programs that tasks start, and so the edges, depend on these. */
  private static String environment() {
    return System.getenv("PATH") + '\0' + System.getenv("PATHEXT");
  }

  /** Empty where the spelling of a name depends on the disk. */
  public static Optional<ByteBuffer> of(Graph graph) {
    if (Host.current().foldsCase()) {
      return Optional.empty();
    }
    var out = new Bytes.Writer().text(environment());
    var folders = new StringBuilder();
    var links = new ArrayList<String>();
    graph
        .disk()
        .plannedLinks()
        .forEach((key, target) -> {
          if (target.isEmpty()) {
            folders.append(key).append('\0');
          } else {
            links.addAll(List.of(key, target));
          }
        });
    out.text(folders.toString()).texts(links);
    var units = new HashMap<Unit<?>, Integer>();
    for (StageDef stage : graph.pipeline().stages()) {
      for (int i = 0; i < stage.units().size(); i++) {
        units.put(stage.units().get(i), i);
      }
    }
    out.number(graph.nodes().size());
    for (Node node : graph.nodes()) {
      // An instance's own nodes are neighbours, and a gate for several of them comes later.
      List<Node> own = graph.nodes(node.unit());
      int position = node.number() - own.getFirst().number();
      out.number(node.stage().number()).number(requireNonNull(units.get(node.unit())));
      out.number(position < own.size() ? position : -1).text(node.label());
      out.small(Arrays.binarySearch(KINDS, node.kind())).number(node.writings().size());
      for (Node.Writing writing : node.writings()) {
        out.text(writing.output().path()).small(writing.output().folder() ? 1 : 0);
        out.text(writing.key()).text(writing.real());
      }
    }
    for (Node node : graph.order()) {
      out.number(node.number()).number(node.edges().size());
      for (Node.Edge edge : node.edges()) {
        out.number(edge.to().number()).small(edge.selects() ? 1 : 0).small(edge.feeds() ? 1 : 0);
      }
    }
    for (StageDef stage : graph.stages()) {
      out.number(stage.number());
    }
    return Optional.of(out.done());
  }

  /** The graph of the pipeline that was sketched, unless the links on its paths have changed. */
  public static Optional<Graph> restore(ByteBuffer sketch, Pipeline pipeline) throws IOException {
    var in = new Bytes.Reader(sketch);
    var disk = new Disk(pipeline.layout(), new Sightings());
    if (!in.text().equals(environment())) {
      return Optional.empty();
    }
    byte[] folders = in.bytes();
    if (hasLink(pipeline.layout().root(), folders)) {
      return Optional.empty();
    }
    disk.recallPlannedFolders(folders);
    for (int left = in.number() / 2; left > 0; left--) {
      if (!disk.linkAt(in.text()).equals(in.text())) {
        return Optional.empty();
      }
    }
    var parts = new Parts(new ArrayList<>(), new HashMap<>(), new ArrayList<>(), new ArrayList<>());
    for (int left = in.number(); left > 0; left--) {
      addNode(in, pipeline, parts);
    }
    for (int left = parts.nodes.size(); left > 0; left--) {
      parts.order.add(link(in, parts.nodes));
    }
    for (int left = pipeline.stages().size(); left > 0; left--) {
      parts.stages.add(pipeline.stages().get(in.number()));
    }
    return Optional.of(new Graph(pipeline, disk, parts));
  }

  private static boolean hasLink(Path root, byte[] names) {
    try (Lookout lookout = Host.current().lookout(root, names)) {
      for (int start = 0; start < names.length; ) {
        int length = length(names, start);
        Stat stat = lookout.at(start, length);
        if (stat != null && stat.isLink()) {
          return true;
        }
        start += length + 1;
      }
      return false;
    } catch (IOException _) {
      return true;
    }
  }

  private static int length(byte[] names, int start) {
    int end = start;
    while (names[end] != 0) {
      end++;
    }
    return end - start;
  }

  private static void addNode(Bytes.Reader in, Pipeline pipeline, Parts parts) {
    StageDef stage = pipeline.stages().get(in.number());
    Unit<?> unit = stage.units().get(in.number());
    int position = in.number();
    String label = in.text();
    Node.Kind kind = KINDS[in.small()];
    Node node =
        kind == Node.Kind.GATE
            ? Node.gate(parts.nodes.size(), stage, unit, label)
            : new Node(
                parts.nodes.size(),
                stage,
                unit,
                label,
                kind,
                new Lazy<>(() -> Optional.of(unit.steps().get(position))),
                new Lazy<>(
                    () -> Reading.of(unit.steps().get(position).inputs(), pipeline.layout())),
                true);
    for (int left = in.number(); left > 0; left--) {
      node.writings()
          .add(new Node.Writing(new Output(in.text(), in.small() == 1), in.text(), in.text()));
    }
    parts.nodes.add(node);
    if (position >= 0) {
      parts.byUnit.computeIfAbsent(unit, _ -> new ArrayList<>(1)).add(node);
    }
  }

  private static Node link(Bytes.Reader in, List<Node> nodes) {
    Node node = nodes.get(in.number());
    for (int left = in.number(); left > 0; left--) {
      node.edges().add(new Node.Edge(nodes.get(in.number()), in.small() == 1, in.small() == 1));
    }
    return node;
  }
}
