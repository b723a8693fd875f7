package pack.e2e.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pack.e2e.Machine;
import pack.e2e.Project;
import pack.e2e.Started;

/** Runs bin/pack on systems that are unlike the usual one. */
@Tag("slow")
class HostTest {
  private static final String PACK = Project.HOME + "/bin/pack";
  private static final String COPY =
      "stages: {A: {type: exec, with: {run: 'cat in > made', inputs: in, outputs: made}}}";

  @TempDir Path folder;

  /** A project whose processes have these C functions in place of the library's. */
  private Project preloading(String functions) throws Exception {
    Machine.needsProgram("cc");
    var project = new Project(folder).env("PACK_AOT", "off").write("in", "text");
    project.write(
        "shim.c", "#define _GNU_SOURCE\n#include <dlfcn.h>\n#include <errno.h>\n" + functions);
    project.run("cc", "-shared", "-fPIC", "-o", "shim.so", "shim.c").succeeds();
    return project.env("LD_PRELOAD", project.path("shim.so").toString());
  }

  @Test
  void withBusyBoxAloneItStartsThroughALinkFromAPathWithAColon() throws Exception {
    Machine.needsProgram("busybox");
    var project = new Project(folder.resolve("a:b")).pipeline(COPY).write("in", "text");
    String install =
        """
        mkdir ../tools 'x:y' && busybox --install -s ../tools
        cp -r "$0/bin" "$0/lib" x:y && ln -s ../a:b/x:y/bin/pack ../tools/pack
        """;
    project.run("sh", "-ec", install, Project.HOME.toString()).succeeds();
    project
        .env("PATH", folder.resolve("tools").toString())
        .env("XDG_CACHE_HOME", folder.resolve("cache").toString())
        .env("LANG", "xx_XX.UTF-8")
        .env("LC_ALL", "")
        .run("busybox", "sh", "../tools/pack")
        .succeeds();
    assertThat(project.read("made")).isEqualTo("text");
    assertThat(folder.resolve("cache/pack")).isDirectoryContaining("regex:.*/home-\\w.*");
    project.run("busybox", "rm", "-r", "../tools").succeeds();
  }

  @Test
  void onAFileSystemWithoutLocksASecondPackStillWaits() throws Exception {
    String fcntl =
        """
        int %1$s(int file, int command, void *argument) {
          if (command == 6 || command == 7) return errno = ENOLCK, -1;
          return ((int (*)(int, int, ...)) dlsym(RTLD_NEXT, "%1$s"))(file, command, argument);
        }
        """;
    Project project = preloading(fcntl.formatted("fcntl") + fcntl.formatted("fcntl64"));
    project.pipeline(
        "stages: {A: {type: exec, with: {inputs: in, run: 'echo >> runs; until [ -e go ]; do sleep 0.05; done'}}}");
    Started first = project.startPack();
    first.await(() -> Files.exists(project.path("runs")));
    Started second = project.startPack();
    second.await(() -> second.printed().contains(".pack/claims/"));
    project.write("go", "");
    first.finish().succeeds();
    second.finish().succeeds();
    assertThat(project.read("runs")).isEqualTo("\n");
  }

  @Test
  void anExitCodeThatIsLostIsAFailure() throws Exception {
    Project project =
        preloading(
            """
            #include <pthread.h>
            #include <signal.h>
            #include <unistd.h>
            static void *ignore(void *unused) { for (;; usleep(1000)) signal(SIGCHLD, SIG_IGN); }
            __attribute__((constructor)) static void begin(void) {
              pthread_t thread;
              if (*program_invocation_short_name == 'j') pthread_create(&thread, 0, ignore, 0);
            }
            """);
    project.pipeline("stages: {A: {type: exec, with: {run: [sleep, '1']}}}");
    project.pack().exits(1).prints("cannot tell how the process ended");
  }

  @Test
  void anIgnoredSigchldIsNotInherited() throws Exception {
    new Project(folder)
        .env("PACK_AOT", "off")
        .pipeline("stages: {A: {type: exec, with: {run: exit 3}}}")
        .run("env", "--ignore-signal=CHLD", PACK)
        .exits(1)
        .prints("exited with code 3");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void onThePortableHostATaskThatAnswersASignalWithSuccessIsNotDone(boolean stopsPack)
      throws Exception {
    String task = "trap 'touch heard; exit 0' INT; echo half > made; while :; do sleep 0.1; done";
    Project project =
        new Project(folder)
            .env("PACK_HOST", "portable")
            .write("in", "")
            .pipeline(
                "stages: {A: {type: exec, with: {run: \"%s\", inputs: in, outputs: made, cache: true}}}"
                    .formatted(task));
    Started pack = project.start(List.of("env", "--default-signal=INT", PACK));
    pack.await(() -> Files.exists(project.path("made")));

    // The terminal signals them all at once. Here pack is the slowest to notice, by far.
    for (ProcessHandle child : pack.process().children().toList()) {
      project.run("kill", "-INT", Long.toString(child.pid())).succeeds();
    }
    pack.await(() -> Files.exists(project.path("heard")));
    if (stopsPack) {
      Thread.sleep(500);
      project.run("kill", "-INT", Long.toString(pack.process().pid()));
      pack.finish().exits(130);
      assertThat(project.log()).endsWith("Packing interrupted\n");
    } else {
      pack.finish().exits(1).prints("a signal reached pack's children");
    }
    project.pack("why").prints("A: would run");
  }

  @Test
  void ctrlZStopsATaskAndItsTimeLimit() throws Exception {
    var project =
        new Project(folder)
            .pipeline(
                "stages: {A: {type: exec, timeout: 5s, with: {run: 'echo $$ > pid; until [ -e go ]; do sleep 0.05; done; sleep 0.3'}}}");
    String session =
        """
        set -m
        "$0" & job=$!
        until [ -s pid ]; do sleep 0.05; done
        kill -TSTP -- -$job
        until grep -q '^State:.T' /proc/$job/status; do sleep 0.05; done
        touch go; sleep 5.5
        grep '^State:.[TD]' /proc/$(cat pid)/status; stopped=$?
        kill -CONT -- -$job; sleep 0.1
        wait -f $job && exit $stopped
        """;
    project.run("bash", "-c", session, PACK).succeeds();
  }

  @Test
  void onTheGlibcOfRhel8ItFallsBackToThePortableHost() throws Exception {
    Path glibc = Machine.named("PACK_OLD_GLIBC", "the libraries of a glibc before 2.29");
    String jdk = System.getProperty("java.home");
    Project project =
        new Project(folder)
            .script(
                "jdk/bin/java",
                "#!/bin/sh\nexec '%1$s/ld-linux-x86-64.so.2' --library-path '%1$s:%2$s/lib' '%2$s/bin/java' \"$@\""
                    .formatted(glibc, jdk))
            .script("jdk/bin/javac", "")
            .write("jdk/release", Files.readString(Path.of(jdk, "release")))
            .env("JAVA_HOME", folder.resolve("jdk").toString())
            .env("PACK_AOT", "off");
    project.pipeline(COPY).write("in", "text").pack().succeeds();
    assertThat(project.read("made")).isEqualTo("text");
    project.pack("--sandbox").exits(2).prints("the host here is portable", "glibc 2.29");
  }

  @Test
  void onThePortableHostTheNextRunEndsWhatAKilledOneLeft() throws Exception {
    var project = new Project(folder).env("PACK_HOST", "portable");
    project.pipeline("stages: {A: {type: exec, with: {run: 'echo $$ > pid; exec sleep 600'}}}");
    Started pack = project.startPack();
    pack.await(() ->
        Stream.of("pid", ".pack/children")
            .allMatch(name -> project.path(name).toFile().length() > 0));
    pack.process().destroyForcibly().waitFor();
    List<String> alive = List.of("sh", "-c", "grep -q '^State:.[RS]' /proc/$(cat pid)/status");
    project.start(alive).finish().succeeds();
    project.pipeline(COPY).write("in", "").pack().succeeds();
    assertThat(project.start(alive).finish().exit()).isNotZero();
    project.pack("--sandbox").exits(2).prints("the host here is portable");
    project.env("PACK_HOST", "other").pack().exits(2).prints("It can be portable");
  }
}
