package pack.app.host.portable;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import pack.api.Command;
import pack.api.Processes;
import pack.app.host.Foreground;
import pack.app.host.Handles;
import pack.app.host.Programs;
import pack.app.host.Roster;
import pack.app.host.Spawner;
import pack.app.sandbox.Sandbox;

/** Starts children with {@link ProcessBuilder}, and knows a descendant only by its parent. */
final class JdkSpawner implements Spawner {
  private final Roster roster;
  private final Set<ProcessHandle> running = ConcurrentHashMap.newKeySet();
  private @Nullable Bystander bystander;

  JdkSpawner(Roster roster) {
    this.roster = roster;
  }

  @Override
  public Processes.Child start(
      Command command, int number, OutputStream output, Optional<Sandbox> sandbox)
      throws IOException {
    Bystander beside = bystander();
    Optional<WindowsCommand> windows =
        PortableHost.WINDOWS ? Optional.of(WindowsCommand.of(command)) : Optional.empty();
    ProcessBuilder builder = windows.map(JdkSpawner::builder).orElseGet(() -> builder(command));
    builder
        .directory(command.dir().toFile())
        .redirectInput(redirect(command, Command.Pipe.STDIN))
        .redirectOutput(redirect(command, Command.Pipe.STDOUT))
        .redirectError(redirect(command, Command.Pipe.STDERR))
        .redirectErrorStream(Follower.isMerged(command));
    Process process;
    try {
      process = builder.start();
    } catch (IOException e) {
      windows.ifPresent(WindowsCommand::discard);
      throw Programs.cannotRun(command, reason(e, Path.of(builder.command().getFirst())));
    }
    ProcessHandle handle = process.toHandle();
    running.add(handle);
    Runnable release = Foreground.yieldTo(command);
    var child =
        Follower.of(
            command,
            process,
            output,
            command.terminal() ? Follower.Witness.NONE : beside,
            () -> {
              if (process.isAlive()) {
                Handles.endTree(handle);
              }
              running.remove(handle);
              windows.ifPresent(WindowsCommand::discard);
              release.run();
            });
    try {
      roster.add(handle);
    } catch (IOException e) {
      child.close();
      throw e;
    }
    return child;
  }

  private synchronized Bystander bystander() throws IOException {
    if (bystander == null || bystander.isGone()) {
      bystander = new Bystander();
    }
    return bystander;
  }

  /** The JDK's message ends in the system's, as in {@code error=2, No such file or directory}. */
  private static String reason(IOException e, Path program) {
    String said = String.valueOf(e.getMessage());
    return said.matches("(?s).*error[=:] ?2\\b.*") && Files.exists(program)
        ? Programs.BAD_SCRIPT
        : said.replaceFirst("(?s).*error[=:] ?\\d+,? \\(?", "").replaceFirst("\\)?\\s*$", "");
  }

  private static ProcessBuilder builder(Command command) {
    var argv = new ArrayList<>(command.argv());
    argv.set(0, Programs.require(command).toString());
    var builder = new ProcessBuilder(argv);
    builder.environment().keySet().removeAll(command.unset());
    builder.environment().putAll(command.env());
    return builder;
  }

  /** The JDK passes on a word as it is if it needs no quotes or has them. */
  private static ProcessBuilder builder(WindowsCommand command) {
    var argv = new ArrayList<>(List.of(command.program().toString()));
    argv.addAll(command.words());
    var builder = new ProcessBuilder(argv);
    builder.environment().clear();
    // cmd keeps the folder of each drive under a name that the JDK will not set.
    command
        .env()
        .forEach((name, value) -> {
          if (!name.startsWith("=")) {
            builder.environment().put(name, value);
          }
        });
    return builder;
  }

  private static Redirect redirect(Command command, Command.Pipe stream) throws IOException {
    Optional<Path> file = Follower.file(command, stream);
    if (file.isPresent()) {
      // Both streams may go to one file.
      return Redirect.appendTo(Files.write(file.get(), new byte[0]).toFile());
    }
    return Follower.isInherited(command, stream) ? Redirect.INHERIT : Redirect.PIPE;
  }

  @Override
  public void endAll() {
    running.forEach(Handles::endTree);
  }

  @Override
  public synchronized void dismiss() {
    endAll();
    if (bystander != null) {
      bystander.dismiss();
    }
  }
}
