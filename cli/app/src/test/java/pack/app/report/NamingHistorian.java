package pack.app.report;

import java.util.List;
import pack.api.Historian;
import pack.api.PackException;
import pack.api.Workspace;

/** A historian for tests, which repeats what it is asked, and cannot explain {@code obscure}. */
public final class NamingHistorian implements Historian {
  @Override
  public List<Account> explain(Workspace workspace, Move move) {
    if (move.path().equals("obscure")) {
      throw new PackException("its commits are gone");
    }
    return List.of(new Account("<b> of " + move.path(), List.of("from " + move.from())));
  }
}
