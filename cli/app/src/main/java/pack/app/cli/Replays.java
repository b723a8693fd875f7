package pack.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import pack.api.Task;
import pack.api.Workspace;
import pack.app.disk.Disk;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.disk.Listing;
import pack.app.disk.Reading;
import pack.app.pipeline.StageDef;
import pack.app.plan.Plan;
import pack.app.run.Job;
import pack.app.run.Run;
import pack.app.state.Ledger;
import pack.app.state.Store;

/** Ordinary runs in a copy of the workspace, on behalf of a subcommand. */
final class Replays {
  private Replays() {}

  /** {@code location} names the pipeline file in the copy of {@code original}. */
  static Workspace.Replay run(Session.Location location, Layout original, List<String> options)
      throws IOException, InterruptedException {
    Path home = original.folders().home();
    var printed = new StringWriter();
    var writer = new PrintWriter(printed);
    var words = new ArrayList<>(options);
    words.add("--quiet");
    var launch =
        new Launch(
            words, home, home, Optional.empty(), Map.of(), false, writer, writer, Optional.empty());
    try (var session = new Session(location, launch)) {
      for (StageDef stage : session.graph().stages()) {
        if (stage.rules().always()) {
          words.add("--skip=" + stage.name());
        }
      }
      Packing packing =
          Packing.of(
              Options.request(
                  Options.parser(Options.root()).parseArgs(words.toArray(String[]::new))),
              session);
      if (!Files.exists(session.layout().state())) {
        removeCopiedOutputs(packing.plan(), new Store(original, session.pipelineName()).ledger());
      }
      boolean passed = packing.run() == Cli.OK;
      Run run = packing.finished();
      if (run.isInterrupted()) {
        throw new InterruptedException();
      }
      return new Workspace.Replay(passed, printed.toString(), reads(session, run.jobs()));
    }
  }

  /** What a task wrote is of another commit, and may name its old folder, as CMake's files do. */
  private static void removeCopiedOutputs(Plan plan, Ledger original) throws IOException {
    var owners = new HashSet<String>();
    plan.nodes().forEach(node -> owners.add(node.unit().instance().label()));
    Disk copy = plan.graph().disk();
    for (Ledger.Made made : original.all()) {
      for (String file : owners.contains(made.owner()) ? made.files().keySet() : Set.<String>of()) {
        String real = copy.place(file).real();
        if (!Layout.isAbsolute(real)) {
          FileTrees.delete(copy.layout().path(real));
        }
      }
    }
    copy.forget();
  }

  private static Predicate<Path> reads(Session session, List<Job> top) throws IOException {
    Layout layout = session.layout();
    String pipeline = session.graph().pipeline().name();
    var readings = new ArrayList<Reading>();
    var jobs = new ArrayList<>(top);
    for (int i = 0; i < jobs.size(); i++) {
      Job job = jobs.get(i);
      if (job.node().step().orElse(null) instanceof Task task && task.alwaysRuns().isPresent()) {
        return _ -> true;
      }
      readings.addAll(job.node().readings());
      jobs.addAll(job.children());
    }
    var files = new HashSet<>(new Store(layout, pipeline).allRead());
    files.add(pipeline);
    var listing = new Listing(new Disk(layout));
    for (Reading reading : readings) {
      listing.add(reading);
    }
    List<Listing.Detour> ways = new ArrayList<>(listing.detours());
    readings.forEach(
        reading -> reading.globs().forEach(glob -> ways.add(new Listing.Detour(glob, reading))));
    return path -> {
      String key = layout.key(path.toString());
      return files.contains(key) || ways.stream().anyMatch(way -> leadsTo(way, key));
    };
  }

  /** An argument that names a folder does not make inputs of the files in it. */
  private static boolean leadsTo(Listing.Detour way, String key) {
    return way.reading().isImplicit()
        ? way.glob().base().equals(key)
        : way.glob().covers(key) && !way.reading().excludes(key, false);
  }
}
