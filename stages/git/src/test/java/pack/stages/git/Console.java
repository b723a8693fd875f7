package pack.stages.git;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pack.api.Folders;
import pack.api.Instance;
import pack.api.Processes;
import pack.api.Workspace;

/** What a subcommand sees of a pipeline with one git-submodules stage. */
record Console(
    Path project,
    PullSettings settings,
    Processes processes,
    StringWriter printed,
    StringWriter said)
    implements Workspace {
  @Override
  public Folders folders() {
    return new Folders(project, project);
  }

  @Override
  public Path argument(String path) {
    return project.resolve(path);
  }

  @Override
  public PrintWriter out() {
    return new PrintWriter(printed);
  }

  @Override
  public PrintWriter err() {
    return new PrintWriter(said);
  }

  @Override
  public Path scratch() {
    throw new UnsupportedOperationException();
  }

  @Override
  public void lock() {}

  @Override
  public <S extends Record> List<Configured<S>> instances(Class<S> type) {
    Map<String, String> vars = Map.of("subreps", "subreps");
    return List.of(
        new Configured<>(
            type.cast(settings),
            new Instance("Pull", "", Optional.empty(), List.of(), vars, folders())));
  }
}
