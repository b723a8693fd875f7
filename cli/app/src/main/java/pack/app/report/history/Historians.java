package pack.app.report.history;

import java.io.IOException;
import java.util.List;
import pack.api.Historian;
import pack.api.Workspace;

/** The plugins that know about repositories, with the workspace to ask them about. */
public record Historians(Workspace workspace, List<Historian> all) {
  /** Loads them, which is too slow for an ordinary green run. */
  public interface Loader {
    Historians load() throws IOException;
  }
}
