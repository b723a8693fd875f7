package pack.api;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * A step with an action, which runs only when the task is stale. The runner records its inputs,
 * outputs and values, the plugin's code and the JDK. For a task that {@link Stage#plan} returns it
 * records the settings too; a task of a {@link Fanout} declares as values those that matter to it.
 */
public final class Task implements Step {
  /** What a task does. It runs on a worker thread and is interrupted when it has to stop. */
  @FunctionalInterface
  public interface Action {
    Outcome run(Work work) throws IOException, InterruptedException;
  }

  private final String name;
  private final List<Input> inputs;
  private final List<Output> outputs;
  private final List<Value> values;
  private final List<Resource> resources;
  private final Optional<String> alwaysRuns;
  private final boolean inPlace;
  private final boolean alone;
  private final boolean reportsReads;
  private final boolean confinable;
  private final boolean fresh;
  private final Action action;

  private Task(Builder builder, Action action) {
    name = builder.name;
    inputs = List.copyOf(builder.inputs);
    outputs = List.copyOf(builder.outputs);
    values = List.copyOf(builder.values);
    resources = List.copyOf(builder.resources);
    alwaysRuns = builder.alwaysRuns;
    inPlace = builder.inPlace;
    alone = builder.alone;
    reportsReads = builder.reportsReads;
    confinable = builder.confinable;
    fresh = builder.fresh;
    this.action = action;
  }

  public static Builder named(String name) {
    return new Builder(name);
  }

  /** Starts the only task of an instance. */
  public static Builder unnamed() {
    return new Builder("");
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public List<Input> inputs() {
    return inputs;
  }

  @Override
  public List<Output> outputs() {
    return outputs;
  }

  public List<Value> values() {
    return values;
  }

  public List<Resource> resources() {
    return resources;
  }

  public Optional<String> alwaysRuns() {
    return alwaysRuns;
  }

  public boolean inPlace() {
    return inPlace;
  }

  public boolean alone() {
    return alone;
  }

  public boolean fresh() {
    return fresh;
  }

  public boolean confinable() {
    return confinable;
  }

  public boolean reportsReads() {
    return reportsReads;
  }

  public Action action() {
    return action;
  }

  /** Collects a task's declarations. */
  public static final class Builder {
    private final String name;
    private final List<Input> inputs = new ArrayList<>();
    private final List<Output> outputs = new ArrayList<>();
    private final List<Value> values = new ArrayList<>();
    private final List<Resource> resources = new ArrayList<>();
    private Optional<String> alwaysRuns = Optional.empty();
    private boolean inPlace;
    private boolean alone;
    private boolean reportsReads;
    private boolean confinable;
    private boolean fresh;

    private Builder(String name) {
      this.name = name;
    }

    public Builder reads(Input input) {
      inputs.add(input);
      return this;
    }

    public Builder reads(Collection<Input> all) {
      inputs.addAll(all);
      return this;
    }

    public Builder writes(Output output) {
      outputs.add(output);
      return this;
    }

    /** Depends on a text. {@link Key#of} makes one of any typed value. */
    public Builder dependsOn(String name, String value) {
      return dependsOn(name, new Value.Fixed(value));
    }

    /** Depends on a value that can be read only once the earlier steps have run. */
    public Builder dependsOn(String name, Value.Source source) {
      values.add(new Value(name, source));
      return this;
    }

    public Builder holds(Resource resource) {
      resources.add(resource);
      return this;
    }

    /** Makes the task never up to date. {@code pack why} gives the reason. */
    public Builder alwaysRuns(String reason) {
      alwaysRuns = Optional.of(reason);
      return this;
    }

    /** Has the action write at the outputs' own paths, as a foreign command must. */
    public Builder inPlace() {
      inPlace = true;
      return this;
    }

    /** As {@link #inPlace}, but its output folders are empty when the action starts. */
    public Builder fresh() {
      fresh = true;
      return inPlace();
    }

    /** Has {@code --sandbox} keep its processes to the files that it declares. */
    public Builder confinable() {
      confinable = true;
      return this;
    }

    /** Says that the action calls {@link Work#hasRead}, so the sandbox lets it read any source. */
    public Builder reportsReads() {
      reportsReads = true;
      return this;
    }

    /** Lets no other task run at the same time. */
    public Builder alone() {
      alone = true;
      return this;
    }

    public Task does(Action action) {
      return new Task(this, action);
    }
  }
}
