package pack.app.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pack.api.PackException;
import pack.app.disk.Glob;
import pack.app.disk.Reading;
import pack.app.outputs.Custody;
import pack.app.plan.Graph;
import pack.app.plan.Node;
import pack.app.report.console.Console;
import pack.app.report.console.TaskLog;
import pack.app.state.Lines;

/** Gets a task its inputs: once their writers have run, and with no dead output among them. */
final class Intake {
  private final Graph graph;
  private final Custody custody;
  private final Precedence precedence;
  private final Console console;
  private final Manner manner;

  Intake(Graph graph, Custody custody, Precedence precedence, Console console, Manner manner) {
    this.graph = graph;
    this.custody = custody;
    this.precedence = precedence;
    this.console = console;
    this.manner = manner;
  }

  /** Lists them. Empty if the job has been made to wait, and must be handed back. */
  Optional<Inputs> list(Job job) throws IOException {
    while (true) {
      int removals = custody.dead().removals();
      var inputs = new Inputs(job.node(), graph.disk());
      if (precedence.of(job, inputs) == Precedence.Finding.WAIT) {
        return Optional.empty();
      }
      custody.dead().settle(job.node(), inputs.listing(), false, inputs.warnings()::add);
      // This job's removals, or another's meanwhile.
      if (removals == custody.dead().removals()) {
        return Optional.of(inputs);
      }
    }
  }

  /**
   * Logs what is wrong with them. These lines are not the task's own: each run finds them anew.
   *
   * @throws PackException if one is missing, or for a warning under {@code --strict}
   */
  void check(Job job, Inputs inputs) throws IOException {
    inputs.check(graph.writers());
    warn(job, inputs.warnings());
  }

  /** Likewise for the files that it has reported. */
  void check(Job job, Inputs inputs, Learnt learnt) throws IOException {
    if (!learnt.files().isEmpty()) {
      var warnings = new ArrayList<String>();
      custody.dead().settle(job.node(), learnt.listing(), true, warnings::add);
      if (inputs.warnings().isEmpty()) {
        warn(job, warnings);
      }
    }
  }

  private void warn(Job job, List<String> warnings) {
    if (!warnings.isEmpty()) {
      TaskLog log = job.newLog(console);
      warnings.forEach(log::warning);
      job.say(new Lines.Inline(log.text()));
      if (manner.strict()) {
        throw new PackException(Manner.STRICT);
      }
    }
  }

  /**
   * Refuses a folder that is declared as a file, where that has kept a reader from waiting for it.
   *
   * @throws PackException if there is such a reader
   */
  void checkFolders(Job job) throws IOException {
    for (Node.Writing writing : job.node().writings()) {
      if (writing.output().folder() || !graph.disk().isFolder(writing.real())) {
        continue;
      }
      Node top = job.top().node();
      Set<String> files = graph.disk().tree(writing.real()).keySet();
      for (Node reader : graph.nodes()) {
        if (!reader.equals(top) && reads(reader, writing, files) && !reader.waitsFor(top)) {
          throw new PackException(
              "its output %s is a folder. Declare it as %s/, so that %s waits for it."
                  .formatted(writing.key(), writing.key(), reader.label()));
        }
      }
    }
  }

  /** Whether a declared input matches one of these files, which are in that folder. */
  private static boolean reads(Node reader, Node.Writing folder, Set<String> files) {
    for (Reading reading : reader.readings()) {
      for (Glob glob : reading.isImplicit() ? List.<Glob>of() : reading.globs()) {
        for (String key : List.of(folder.key(), folder.real())) {
          if (glob.reaches(key, true)
              && files.stream()
                  .map(file -> key + file.substring(folder.real().length()))
                  .anyMatch(file -> glob.covers(file) && !reading.excludes(file, false))) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
