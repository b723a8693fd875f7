package pack.app.cli;

import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pack.api.Folders;
import pack.api.Historian;
import pack.api.Input;
import pack.api.PackException;
import pack.api.Processes;
import pack.api.Workspace;
import pack.app.cache.Policy;
import pack.app.disk.Disk;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.disk.Listing;
import pack.app.disk.Troubles;
import pack.app.host.Ahead;
import pack.app.host.Nursery;
import pack.app.pipeline.Loader;
import pack.app.pipeline.Outline;
import pack.app.pipeline.Overrides;
import pack.app.pipeline.PipelineFile;
import pack.app.pipeline.Planner;
import pack.app.pipeline.StageDef;
import pack.app.pipeline.Unit;
import pack.app.plan.Graph;
import pack.app.plugin.Plugins;
import pack.app.report.Invocation;
import pack.app.report.console.Console;
import pack.app.report.history.Historians;
import pack.app.state.Digest;
import pack.app.state.Lock;
import pack.app.state.Store;
import pack.app.watch.Watch;
import pack.yaml.Tree;

/** One start of pack: where it works, and the pipeline there, which is read when first needed. */
final class Session implements Workspace, Closeable {
  /** What {@code -C}, {@code -f} and {@code --var} said. */
  record Location(
      Optional<String> directory, Optional<String> file, Map<String, List<String>> vars) {}

  private static final String DEFAULT_FILE = "pipeline.yaml";

  private final Location location;
  private final Launch launch;
  private final PrintWriter out;
  private final PrintWriter err;
  private final Path start;
  private final Path file;
  private final Layout layout;
  private final Nursery nursery = new Nursery();
  private final Deque<Closeable> held = new ArrayDeque<>();
  private final Shortcuts shortcuts;
  private boolean locked;
  private @Nullable Ahead<Store> store;
  private Map<String, Tree.Entries> settings = Map.of();
  private @Nullable PipelineFile source;
  private @Nullable Plugins plugins;
  private @Nullable Graph graph;
  private @Nullable Path scratch;

  Session(Location location, Launch launch) throws IOException {
    this.location = location;
    this.launch = launch;
    out = launch.out();
    err = launch.err();
    start = existing(launch.folder().resolve(location.directory.orElse("")), "-C");
    Path named = start.resolve(location.file.orElse(DEFAULT_FILE));
    // ./pack, started from anywhere that has no pipeline of its own, runs that of its checkout.
    boolean unplaced =
        location.directory.isEmpty() && location.file.isEmpty() && !Files.exists(named);
    Path chosen =
        unplaced && checkout().isPresent() ? checkout().get().resolve(DEFAULT_FILE) : named;
    Path root = existing(Objects.requireNonNullElse(chosen.getParent(), chosen), "-f");
    file = root.resolve(Objects.toString(chosen.getFileName(), ""));
    layout = new Layout(new Folders(root, launch.home()));
    shortcuts = new Shortcuts(this, file);
  }

  /** The checkout whose launcher started this pack, if one did. */
  Optional<Path> checkout() {
    return launch.checkout();
  }

  private static Path existing(Path folder, String option) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new PackException(option + ": there is no folder " + folder);
    }
    return folder.toRealPath();
  }

  /** Where {@code pack init} writes: never the checkout that {@code ./pack} falls back on. */
  Path namedFile() {
    return start.resolve(location.file.orElse(DEFAULT_FILE));
  }

  String pipelineName() {
    return file.getFileName().toString();
  }

  Optional<Watch> watch() {
    return launch.watch();
  }

  boolean hasPipeline() {
    return Files.isRegularFile(file);
  }

  private PipelineFile source() {
    if (source == null) {
      if (!hasPipeline()) {
        throw new PackException(
            "there is no file " + file + ". Write one with pack init, or name one with -C or -f.");
      }
      PipelineFile.prepare();
      try {
        source = new PipelineFile(layout, pipelineName());
      } catch (IOException e) {
        throw new PackException(Troubles.describe(e), e);
      }
    }
    return source;
  }

  private Plugins plugins() throws IOException {
    if (plugins == null) {
      plugins = new Plugins(source().pluginJars(), folders());
      hold(plugins);
    }
    return plugins;
  }

  /** The pipeline's plugins, or just pack's own if it cannot be read: help must work even then. */
  Plugins availablePlugins() throws IOException {
    try {
      source();
    } catch (PackException _) {
      return new Plugins(List.of(), folders());
    }
    return plugins();
  }

  void override(Map<String, Tree.Entries> byType) {
    settings = byType;
  }

  Graph graph() throws IOException {
    if (graph == null) {
      // A var may be a secret, which must not be kept.
      boolean plain =
          source == null && location.vars.isEmpty() && settings.isEmpty() && hasPipeline();
      Outline outline = plain ? shortcuts.outline().orElse(null) : null;
      boolean kept = outline != null;
      if (outline == null) {
        outline = Loader.load(source(), plugins(), new Overrides(location.vars, settings));
      } else {
        plugins = new Plugins(folders(), outline.classes());
      }
      var planner =
          new Planner(
              outline,
              layout,
              plugins(),
              (place, message) -> source().blame().error(place, message));
      graph = kept ? shortcuts.graph(planner.recall(pipelineName())).orElse(null) : null;
      if (graph == null) {
        graph = new Graph(planner.plan(pipelineName()));
        shortcuts.planned(outline, !kept && !source().plugins().isEmpty());
      }
    }
    return graph;
  }

  /** Begins what a run will need once it is planned, such as the state that an earlier one left. */
  void workAhead() throws IOException, InterruptedException {
    // The JDK is slow to find its SHA-256.
    Ahead.start(() -> Digest.of(""));
    if (Files.isDirectory(layout.state())) {
      lock();
      store =
          Ahead.start(() -> {
            var read = new Store(layout, pipelineName());
            var _ = read.ledger().all();
            return read;
          });
    }
  }

  /** The state, for a run that holds the lock. */
  Store store() throws InterruptedException {
    return store == null ? new Store(layout, pipelineName()) : store.get();
  }

  Shortcuts shortcuts() {
    return shortcuts;
  }

  Layout layout() {
    return layout;
  }

  Invocation invocation() {
    return new Invocation(
        layout,
        launch.shownArguments(),
        launch.env(),
        () ->
            new Historians(
                this,
                (shortcuts.wasTaken() ? new Plugins(folders(), List.of()) : plugins())
                    .all(Historian.class)));
  }

  Optional<Policy> cache(Optional<String> address, boolean readOnly) {
    return CacheOptions.of(address, readOnly, launch.env(), start);
  }

  Nursery nursery() {
    return nursery;
  }

  Console console(Console.Level level) {
    boolean plain =
        !launch.env().getOrDefault("NO_COLOR", "").isEmpty()
            || "dumb".equals(launch.env().get("TERM"));
    return new Console(out, err, level, launch.terminal() && !plain);
  }

  @Override
  public Folders folders() {
    return layout.folders();
  }

  @Override
  public Path argument(String path) {
    return start.resolve(path).normalize();
  }

  @Override
  public List<Path> files(Input input) throws IOException {
    return Listing.paths(input, new Disk(layout));
  }

  @Override
  public PrintWriter out() {
    return out;
  }

  @Override
  public PrintWriter err() {
    return err;
  }

  @Override
  public Processes processes() {
    return command -> {
      Processes.Child child =
          nursery.start(
              command,
              new FileOutputStream(FileDescriptor.err) {
                @Override
                public void close() {
                  // Standard error outlives the child.
                }
              });
      hold(child);
      return child;
    };
  }

  @Override
  public synchronized Path scratch() throws IOException {
    if (scratch == null) {
      Path made = Files.createTempDirectory("pack-");
      held.addLast(() -> FileTrees.delete(made));
      scratch = made;
    }
    return scratch;
  }

  @Override
  public void lock() throws IOException, InterruptedException {
    if (locked) {
      return;
    }
    locked = true;
    String words = String.join(" ", launch.shownArguments());
    hold(
        Lock.take(
            layout,
            nursery,
            String.join(
                    " ",
                    "pack",
                    words.contains("=") ? words.replaceAll("(\\w=)\\S+", "$1...") : words)
                .strip(),
            message -> {
              err.println(message);
              err.flush();
            }));
  }

  synchronized void hold(Closeable resource) {
    held.push(resource);
  }

  @Override
  public <S extends Record> List<Configured<S>> instances(Class<S> type) throws IOException {
    var found = new ArrayList<Configured<S>>();
    for (StageDef stage : hasPipeline() ? graph().stages() : List.<StageDef>of()) {
      for (Unit<?> unit : stage.units()) {
        if (type.isInstance(unit.settings())) {
          found.add(new Configured<>(type.cast(unit.settings()), unit.instance()));
        }
      }
    }
    return found;
  }

  @Override
  public Replay replay(Path root, List<String> options) throws IOException, InterruptedException {
    var there =
        new Location(
            Optional.of(root.toString()),
            Optional.of(file.getFileName().toString()),
            location.vars);
    return Replays.run(there, layout, options);
  }

  @Override
  public synchronized void close() throws IOException {
    while (!held.isEmpty()) {
      held.pop().close();
    }
    nursery.dismiss();
  }
}
