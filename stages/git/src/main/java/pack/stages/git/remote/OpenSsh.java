package pack.stages.git.remote;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.transport.CredentialsProvider;
import org.eclipse.jgit.transport.RemoteSession;
import org.eclipse.jgit.transport.RemoteSession2;
import org.eclipse.jgit.transport.SshSessionFactory;
import org.eclipse.jgit.transport.URIish;
import org.eclipse.jgit.util.FS;
import org.jspecify.annotations.Nullable;
import pack.api.Command;

/**
 * Connects through the ssh program, as git does, so that the user's keys of every type, agent,
 * known hosts and ~/.ssh/config all apply.
 */
final class OpenSsh extends SshSessionFactory {
  private final Network network;
  private final List<String> program;
  private final List<Process> started = new CopyOnWriteArrayList<>();

  OpenSsh(Network network, Config config) {
    this.network = network;
    String command =
        network
            .variable("GIT_SSH_COMMAND")
            .or(() -> Optional.ofNullable(config.getString("core", null, "sshCommand")))
            .orElse("\"${GIT_SSH:-ssh}\"");
    program =
        Stream.concat(
                Command.shell(command + " \"$@\"", Path.of("")).argv().stream(), Stream.of("ssh"))
            .toList();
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
        stop();
      }
    };
  }

  private Process start(URIish uri, String command, Map<String, String> variables)
      throws IOException {
    var argv = new ArrayList<>(program);
    argv.addAll(List.of("-o", "BatchMode=yes"));
    variables.keySet().forEach(name -> argv.addAll(List.of("-o", "SendEnv=" + name)));
    if (uri.getPort() > 0) {
      argv.addAll(List.of("-p", String.valueOf(uri.getPort())));
    }
    argv.add((uri.getUser() == null ? "" : uri.getUser() + "@") + uri.getHost());
    argv.add(command);
    var builder = new ProcessBuilder(argv);
    builder.environment().putAll(network.environment());
    builder.environment().putAll(variables);
    Process process = builder.start();
    started.add(process);
    return new Unhurried(process);
  }

  /** Ends the connections. No interrupt reaches a thread that reads from a pipe. */
  void stop() {
    started.forEach(OpenSsh::kill);
  }

  static void kill(Process process) {
    List<ProcessHandle> below = process.descendants().toList();
    process.toHandle().destroyForcibly();
    below.forEach(ProcessHandle::destroyForcibly);
  }
}
