package pack.stages.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import pack.api.Folders;
import pack.api.Historian;
import pack.api.Log;
import pack.api.Outcome;
import pack.api.PackException;
import pack.api.Work;
import pack.stages.git.remote.Network;
import pack.stages.git.repo.Failures;
import pack.stages.git.repo.Futures;
import pack.stages.git.repo.Git;

/** One run of the stage: updates all submodules side by side, and logs them in order of path. */
final class Pull {
  private final PullSettings settings;
  private final Folders folders;
  private final Git git;
  private final Work work;
  private final Log log;
  private final Set<Path> seen = ConcurrentHashMap.newKeySet();

  Pull(PullSettings settings, Folders folders, Map<String, String> environment, Work work) {
    this.settings = settings;
    this.folders = folders;
    this.work = work;
    git = new Git(environment, work.processes());
    log = work.log();
  }

  /** What one submodule has to say, and whether it is where it should be. */
  private record Account(String path, List<Consumer<Log>> lines, boolean succeeded) {}

  Outcome run() throws IOException, InterruptedException {
    var project = new Superproject(settings, folders, git);
    Gitmodules declared = project.submodules();
    declared.warnings().forEach(log::warning);
    if (declared.submodules().isEmpty()) {
      if (settings.latest()) {
        log.warning("--latest has nothing to pull: there are no git submodules here");
      } else {
        log.line("There are no git submodules here");
      }
    } else if (settings.latest()) {
      Path reminder = folders.resolve(Historian.REMARKS_WANTED);
      Files.createDirectories(reminder.getParent());
      Files.writeString(reminder, "");
    }
    var failed = new ArrayList<String>();
    for (Account account : updateAll(declared, project, project.network(log::progress))) {
      account.lines().forEach(line -> line.accept(log));
      if (!account.succeeded()) {
        failed.add(account.path());
      }
    }
    if (!failed.isEmpty()) {
      return Outcome.failure("could not update " + String.join(", ", failed));
    }
    project.requireKnown(seen, seen::contains);
    return Outcome.success();
  }

  private List<Account> updateAll(Gitmodules declared, Superproject project, Network network)
      throws IOException, InterruptedException {
    var jobs = new ArrayList<Callable<List<Account>>>();
    for (Submodule submodule : declared.submodules()) {
      jobs.add(() -> update(submodule, project, network));
    }
    var accounts = new ArrayList<Account>();
    try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
      for (Future<List<Account>> job : threads.invokeAll(jobs)) {
        accounts.addAll(Futures.await(job));
      }
    }
    return accounts;
  }

  private List<Account> update(Submodule submodule, Superproject project, Network network)
      throws InterruptedException {
    String path = submodule.shown();
    seen.add(submodule.folder());
    var lines = new ArrayList<Consumer<Log>>();
    var accounts = new ArrayList<Account>();
    if (submodule.leftAlone()) {
      lines.add(log -> log.line(path + ": left alone, as update = none asks"));
      return List.of(new Account(path, lines, true));
    }
    try {
      Mode mode = project.mode(submodule);
      Update.Done done = new Update(submodule, mode, network, work).run();
      log.progress(path + ": " + done.movement());
      lines.add(log -> log.line(path + ": " + mode.describe()));
      done.notes().forEach(note -> lines.add(log -> log.note(path + ": " + note)));
      Gitmodules nested = project.nested(submodule);
      nested.warnings().forEach(warning -> lines.add(log -> log.warning(warning)));
      accounts.addAll(updateAll(nested, project, network));
      accounts.addFirst(new Account(path, lines, true));
    } catch (PackException | IOException e) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      lines.add(log -> log.error(path + ": " + Failures.explain(e)));
      accounts.addFirst(new Account(path, lines, false));
    }
    return accounts;
  }
}
