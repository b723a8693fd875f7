package pack.app.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import pack.app.plan.Node;
import pack.app.plan.Writers;

/** The jobs of a pipeline's tasks, or of a fanout's, by the numbers of their nodes. */
final class Siblings {
  private final Writers writers;
  private final List<Job> jobs = new ArrayList<>();

  /** {@code selected} is false for a node that only passes on the order of its prerequisites. */
  Siblings(
      List<Node> nodes,
      Writers writers,
      @Nullable Job parent,
      Predicate<Node> selected,
      Predicate<Node> forced) {
    this.writers = writers;
    for (Node node : nodes) {
      jobs.add(new Job(node, parent, this, selected.test(node), forced.test(node)));
    }
    for (Job job : jobs) {
      for (Node.Edge edge : job.node().edges()) {
        if (edge.feeds() && job(edge.to()).isSelected()) {
          job.feedFrom(job(edge.to()));
        }
      }
    }
  }

  Writers writers() {
    return writers;
  }

  List<Job> jobs() {
    return jobs;
  }

  Job job(Node node) {
    return jobs.get(node.number());
  }
}
