package pack.stages.opencl.platform;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import pack.api.Work;

/** The machines of one run. Instances that look for platforms in the same way share the probes. */
public final class Surveys {
  /** Each launcher may wait in a queue of its own, so each machine has its own lock. */
  private static final class Machine {
    final ReentrantLock lock = new ReentrantLock();
    final Map<String, Probed> probed = new HashMap<>();
    @Nullable Survey early;
    @Nullable Survey survey;
  }

  private record Setting(Discovery discovery, Map<String, String> env) {}

  private final Map<Discovery, Machine> machines = new ConcurrentHashMap<>();
  private final Map<Setting, String> graphics = new ConcurrentHashMap<>();

  /** Probes this machine ahead of time. One behind a launcher waits for its turn. */
  public void prepare(Discovery discovery, Work work) throws IOException, InterruptedException {
    Machine machine = lock(discovery);
    try {
      if (discovery.isHere() && machine.early == null && machine.survey == null) {
        machine.early = probe(discovery, machine, work);
      }
    } finally {
      machine.lock.unlock();
    }
  }

  /** The platforms as they are now. An earlier stage may have built, mended or broken a driver. */
  public Survey survey(Discovery discovery, Work work) throws IOException, InterruptedException {
    boolean changed = work.followsTasks();
    Machine machine = lock(discovery);
    try {
      if (machine.survey == null && !changed) {
        machine.survey = machine.early;
      }
      if (machine.survey == null) {
        machine.probed.values().removeIf(probed -> !probed.stillHolds());
        machine.survey = probe(discovery, machine, work);
      }
      return machine.survey;
    } finally {
      machine.lock.unlock();
    }
  }

  /** Text that changes when the OpenGL driver does, for tests that are given these variables. */
  public String graphics(Discovery discovery, Map<String, String> env, Work work)
      throws IOException, InterruptedException {
    var key = new Setting(discovery, env);
    String known = graphics.get(key);
    if (known == null || work.followsTasks()) {
      known = discovery.graphics(env, work.processes(), work.scratch());
      graphics.put(key, known);
    }
    return known;
  }

  private Machine lock(Discovery discovery) throws InterruptedException {
    Machine machine = machines.computeIfAbsent(discovery, _ -> new Machine());
    machine.lock.lockInterruptibly();
    return machine;
  }

  private static Survey probe(Discovery discovery, Machine machine, Work work)
      throws IOException, InterruptedException {
    return discovery.survey(Discovery.ESSENTIALS, work.processes(), work.scratch(), machine.probed);
  }
}
