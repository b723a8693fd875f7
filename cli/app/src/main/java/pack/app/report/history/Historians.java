package pack.app.report.history;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import pack.api.Historian;
import pack.api.Workspace;
import pack.app.disk.Troubles;
import pack.app.report.data.Report;

/** The plugins that know about repositories, with the workspace to ask them about. */
public record Historians(Workspace workspace, List<Historian> all) {
  private static final int MOST_LINES = 500;

  /** Loads them, which is too slow for an ordinary green run. */
  public interface Loader {
    Historians load() throws IOException;
  }

  private interface Question<T> {
    List<T> put(Historian historian, Workspace workspace) throws IOException, InterruptedException;
  }

  /** Puts questions to them all. One that cannot answer costs a note, and the others are heard. */
  public record Inquiry(Loader loader, Consumer<String> notes) {
    public List<String> remarks() {
      return ask("the submodules", Historian::remarks);
    }

    Optional<String> head(Path workTree) {
      Question<String> head = (one, workspace) -> one.head(workspace, workTree).stream().toList();
      return ask(workTree.toString(), head).stream().findFirst();
    }

    public Report.Moved explain(Historian.Move move) {
      var accounts = new ArrayList<Historian.Account>();
      for (Historian.Account account :
          ask(move.path(), (one, workspace) -> one.explain(workspace, move))) {
        var lines = new ArrayList<>(account.lines());
        if (lines.size() > MOST_LINES) {
          lines.subList(MOST_LINES, lines.size()).clear();
          lines.add("and " + (account.lines().size() - MOST_LINES) + " more");
        }
        accounts.add(new Historian.Account(account.title(), lines));
      }
      return new Report.Moved(move.path(), move.from(), move.to(), accounts);
    }

    private <T> List<T> ask(String subject, Question<T> question) {
      var answers = new ArrayList<T>();
      try {
        Historians historians = loader.load();
        for (Historian historian : historians.all) {
          try {
            answers.addAll(question.put(historian, historians.workspace));
          } catch (IOException | RuntimeException | LinkageError e) {
            excuse(subject, e);
          }
        }
      } catch (InterruptedException _) {
        Thread.currentThread().interrupt();
      } catch (IOException | RuntimeException e) {
        excuse(subject, e);
      }
      return answers;
    }

    private void excuse(String subject, Throwable trouble) {
      notes.accept(
          "the report cannot say all about " + subject + ": " + Troubles.describe(trouble));
    }
  }
}
