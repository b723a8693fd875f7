package pack.stages.opencl.run;

import java.util.List;
import pack.api.Command;
import pack.api.PackException;
import pack.api.Task;
import pack.api.Work;

/** Stands for a suite that could not list its tests, and fails in their place. */
public record Unlisted(Conditions conditions, String problem) implements Harness {
  @Override
  public List<Row> run(List<String> tests, Work work) {
    Verdict verdict = Verdict.failed(problem, problem).on(Verdict.Basis.NO_START);
    return List.of(new Row(tests.getFirst(), verdict, 0));
  }

  @Override
  public List<Command> commands(List<String> tests, Work work) {
    throw new PackException(tests.getFirst() + ": " + problem);
  }

  @Override
  public void declare(List<String> tests, Task.Builder task) {
    task.alwaysRuns("its tests could not be listed");
  }
}
