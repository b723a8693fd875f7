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
import pack.api.Folders;
import pack.api.Historian;
import pack.api.Log;
import pack.api.Outcome;
import pack.api.PackException;
import pack.api.Work;
import pack.stages.git.repo.Failures;
import pack.stages.git.repo.Futures;
import pack.stages.git.repo.Git;
import pack.support.Folder;

/** One run of the stage: updates all submodules side by side, and logs them in order of path. */
final class Pull {
  private final Superproject project;
  private final Work work;
  private final Log log;
  private final Set<Path> seen = ConcurrentHashMap.newKeySet();
  private final List<String> failed = new ArrayList<>();

  Pull(PullSettings settings, Folders folders, Map<String, String> environment, Work work) {
    this.work = work;
    project = new Superproject(settings, folders, new Git(environment, work.processes()));
    log = work.log();
  }

  Outcome run() throws IOException, InterruptedException {
    Gitmodules declared = project.submodules();
    declared.warnings().forEach(log::warning);
    if (declared.submodules().isEmpty()) {
      if (project.settings().latest()) {
        log.warning("--latest has nothing to pull: there are no git submodules here");
      } else {
        log.line("There are no git submodules here");
      }
    } else if (project.settings().latest()) {
      Files.writeString(Folder.makeFor(project.folders().resolve(Historian.REMARKS_WANTED)), "");
    }
    updateAll(declared).forEach(Runnable::run);
    if (!failed.isEmpty()) {
      return Outcome.failure("could not update " + String.join(", ", failed));
    }
    project.requireKnown(seen, seen::contains);
    return Outcome.success();
  }

  /** Returns what there is to log, which waits so that its order is always the same. */
  private List<Runnable> updateAll(Gitmodules declared) throws IOException, InterruptedException {
    var jobs = new ArrayList<Callable<List<Runnable>>>();
    declared.submodules().forEach(submodule -> jobs.add(() -> update(submodule)));
    var lines = new ArrayList<Runnable>();
    try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
      for (Future<List<Runnable>> job : threads.invokeAll(jobs)) {
        lines.addAll(Futures.await(job));
      }
    }
    return lines;
  }

  private List<Runnable> update(Submodule submodule) throws InterruptedException {
    String path = submodule.shown();
    seen.add(submodule.folder());
    if (submodule.leftAlone()) {
      return List.of(() -> log.line(path + ": left alone, as update = none asks"));
    }
    var lines = new ArrayList<Runnable>();
    try {
      Mode mode = project.mode(submodule);
      Update.Done done = new Update(submodule, mode, project.network(log::progress), work).run();
      log.progress(path + ": " + done.movement());
      lines.add(() -> log.line(path + ": " + mode.describe()));
      done.notes().forEach(note -> lines.add(() -> log.note(path + ": " + note)));
      Gitmodules nested = project.nested(submodule);
      lines.add(() -> nested.warnings().forEach(log::warning));
      lines.addAll(updateAll(nested));
    } catch (PackException | IOException e) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      lines.add(() -> log.error(path + ": " + Failures.explain(e)));
      lines.add(() -> failed.add(path));
    }
    return lines;
  }
}
