package pack.stages.opencl.run;

import java.io.IOException;
import java.util.List;
import pack.api.Command;
import pack.api.Task;
import pack.api.Work;
import pack.stages.opencl.expect.Expectation;

/** Runs one kind of test in one column. */
public interface Harness {
  Conditions conditions();

  /** Runs these tests once. Each gives at least one row. */
  List<Row> run(List<String> tests, Work work) throws IOException, InterruptedException;

  /** The processes that would run these tests, for a person to watch. */
  List<Command> commands(List<String> tests, Work work) throws IOException, InterruptedException;

  /** What a test or one of its rows should do. */
  default Expectation expectation(String name) {
    return conditions().expectation(name);
  }

  /** Declares what their results depend on, apart from the {@link Conditions}. */
  void declare(List<String> tests, Task.Builder task);

  /** These tests, with any that must run before and after them. */
  default List<String> withFixtures(List<String> tests) {
    return tests;
  }

  default List<String> labels(String test) {
    return List.of();
  }

  /** Whether a test that skips itself on a device can be taken to have gone by the driver. */
  default boolean skipsByDriver() {
    return true;
  }
}
