package pack.app.plan;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import pack.api.Fanout;
import pack.api.Input;
import pack.api.Output;
import pack.api.PackException;
import pack.api.Step;
import pack.app.disk.Disk;
import pack.app.disk.Glob;
import pack.app.disk.Layout;
import pack.app.disk.Listing;
import pack.app.disk.Reading;
import pack.app.pipeline.Blame;
import pack.app.pipeline.EachFile;
import pack.app.pipeline.StageDef;
import pack.app.pipeline.Unit;
import pack.support.PathPattern;
import pack.support.Slashes;

/**
 * The tasks of an instance with {@code eachFile}: first one that stands for them, then their own.
 */
public final class FileTasks {
  private static final String HOLE = String.valueOf(EachFile.HOLE);

  private FileTasks() {}

  /** Adds the one that stands for them, and says what they may write. */
  static Node declare(Nodes siblings, StageDef stage, Unit<?> unit, Blame blame)
      throws IOException {
    var inputs = new ArrayList<>(unit.eachFile().orElseThrow().inputs());
    for (Step sample : unit.steps()) {
      for (Input input : sample.inputs()) {
        if (!input.path().contains(HOLE)) {
          inputs.add(input.ifPresent());
        }
      }
    }
    // The runner adds the tasks itself, since each has settings of its own.
    var fanout = new Fanout("", inputs, List.of(), _ -> Fanout.Expansion.of(List.of()));
    String label = unit.instance().label();
    Node node = siblings.add(stage, unit, label, fanout, inputs, true);
    for (Step sample : unit.steps()) {
      for (Output output : sample.outputs()) {
        if (!output.path().contains(HOLE)) {
          throw blame.error(
              unit.place(),
              "every task of %s would write %s. Put ${stem} or ${file} into its name."
                  .formatted(label, output.path()));
        }
        siblings
            .writers()
            .stencils()
            .add(Stencil.of(node, siblings.writing(output, sample).real(), output.folder()));
      }
    }
    return node;
  }

  /**
   * Globs that take in the inputs which differ from file to file. None without {@code eachFile}.
   */
  public static List<Reading> varying(Node node, Layout layout) {
    var readings = new ArrayList<Reading>(0);
    Optional<EachFile> each = node.unit().eachFile();
    for (Step sample : each.isPresent() ? node.unit().steps() : List.<Step>of()) {
      for (Input input : sample.inputs()) {
        String path = Slashes.of(input.path());
        if (path.contains(HOLE) && !path.equals(each.orElseThrow().sample().file())) {
          String folder = path.substring(0, path.lastIndexOf('/', path.indexOf(HOLE)) + 1);
          String name = path.substring(path.lastIndexOf('/') + 1).replace(HOLE, "*");
          readings.add(Reading.of(Input.of(folder + "**/" + name), layout));
        }
      }
    }
    return readings;
  }

  /** Has it wait for whatever may write those. */
  static void guess(Nodes siblings, Node node, Layout layout) throws IOException {
    for (Reading reading : varying(node, layout)) {
      for (Glob spelled : reading.globs()) {
        Glob glob = siblings.real(spelled);
        for (Writers.Claim claim : siblings.writers().of(glob, reading)) {
          siblings.guesses().add(new Guesses.Guess(node, claim.node(), glob, true, 2));
        }
        for (Stencil stencil : siblings.writers().stencils()) {
          stencil
              .doubt(glob)
              .ifPresent(doubt ->
                  siblings
                      .guesses()
                      .add(new Guesses.Guess(node, stencil.node(), glob, true, doubt)));
        }
      }
    }
  }

  /**
   * Plans the tasks for the files that are there now.
   *
   * @param written whether a file is known to be this instance's own output, and so no source
   * @throws PackException if their outputs clash with the rest of the graph
   */
  public static Nodes of(Node node, Graph graph, Predicate<String> written) throws IOException {
    Disk disk = graph.disk();
    var units = new LinkedHashMap<EachFile.Match, Unit<?>>();
    var outputs = new HashSet<String>();
    for (EachFile.Match match : matches(node.unit().eachFile().orElseThrow(), disk, written)) {
      Unit<?> unit = node.unit().forFile(match);
      units.put(match, unit);
      for (Step step : unit.steps()) {
        step.outputs().stream()
            .map(output -> disk.layout().key(output.path()))
            .filter(key -> !key.equals(match.file()))
            .forEach(outputs::add);
      }
    }
    Nodes siblings = Nodes.found(disk);
    for (var file : units.entrySet()) {
      EachFile.Match match = file.getKey();
      for (Step step : outputs.contains(match.file()) ? List.<Step>of() : file.getValue().steps()) {
        List<Input> inputs = step.inputs().stream().map(input -> literal(input, match)).toList();
        Node added =
            siblings.add(
                node.stage(),
                file.getValue(),
                node.label() + " " + match.file(),
                step,
                inputs,
                true);
        Optional<String> fault = graph.reserved(added).or(() -> graph.writers().clash(added));
        if (fault.isPresent()) {
          throw new PackException(fault.get());
        }
      }
    }
    siblings.link();
    refuseEarlierReaders(node, graph, siblings);
    return siblings;
  }

  private static Collection<EachFile.Match> matches(
      EachFile each, Disk disk, Predicate<String> written) throws IOException {
    var matches = new TreeMap<String, EachFile.Match>();
    for (Input input : each.inputs()) {
      var listing = new Listing(disk);
      listing.add(input);
      String fixed = disk.straight(disk.layout().key(EachFile.fixedFolders(input.path())));
      listing
          .files()
          .forEach((key, found) -> {
            if (!written.test(found.real())) {
              matches.putIfAbsent(key, EachFile.match(key, fixed));
            }
          });
      Nodes.checkCount(matches.size());
    }
    return matches.values();
  }

  /** A star or a brace in a file's name is no wildcard. */
  private static Input literal(Input input, EachFile.Match match) {
    String rest = input.path().replace(match.file(), "").replace(match.stem(), "");
    return PathPattern.isWild(rest) || rest.indexOf('{') >= 0
        ? input
        : new Input(input.path(), true, input.optional(), input.scope());
  }

  private static void refuseEarlierReaders(Node node, Graph graph, Nodes siblings) {
    for (Guesses.Guess guess : graph.dropped(node)) {
      for (Writers.Claim claim : siblings.writers().overlapping(guess.glob().base())) {
        if (guess.glob().reaches(claim.key(), claim.folder())) {
          throw new PackException(
              "there is a cycle: %s waits for %s, whose input %s matches its output %s"
                  .formatted(
                      node.label(), guess.reader().label(), guess.glob().text(), claim.key()));
        }
      }
    }
  }
}
