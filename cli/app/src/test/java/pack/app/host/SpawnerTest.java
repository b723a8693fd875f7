package pack.app.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pack.api.Command.Pipe.STDERR;
import static pack.api.Command.Pipe.STDIN;
import static pack.api.Command.Pipe.STDOUT;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.api.Command;
import pack.api.Exit;
import pack.api.Processes;
import pack.app.host.linux.LinuxHost;
import pack.app.host.portable.PortableHost;

class SpawnerTest {
  private static boolean isRunning(String pid) {
    try {
      return !Files.readString(Path.of("/proc", pid, "stat")).contains(") Z ");
    } catch (IOException _) {
      return false;
    }
  }

  /** What every host promises. */
  abstract static class Promises {
    final ByteArrayOutputStream log = new ByteArrayOutputStream();
    final Roster roster = new Roster();
    @TempDir Path folder;
    private Spawner spawner;
    private int started;

    abstract Host host();

    @BeforeEach
    void begin() throws IOException {
      spawner = host().spawner("PACK_CHILD_" + UUID.randomUUID(), roster);
    }

    @AfterEach
    void end() {
      spawner.endAll();
      spawner.dismiss();
    }

    Processes.Child start(Command command) throws IOException {
      return spawner.start(command, ++started, log, Optional.empty());
    }

    Exit run(Command command) throws Exception {
      try (Processes.Child child = start(command)) {
        return child.await();
      }
    }

    Command line(String text) {
      return Command.shell(text, folder);
    }

    static String firstLine(Processes.Child child) throws IOException {
      return new BufferedReader(new InputStreamReader(child.stdout(), UTF_8)).readLine();
    }

    @Test
    void bothStreamsReachTheLogInOrderAndInputIsEmpty() throws Exception {
      assertThat(run(line("echo a; echo b >&2; cat; echo c; exit 3"))).isEqualTo(new Exit.Code(3));
      assertThat(log.toString(UTF_8)).isEqualTo("a\nb\nc\n");
    }

    @Test
    void aShellLineGetsArgumentsAndVariablesAsData() throws Exception {
      Command command =
          line("printf '[%s]' \"$@\" \"$v\" \"${HOME-none}\"")
              .withArguments(List.of("a b", ""))
              .withArguments(List.of("$(x)"))
              .withEnv(Map.of("v", "'; y"))
              .withoutEnv(Set.of("HOME"));
      assertThat(run(command).succeeded()).isTrue();
      assertThat(log.toString(UTF_8)).isEqualTo("[a b][][$(x)]['; y][none]");
    }

    @Test
    void anotherShellCanBeChosen() throws Exception {
      assertThat(run(Command.shell(List.of("sh"), "false; true", folder)).succeeded()).isTrue();
      assertThat(run(Command.shell(List.of("sh", "-ec"), "false; true", folder)).succeeded())
          .isFalse();
    }

    @Test
    void bothStreamsMayGoToOneFile() throws Exception {
      Path file = Files.writeString(folder.resolve("printed"), "old");
      run(line("echo a; echo b >&2; echo c").writingTo(file, file));
      assertThat(file).hasContent("a\nb\nc\n");
    }

    @Test
    void pipesCarryMoreThanTheyHoldInBothDirections() throws Exception {
      byte[] sent = new byte[1 << 20];
      new Random(1).nextBytes(sent);
      try (Processes.Child child =
          start(line("cat; echo done >&2").withPipes(STDIN, STDOUT, STDERR))) {
        var received = new FutureTask<>(child.stdout()::readAllBytes);
        Thread.ofPlatform().start(received);
        try (OutputStream input = child.stdin()) {
          input.write(sent);
        }
        assertThat(received.get()).isEqualTo(sent);
        assertThat(child.stderr()).hasContent("done\n");
        assertThat(child.await().succeeded()).isTrue();
      }
    }

    @Test
    void closingEndsTheTreeAndAReadThatWaits() throws Exception {
      Processes.Child child =
          start(line("env -i setsid sleep 600 & echo $!; wait").withPipes(STDOUT));
      String grandchild = firstLine(child);
      var read = new FutureTask<>(child.stdout()::readAllBytes);
      Thread.ofPlatform().start(read);
      assertThat(child.await(Duration.ofMillis(10))).isEmpty();
      child.close();
      assertThat(read.get()).isEmpty();
      assertThat(isRunning(grandchild)).isFalse();
    }

    @Test
    void aGrandchildThatHoldsTheLogOpenDoesNotHoldTheTask() throws Exception {
      assertThat(run(line("sleep 600 & echo $!")).succeeded()).isTrue();
      ProcessHandle.of(Long.parseLong(log.toString(UTF_8).strip()))
          .ifPresent(ProcessHandle::destroy);
    }

    @Test
    void whatCannotStartSaysWhy() throws Exception {
      Path script = Files.writeString(folder.resolve("broken-tool"), "#!/bin/sh\r\n");
      assertThatThrownBy(() -> run(Command.of(List.of("./broken-tool"), folder)))
          .hasMessage("cannot run \"./broken-tool\": Permission denied");
      assertThat(script.toFile().setExecutable(true)).isTrue();
      assertThatThrownBy(() -> run(Command.of(List.of("./broken-tool"), folder)))
          .hasMessageContaining("CRLF");
      assertThatThrownBy(() -> run(Command.of(List.of("broken-tool"), folder)))
          .hasMessageContaining("no such program on PATH");
      assertThatThrownBy(() -> run(line("echo \0"))).hasMessageContaining("NUL");
    }
  }

  @Nested
  class Linux extends Promises {
    @Override
    Host host() {
      return new LinuxHost();
    }

    @Test
    void aSignalIsToldFromAnExitCode() throws Exception {
      assertThat(run(line("kill -TERM $$"))).isEqualTo(new Exit.Signal(15));
      assertThat(run(line("exit 143"))).isEqualTo(new Exit.Code(143));
    }

    @Test
    void anOrphanWithNoSessionOrVariableOfOursEndsWithItsOwnTaskAlone() throws Exception {
      Command command =
          line("(env -i setsid sh -c 'echo $$; exec sleep 600' &); exec sleep 600")
              .withPipes(STDOUT);
      try (Processes.Child other = start(command)) {
        String spared = firstLine(other);
        String daemon;
        try (Processes.Child child = start(command)) {
          daemon = firstLine(child);
        }
        assertThat(isRunning(daemon)).isFalse();
        assertThat(isRunning(spared)).isTrue();
      }
    }
  }

  @Nested
  class Portable extends Promises {
    @Override
    Host host() {
      return new PortableHost();
    }

    @Test
    void theNextRunEndsWhatAKilledOneLeft() throws Exception {
      Path list = folder.resolve("children");
      roster.takeOver(list);
      try (Processes.Child child = start(line("echo $$; exec sleep 600").withPipes(STDOUT))) {
        String pid = firstLine(child);
        new Roster().takeOver(list);
        assertThat(isRunning(pid)).isFalse();
      }
    }
  }
}
