package pack.app.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import pack.api.PackException;
import pack.app.disk.FileTrees;
import pack.app.disk.Layout;
import pack.app.plan.Node;

/**
 * A task's outputs around one attempt. Most tasks write aside, and success swaps the result in. For
 * one that writes in place it is the old files that go aside, so that one which the task does not
 * write again cannot pass for new.
 */
final class Outputs {
  private record Target(String key, Path real, Path aside, boolean folder) {}

  private final List<Target> targets = new ArrayList<>();
  private final boolean inPlace;

  Outputs(Node node, boolean inPlace, Layout layout) {
    this.inPlace = inPlace;
    for (Node.Writing writing : node.writings()) {
      Path real = layout.path(writing.key());
      targets.add(
          new Target(writing.key(), real, FileTrees.aside(real), writing.output().folder()));
    }
  }

  void prepare() throws IOException {
    for (Target target : targets) {
      if (!inPlace) {
        FileTrees.delete(target.aside);
      } else if (target.folder) {
        FileTrees.makeFolder(target.real);
      } else if (Files.isRegularFile(target.real)) {
        Files.move(target.real, target.aside, StandardCopyOption.ATOMIC_MOVE);
      } else {
        FileTrees.makeFolder(requireNonNull(target.real.getParent()));
      }
    }
  }

  /**
   * Accepts what the task wrote.
   *
   * @throws PackException if an output is missing
   */
  void commit() throws IOException {
    for (Target target : targets) {
      if (!Files.exists(inPlace ? target.real : target.aside)) {
        throw new PackException("it ended well but did not write its output " + target.key);
      }
    }
    for (Target target : targets) {
      if (!inPlace) {
        FileTrees.replace(target.aside, target.real);
      } else if (Files.exists(target.aside)) {
        FileTrees.delete(target.aside);
      }
    }
  }

  /** After a failure, leaves the old outputs wherever the task has not written over them. */
  void rollBack() throws IOException {
    for (Target target : targets) {
      if (inPlace && FileTrees.exists(target.aside) && !FileTrees.exists(target.real)) {
        FileTrees.replace(target.aside, target.real);
      } else if (FileTrees.exists(target.aside)) {
        FileTrees.delete(target.aside);
      }
    }
  }
}
