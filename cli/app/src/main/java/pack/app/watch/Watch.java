package pack.app.watch;

import java.io.Closeable;
import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import pack.api.Input;
import pack.api.PackException;
import pack.api.Task;
import pack.app.disk.Layout;
import pack.app.disk.Reading;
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
  private Set<Reading> readings = new HashSet<>();
  private Set<String> outputs = new HashSet<>();
  private List<Input> plugins = List.of();
  private boolean replanned = true;
  private boolean ran;
  private boolean interrupted;
  private long started = System.currentTimeMillis();

  /** Watches the pipeline file of this name, before any run has read it. */
  public Watch(Layout layout, String pipeline) throws IOException {
    this.layout = layout;
    this.pipeline = pipeline;
    changes = new Changes(layout);
    addPipeline();
    follow(Long.MAX_VALUE);
  }

  /** A run is about to start. If its plan is new, its inputs are watched before it reads them. */
  public void planned(Plan plan) {
    if (replanned) {
      plan.steps().forEach(this::add);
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
    readings.add(Reading.file(pipeline));
    add(Input.of(PLUGINS));
    plugins.forEach(this::add);
  }

  private void add(Collection<Job> jobs, Store store) {
    for (Job job : jobs) {
      add(job.node());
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

  private void add(Node node) {
    readings.addAll(node.readings());
    for (Node.Writing writing : node.writings()) {
      outputs.add(writing.real());
    }
  }

  private void add(Input input) {
    readings.add(Reading.of(input, layout));
  }

  private void follow(long since) {
    changes.follow(new Interest(new HashSet<>(readings), new HashSet<>(outputs)), since);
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

  /** Waits for a change, and names the files. */
  public List<String> await() throws InterruptedException {
    SortedSet<String> changed = changes.await();
    replanned = !ran || changed.contains(pipeline);
    ran = false;
    started = System.currentTimeMillis();
    return List.copyOf(changed);
  }

  @Override
  public void close() throws IOException {
    changes.close();
  }
}
