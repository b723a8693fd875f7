package pack.stages.opencl.dispatch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import pack.api.Input;
import pack.api.Log;
import pack.api.Output;
import pack.api.Processes;
import pack.api.Work;
import pack.api.Workspace;

/** Lets a subcommand do a task's work outside any run. Only warnings and errors are shown. */
record Errand(Workspace workspace) implements Work, Log {
  @Override
  public Log log() {
    return this;
  }

  @Override
  public Processes processes() {
    return workspace.processes();
  }

  @Override
  public List<Path> files(Input input) throws IOException {
    return workspace.files(input);
  }

  /** The output's own place, which the caller has put in the scratch folder. */
  @Override
  public Path output(Output declared) throws IOException {
    return Files.createDirectories(workspace.folders().resolve(declared.path()));
  }

  @Override
  public Path scratch() throws IOException {
    return workspace.scratch();
  }

  @Override
  public void line(String text) {}

  @Override
  public void note(String text) {}

  @Override
  public void progress(String text) {}

  @Override
  public void warning(String text) {
    error(text);
  }

  @Override
  public void error(String text) {
    workspace.err().println(text);
    workspace.err().flush();
  }
}
