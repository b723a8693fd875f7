package pack.stages.git.remote;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.jgit.transport.CredentialsProvider;
import org.eclipse.jgit.transport.RemoteSession;
import org.eclipse.jgit.transport.RemoteSession2;
import org.eclipse.jgit.transport.SshSessionFactory;
import org.eclipse.jgit.transport.URIish;
import org.eclipse.jgit.util.FS;
import org.jspecify.annotations.Nullable;
import pack.api.Command;
import pack.api.Processes;
import pack.stages.git.repo.Git;
import pack.stages.git.repo.Repo;

/**
 * Connects through the ssh program, as git does, so that the user's keys of every type, agent,
 * known hosts and ~/.ssh/config all apply.
 */
final class OpenSsh extends SshSessionFactory {
  private final Command program;
  private final Processes processes;
  private final List<Processes.Child> started = new CopyOnWriteArrayList<>();

  OpenSsh(Git git, Repo repo) {
    Path folder = repo.location().workTree();
    processes = git.processes();
    program =
        git.variable("GIT_SSH_COMMAND")
            .or(() -> Optional.ofNullable(repo.config().getString("core", null, "sshCommand")))
            // Git gives this line to sh on every system.
            .map(line -> Command.shell(List.of("sh"), line + " \"$@\"", folder))
            .orElse(Command.of(List.of(git.variable("GIT_SSH").orElse("ssh")), folder))
            .withEnv(git.environment())
            .withPipes(Command.Pipe.values());
  }

  @Override
  public String getType() {
    return "openssh";
  }

  @Override
  public RemoteSession getSession(
      URIish uri, @Nullable CredentialsProvider unused, FS fs, int timeout) {
    return new RemoteSession2() {
      @Override
      public Process exec(String command, int seconds) throws IOException {
        return exec(command, Map.of(), seconds);
      }

      @Override
      public Process exec(String command, Map<String, String> variables, int seconds)
          throws IOException {
        return start(uri, command, variables);
      }

      @Override
      public void disconnect() {
        // The attempt ends the processes, however it ends itself.
      }
    };
  }

  private Process start(URIish uri, String command, Map<String, String> variables)
      throws IOException {
    var argv = new ArrayList<>(List.of("-o", "BatchMode=yes"));
    variables.keySet().forEach(name -> argv.addAll(List.of("-o", "SendEnv=" + name)));
    if (uri.getPort() > 0) {
      argv.addAll(List.of("-p", String.valueOf(uri.getPort())));
    }
    argv.add((uri.getUser() == null ? "" : uri.getUser() + "@") + uri.getHost());
    argv.add(command);
    Processes.Child child = processes.start(program.withArguments(argv).withEnv(variables));
    started.add(child);
    return new Unhurried(child);
  }

  /** Ends the connections. */
  void stop() throws IOException {
    for (Processes.Child child : started) {
      child.close();
    }
  }
}
