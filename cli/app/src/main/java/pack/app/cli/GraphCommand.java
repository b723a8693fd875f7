package pack.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import pack.api.Nearest;
import pack.api.PackException;
import pack.api.Subcommand;
import pack.api.Workspace;
import pack.app.plan.Graph;
import pack.app.plan.Node;
import pack.app.plan.Plan;
import picocli.CommandLine;

/** {@code pack graph}: the instances and what each waits for. */
@CommandLine.Command(name = "graph", description = "Print what each instance waits for.")
final class GraphCommand implements Subcommand {
  private final Session session;

  @CommandLine.Parameters(
      paramLabel = "SEL",
      description = "Only these and their prerequisites; by default all.")
  List<String> selection = new ArrayList<>();

  @CommandLine.Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), dot or mermaid.")
  String format = "text";

  /** An instance, and by label whether it needs each prerequisite or only comes after it. */
  private record Vertex(String label, Map<String, Boolean> needs) {}

  GraphCommand(Session session) {
    this.session = session;
  }

  @Override
  public int run(Workspace workspace) throws IOException {
    Graph graph = session.graph();
    List<String> words = selection.isEmpty() ? List.of("all") : selection;
    List<Vertex> vertices =
        vertices(new Plan(graph, Packing.selector(graph, "graph", words), Optional.empty(), false));
    switch (format.toLowerCase(Locale.ROOT)) {
      case "text" -> text(vertices, workspace.out());
      case "dot" -> dot(vertices, workspace.out());
      case "mermaid" -> mermaid(vertices, workspace.out());
      default ->
          throw new PackException(
              "unknown format \""
                  + format
                  + "\". "
                  + Nearest.hint(format, List.of("text", "dot", "mermaid")));
    }
    return Cli.OK;
  }

  private static List<Vertex> vertices(Plan plan) {
    var vertices = new LinkedHashMap<String, Vertex>();
    for (Node node : plan.nodes()) {
      Vertex vertex =
          vertices.computeIfAbsent(
              node.unit().instance().label(), label -> new Vertex(label, new LinkedHashMap<>()));
      node.edges().forEach(edge -> add(vertex, edge.to(), edge.selects(), plan));
    }
    return List.copyOf(vertices.values());
  }

  private static void add(Vertex vertex, Node prerequisite, boolean needed, Plan plan) {
    String label = prerequisite.unit().instance().label();
    if (prerequisite.step().isEmpty()) {
      prerequisite.edges().forEach(edge -> add(vertex, edge.to(), needed, plan));
    } else if (plan.isWanted(prerequisite) && !label.equals(vertex.label)) {
      vertex.needs.merge(label, needed, Boolean::logicalOr);
    }
  }

  private static void text(List<Vertex> vertices, PrintWriter out) {
    for (Vertex vertex : vertices) {
      out.println(vertex.label);
      vertex.needs.forEach(
          (label, needed) -> out.println((needed ? "  needs " : "  after ") + label));
    }
  }

  private static void dot(List<Vertex> vertices, PrintWriter out) {
    UnaryOperator<String> quote =
        label -> '"' + label.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    out.println("digraph pipeline {\n  rankdir=LR;\n  node [shape=box];");
    for (Vertex vertex : vertices) {
      String to = quote.apply(vertex.label);
      out.println("  " + to + ";");
      vertex.needs.forEach((label, needed) ->
          out.println(
              "  " + quote.apply(label) + " -> " + to + (needed ? ";" : " [style=dashed];")));
    }
    out.println("}");
  }

  private static void mermaid(List<Vertex> vertices, PrintWriter out) {
    var ids = new HashMap<String, String>();
    Pattern special = Pattern.compile("[\"#<>&`]");
    out.println("flowchart LR");
    for (Vertex vertex : vertices) {
      ids.put(vertex.label, "n" + ids.size());
      String text =
          special
              .matcher(vertex.label)
              .replaceAll(match -> "#" + (int) match.group().charAt(0) + ";");
      out.println("  " + ids.get(vertex.label) + "[\"" + text + "\"]");
    }
    for (Vertex vertex : vertices) {
      vertex.needs.forEach((label, needed) ->
          out.println(
              "  " + ids.get(label) + (needed ? " --> " : " -.-> ") + ids.get(vertex.label)));
    }
  }
}
