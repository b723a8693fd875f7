package pack.e2e.slurm;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import pack.e2e.Machine;
import pack.e2e.Project;
import pack.e2e.Started;

/**
 * A real Slurm of one node, with the partitions "one" and "two". Its daemons are the test's own:
 * they run as the user, keep their files in one folder, and listen on free ports of loopback.
 */
final class Cluster {
  private static final String CONFIGURATION =
      """
      ClusterName=test
      SlurmctldHost=localhost(127.0.0.1)
      SlurmctldPort=%3$d
      SlurmdPort=%4$d
      CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
      SlurmUser=%2$s
      SlurmdUser=%2$s
      AuthInfo=socket=%1$s/munge.socket
      StateSaveLocation=%1$s/state
      SlurmdSpoolDir=%1$s/spool
      SlurmctldPidFile=%1$s/slurmctld.pid
      SlurmdPidFile=%1$s/slurmd.pid
      MailProg=/bin/true
      ProctrackType=proctrack/linuxproc
      TaskPlugin=task/none
      MpiDefault=none
      SelectType=select/cons_tres
      SelectTypeParameters=CR_CPU
      SchedulerParameters=sched_min_interval=0,sched_interval=1
      SlurmdParameters=config_overrides
      MessageTimeout=100
      ReturnToService=2
      NodeName=localhost NodeAddr=127.0.0.1 CPUs=16
      PartitionName=one Nodes=localhost
      PartitionName=two Nodes=localhost
      """;

  private final Project home;
  private final Deque<Started> daemons = new ArrayDeque<>();

  Cluster(Path folder) {
    home = new Project(folder);
    reachFrom(home);
  }

  /** Points the Slurm commands of a project at this cluster. */
  Project reachFrom(Project project) {
    return project.env("SLURM_CONF", home.path("slurm.conf").toString());
  }

  void start() throws Exception {
    Machine.needs(Files.exists(Path.of("/usr/sbin/slurmctld")), "slurm-wlm");
    Machine.needs(Files.exists(Path.of("/usr/sbin/munged")), "munge");
    assumeTrue(
        isNamedLoopback(), "Slurm listens where the host's name leads, which is not 127.0.0.1");
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try (var controller = new ServerSocket(0, 0, loopback);
        var node = new ServerSocket(0, 0, loopback)) {
      home.write(
          "slurm.conf",
          CONFIGURATION.formatted(
              home.path(""),
              System.getProperty("user.name"),
              controller.getLocalPort(),
              node.getLocalPort()));
    }
    Files.createDirectory(home.path("state"));
    home.run("/usr/sbin/mungekey", "--keyfile=munge.key").succeeds();
    daemon(
            "/usr/sbin/munged",
            "--foreground",
            "--force",
            "--socket=" + home.path("munge.socket"),
            "--key-file=" + home.path("munge.key"),
            "--pid-file=" + home.path("munge.pid"),
            "--seed-file=" + home.path("munge.seed"))
        .await(() -> Files.exists(home.path("munge.pid")));
    Started controller = daemon("/usr/sbin/slurmctld", "-D");
    controller.await(() -> controller.printed().contains("Running as primary"));
    daemon("/usr/sbin/slurmd", "-D", "-N", "localhost");
    await(() -> ask("sinfo", "-h", "-p", "one", "-o", "%t").equals("idle"));
  }

  private static boolean isNamedLoopback() {
    try {
      return InetAddress.getLocalHost().getHostAddress().equals("127.0.0.1");
    } catch (UnknownHostException _) {
      return false;
    }
  }

  private Started daemon(String... command) throws IOException {
    daemons.push(home.start(List.of(command)));
    return daemons.getFirst();
  }

  private String ask(String... command) throws IOException, InterruptedException {
    return home.run(command).succeeds().out().strip();
  }

  /** The state of each job that has not ended, such as PENDING. */
  List<String> jobs() throws IOException, InterruptedException {
    Thread.sleep(50);
    return ask("squeue", "-h", "-o", "%T").lines().toList();
  }

  /** A partition that is DOWN takes jobs, and starts them once it is UP. */
  void set(String partition, String state) throws IOException, InterruptedException {
    ask("scontrol", "update", "PartitionName=" + partition, "State=" + state);
  }

  void await(Callable<Boolean> condition) throws Exception {
    daemons.getFirst().await(condition);
  }

  /** Cancels what a failed test left behind. */
  void drain() throws Exception {
    ask("scancel", "--me", "--quiet");
    await(() -> jobs().isEmpty());
  }

  void stop() throws IOException, InterruptedException {
    for (Started daemon : daemons) {
      daemon.process().destroy();
      if (!daemon.process().waitFor(Duration.ofSeconds(5))) {
        daemon.process().destroyForcibly();
      }
      daemon.finish();
    }
  }
}
