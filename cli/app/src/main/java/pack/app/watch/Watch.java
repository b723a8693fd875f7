package pack.app.watch;

import java.io.Closeable;
import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pack.api.Input;
import pack.api.PackException;
import pack.api.Task;
import pack.app.disk.Layout;
import pack.app.disk.Reading;
import pack.app.host.Ahead;
import pack.app.pipeline.PipelineFile;
import pack.app.plan.Node;
import pack.app.plan.Plan;
import pack.app.report.data.Report;
import pack.app.run.Job;
import pack.app.run.Run;
import pack.app.state.Store;

/** Learns from each run what it reads, and waits for any of that to change. */
public final class Watch implements Closeable {
  private static final String PLUGINS = "plugins/*.jar";

  /**
   * A compiler that fails writes no depfile, and the fault may be in a header that is new to it.
   */
  private static final String HEADERS = "**/*.{h,hh,hpp,hxx,inc,inl}";

  private final Layout layout;
  private final String pipeline;
  private final Changes changes;

  /** What the plan's tasks read, which is the same for as long as the plan is. */
  private Set<Reading> declared = Set.of();

  /** What else the last run read. */
  private Set<Reading> readings = new HashSet<>();

  private Set<String> outputs = new HashSet<>();
  private List<Input> plugins = List.of();
  private boolean replanned = true;
  private @Nullable Interest followed;
  private boolean ran;
  private boolean interrupted;
  private @Nullable Ahead<Changes.Burst> burst;
  private Snapshot planFiles;
  private final Consumer<List<String>> announce;
  private long started = System.currentTimeMillis();

  /**
   * Watches the pipeline file of this name, before any run has read it.
   *
   * @param announce is told the files that have changed, before the run that follows from them
   */
  public Watch(Layout layout, String pipeline, Consumer<List<String>> announce) throws IOException {
    this.announce = announce;
    this.layout = layout;
    this.pipeline = pipeline;
    changes = new Changes(layout);
    addPipeline();
    follow(Long.MAX_VALUE);
    planFiles = planFiles();
  }

  /** A run is about to start. If its plan is new, its inputs are watched before it reads them. */
  public void planned(Plan plan) {
    if (replanned) {
      // The old ones stay until the run has ended.
      readings.addAll(declared);
      declared = new HashSet<>();
      for (Node node : plan.nodes()) {
        declared.addAll(node.readings());
        addOutputs(node);
      }
      follow(Long.MAX_VALUE);
    }
    started = System.currentTimeMillis();
  }

  /** A run has ended. Only now are the tasks of fanouts and the files of depfiles known. */
  public void ended(Run run, Store store) {
    readings = new HashSet<>();
    outputs = new HashSet<>();
    addPipeline();
    add(run.jobs(), store);
    ran = true;
    interrupted = run.isInterrupted();
  }

  private void addPipeline() {
    readings.addAll(planReadings());
  }

  private Set<Reading> planReadings() {
    var own = new HashSet<>(Reading.of(plugins, layout));
    own.add(Reading.file(pipeline));
    own.add(Reading.of(Input.of(PLUGINS), layout));
    return own;
  }

  private Snapshot planFiles() {
    return new Snapshot(layout, new Interest(planReadings(), Set.of()));
  }

  /** Whether the files of the plan have changed since the last call. */
  private boolean hasNewPlan() {
    var changed = new TreeSet<String>();
    Snapshot before = planFiles;
    planFiles = planFiles();
    before.addChanges(planFiles, changed);
    return !changed.isEmpty();
  }

  private void add(Collection<Job> jobs, Store store) {
    for (Job job : jobs) {
      addOutputs(job.node());
      if (!job.isTop()) {
        readings.addAll(job.node().readings());
      }
      add(job.children(), store);
      for (String file : store.hints(job.label()).read()) {
        readings.add(Reading.file(file));
      }
      if (job.verdict().status() == Report.Status.FAILED
          && job.node().step().orElseThrow() instanceof Task task
          && task.reportsReads()) {
        add(Input.of(HEADERS));
      }
    }
  }

  private void addOutputs(Node node) {
    for (Node.Writing writing : node.writings()) {
      outputs.add(writing.real());
    }
  }

  private void add(Input input) {
    readings.add(Reading.of(input, layout));
  }

  private void follow(long since) {
    var rest = new Interest(new HashSet<>(readings), new HashSet<>(outputs));
    if (replanned || !rest.equals(followed)) {
      followed = rest;
      var all = new HashSet<>(declared);
      all.addAll(readings);
      changes.follow(new Interest(all, rest.outputs()), since);
    }
  }

  /** Whether the last run was stopped by a signal. */
  public boolean isInterrupted() {
    return interrupted;
  }

  /** Catches up with the last run. From then on no change to what it read goes unseen. */
  public void settle() {
    if (replanned || !ran) {
      try {
        plugins = new PipelineFile(layout, pipeline).plugins();
      } catch (PackException | IOException _) {
        // The run has said what is wrong with the file.
      }
      addPipeline();
    }
    follow(started);
  }

  /**
   * Waits for a change. If the plan is likely to stay as it is, this returns at the first save, so
   * that the run can get ready while {@link #mayStart} waits for more.
   */
  public void await() throws InterruptedException {
    boolean duringRun = changes.awaitFirst();
    burst =
        Ahead.start(() -> {
          try {
            return changes.awaitRest(duringRun);
          } catch (InterruptedException e) {
            throw new IllegalStateException(e);
          }
        });
    replanned = hasNewPlan() || !ran;
    ran = false;
    if (replanned) {
      var _ = mayStart();
    }
  }

  /** Whether {@link #mayStart} is still to be called. */
  public boolean isWaiting() {
    return burst != null;
  }

  /** Waits until the saves have ended. False says that a plan from before then may be wrong. */
  public boolean mayStart() throws InterruptedException {
    if (burst == null) {
      return true;
    }
    Changes.Burst ended = burst.get();
    burst = null;
    started = System.currentTimeMillis();
    announce.accept(List.copyOf(ended.files()));
    boolean same = !hasNewPlan() && ended.plain();
    replanned |= !same;
    return same;
  }

  @Override
  public void close() throws IOException {
    changes.close();
  }
}
