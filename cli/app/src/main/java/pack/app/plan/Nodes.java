package pack.app.plan;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import pack.api.Input;
import pack.api.Output;
import pack.api.PackException;
import pack.api.Step;
import pack.api.Task;
import pack.app.disk.Disk;
import pack.app.disk.Glob;
import pack.app.disk.Layout;
import pack.app.disk.Reading;
import pack.app.pipeline.EachFile;
import pack.app.pipeline.Lazy;
import pack.app.pipeline.Loader;
import pack.app.pipeline.Order;
import pack.app.pipeline.StageDef;
import pack.app.pipeline.Unit;

/** Sibling tasks, linked by what they read and write: a pipeline's, or a fanout's. */
public final class Nodes {
  private final List<Node> nodes = new ArrayList<>();
  private final Writers writers = new Writers();
  private final Guesses guesses = new Guesses();
  private final Set<String> labels = new HashSet<>();
  private final Map<String, List<Writers.Claim>> programs = new HashMap<>();
  private final Disk disk;
  private final BiFunction<Node, String, PackException> blame;

  Nodes(Disk disk, BiFunction<Node, String, PackException> blame) {
    this.disk = disk;
    this.blame = blame;
  }

  static void checkCount(int count) {
    if (count > Loader.MOST_TASKS) {
      throw new PackException("there are more tasks than the limit of 200,000");
    }
  }

  /** For the tasks that are found during a run. */
  static Nodes found(Disk disk) {
    return new Nodes(disk, (_, problem) -> new PackException(problem));
  }

  /** Links the tasks that a fanout has found. */
  public static Nodes of(Node fanout, List<Step> found, Disk disk) throws IOException {
    checkCount(found.size());
    Nodes siblings = found(disk);
    for (Step step : found) {
      Node node =
          siblings.add(fanout.stage(), fanout.unit(), fanout.label(), step, step.inputs(), false);
      for (Node.Writing writing : node.writings()) {
        if (fanout.writings().stream().noneMatch(own -> Layout.within(writing.key(), own.key()))) {
          throw new PackException(
              node.label() + " writes " + writing.key() + ", which its fanout has not declared");
        }
      }
    }
    siblings.link();
    return siblings;
  }

  public List<Node> nodes() {
    return nodes;
  }

  public Writers writers() {
    return writers;
  }

  Guesses guesses() {
    return guesses;
  }

  /** Adds a task of the instance, or of the fanout, that is labelled {@code owner}. */
  Node add(
      StageDef stage, Unit<?> unit, String owner, Step step, List<Input> inputs, boolean declared)
      throws IOException {
    String label = step.name().isEmpty() ? owner : owner + " " + step.name();
    List<Reading> readings = Reading.of(inputs, disk.layout());
    var node =
        new Node(
            nodes.size(),
            stage,
            unit,
            label,
            Node.Kind.of(step),
            new Lazy<>(() -> Optional.of(step)),
            new Lazy<>(() -> readings),
            declared);
    nodes.add(node);
    if (!labels.add(label)) {
      throw blame.apply(node, "two tasks are named " + label);
    }

    for (Output output : step.outputs()) {
      node.writings().add(writing(output, step));
    }
    Optional<String> clash = writers.clash(node);
    if (clash.isPresent()) {
      throw blame.apply(node, clash.get());
    }
    writers.add(node);
    return node;
  }

  /** A link is replaced, unless it stands for a folder that is written into. */
  Node.Writing writing(Output output, Step step) throws IOException {
    String key = disk.straight(disk.layout().key(output.path()));
    boolean through = output.folder() && !(step instanceof Task task && !task.inPlace());
    return new Node.Writing(output, key, (through ? disk.follow(key) : disk.place(key)).real());
  }

  Node addGate(StageDef stage, Unit<?> unit, String label, List<Node> members) {
    var gate = Node.gate(nodes.size(), stage, unit, label);
    members.forEach(member -> gate.edges().add(new Node.Edge(member, true, false)));
    nodes.add(gate);
    return gate;
  }

  /**
   * Makes each task need those whose outputs it reads.
   *
   * @return the numbers of the nodes, each after its prerequisites
   */
  int[] link() throws IOException {
    for (Node node : nodes) {
      var linked = new LinkedHashSet<Node>();
      for (Reading reading : node.readings()) {
        if (reading.input().scope() instanceof Input.Scope.Program program) {
          for (Writers.Claim claim : writersOf(reading, program)) {
            guesses.add(
                new Guesses.Guess(node, claim.node(), new Glob(claim.key(), List.of()), true, 0));
          }
        }
        for (Glob glob : reading.globs()) {
          link(node, reading, glob, linked);
          Glob real = real(glob);
          if (!real.base().equals(glob.base())) {
            link(node, reading, real, linked);
          }
        }
      }
      linked.remove(node);
      for (Node writer : linked) {
        node.feedFrom(writer);
      }
    }
    guesses.settle();
    return Order.of(nodes.size(), number -> nodes.get(number).prerequisites(), this::refuse);
  }

  /** A link at the very end of a literal path is left for the run, which looks at it anyway. */
  Glob real(Glob glob) throws IOException {
    Disk.Route route = glob.isLiteral() ? disk.place(glob.base()) : disk.follow(glob.base());
    return new Glob(route.real(), glob.rest());
  }

  private void link(Node node, Reading reading, Glob glob, Set<Node> linked) {
    if (glob.base().contains("..") && ("/" + glob.base() + "/").contains("/../")) {
      return;
    }
    List<Writers.Claim> claims = writers.of(glob, reading);
    for (Writers.Claim claim : claims) {
      if (reading.isImplicit()) {
        guesses.add(new Guesses.Guess(node, claim.node(), glob, true, 0));
      } else if (claim.node().equals(node)) {
        Optional<String> fault = ownOutput(node, glob, claim);
        if (fault.isPresent()) {
          throw blame.apply(node, fault.get());
        }
      } else {
        linked.add(claim.node());
      }
    }
    if (!writers.stencils().isEmpty() && writers.owner(glob.base()).isEmpty()) {
      guessStencils(node, reading, glob);
    }
  }

  private void guessStencils(Node node, Reading reading, Glob glob) {
    for (Stencil stencil : writers.stencils()) {
      OptionalInt doubt = stencil.doubt(glob);
      if (doubt.isPresent()
          && (!reading.isImplicit() || stencil.matches(glob.base()))
          && !reading.excludes(stencil.head() + EachFile.HOLE + stencil.tail(), stencil.folder())) {
        guesses.add(
            new Guesses.Guess(node, stencil.node(), glob, reading.isImplicit(), doubt.getAsInt()));
      }
    }
  }

  /** What is wrong, if the glob names a task's own output or something in it. */
  public static Optional<String> ownOutput(Node node, Glob glob, Writers.Claim own) {
    if (glob.isLiteral() && glob.base().equals(own.key())) {
      return Optional.of(node.label() + " has " + own.key() + " as both an input and an output");
    }
    return Layout.within(glob.base(), own.key()) && node.step().orElseThrow() instanceof Task
        ? Optional.of(
            "%s has the input %s inside its own output folder %s/. Give it a folder of its own, or name each file that it writes."
                .formatted(node.label(), glob.text(), own.key()))
        : Optional.empty();
  }

  /** Those that write a program of this name into any folder of the search path. */
  private List<Writers.Claim> writersOf(Reading reading, Input.Scope.Program program)
      throws IOException {
    String name = reading.input().path();
    String question = name + '\0' + program.search() + '\0' + program.dir();
    List<Writers.Claim> claims = programs.get(question);
    if (claims == null) {
      claims = new ArrayList<>();
      for (String folder : program.search().split(File.pathSeparator, -1)) {
        String key = disk.layout().key(Layout.text(program.dir().resolve(folder).resolve(name)));
        writers.owner(disk.place(key).real()).ifPresent(claims::add);
      }
      programs.put(question, claims);
    }
    return claims;
  }

  private void refuse(List<Integer> cycle) {
    List<Node> members = cycle.stream().map(nodes::get).toList();
    throw blame.apply(
        members.getFirst(),
        "there is a cycle, in which each waits for the next: "
            + members.stream().map(Node::label).collect(Collectors.joining(" -> ")));
  }
}
