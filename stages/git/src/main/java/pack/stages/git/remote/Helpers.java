package pack.stages.git.remote;

import java.io.IOException;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.transport.URIish;
import pack.stages.git.repo.Program;
import pack.stages.git.repo.Repo;

/** Git's credential helpers, asked through {@code git credential} once in an attempt. */
final class Helpers {
  private final boolean configured;
  private final Optional<Program> git;
  private boolean asked;
  private String excuse = "";

  /** The last answer, until the helpers have been told what became of it. */
  private Optional<String> pending = Optional.empty();

  Helpers(Repo repo, Network network) {
    Config config = repo.config();
    configured =
        Stream.concat(Stream.of((String) null), config.getSubsections("credential").stream())
            .anyMatch(url -> config.getStringList("credential", url, "helper").length > 0);
    git = network.git().program(repo.location()).map(found -> found.online(network.timeout()));
  }

  synchronized Optional<Credentials.Found> fill(URIish asking, Optional<String> user) {
    if (!configured || asked) {
      return Optional.empty();
    }
    asked = true;
    if (git.isEmpty()) {
      excuse = ". Git's credential helpers need the git program, and there is none on the PATH";
      return Optional.empty();
    }
    pending = tell("fill", "url=" + asking.setUser(user.orElse(null)).toASCIIString() + "\n\n");
    return pending.map(answer ->
        new Credentials.Found(
            new Address.Login(field(answer, "username="), field(answer, "password=")),
            "git's credential helper"));
  }

  /** Lets the helpers keep a login that worked, and forget one that did not, as git does. */
  synchronized void report(boolean accepted) {
    pending.ifPresent(answer -> tell(accepted ? "approve" : "reject", answer));
    pending = Optional.empty();
  }

  /** A sentence, with a full stop before it, if the helpers could not be asked. */
  synchronized String excuse() {
    return excuse;
  }

  private Optional<String> tell(String action, String description) {
    try {
      Program.Result result = git.orElseThrow().feed(description, "credential", action);
      return result.exit().succeeded() ? Optional.of(result.text()) : Optional.empty();
    } catch (IOException e) {
      excuse = ". Git's credential helpers failed: " + e.getMessage();
      return Optional.empty();
    }
  }

  private static String field(String answer, String prefix) {
    return answer
        .lines()
        .filter(line -> line.startsWith(prefix))
        .map(line -> line.substring(prefix.length()))
        .findFirst()
        .orElse("");
  }
}
