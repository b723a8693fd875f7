package pack.stages.git;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import pack.api.Folders;
import pack.api.PackException;
import pack.stages.git.repo.Id;
import pack.support.Slashes;

/** What the runner has kept of the last green and the last red run. */
record LastRuns(Folders folders, Submodule submodule) {
  private static final String FILE = "logs/commits.json";
  private static final int VERSION = 1;

  /** The submodule's commit in the last run of a colour. {@code option} could name it instead. */
  String commit(String colour, String option) throws IOException {
    String path = Slashes.within(folders.root(), submodule.folder());
    String commit = run(colour).path("submodules").path(path).asText();
    if (!Id.isFull(commit)) {
      throw new PackException(
          "%s knows of no %s run with %s. Name a commit with %s."
              .formatted(FILE, colour, submodule.shown(), option));
    }
    return commit;
  }

  /** The instances that failed in the last red run, apart from those of some stages. */
  List<String> failed(Set<String> except) throws IOException {
    return run("red")
        .path("stages")
        .valueStream()
        .map(JsonNode::asText)
        .filter(label -> !except.contains(label.replaceFirst("(?s)\\[.*", "")))
        .toList();
  }

  private JsonNode run(String colour) throws IOException {
    Path file = folders.resolve(FILE);
    try {
      JsonNode all =
          Files.exists(file)
              ? new ObjectMapper().readTree(file.toFile())
              : MissingNode.getInstance();
      return all.path("version").asInt() == VERSION ? all.path(colour) : MissingNode.getInstance();
    } catch (JsonProcessingException e) {
      throw new PackException(FILE + " is damaged. Name the commits with --good and --bad.", e);
    }
  }
}
