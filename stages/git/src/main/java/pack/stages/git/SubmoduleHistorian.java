package pack.stages.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import pack.api.Historian;
import pack.api.Workspace;
import pack.stages.git.repo.Commit;
import pack.stages.git.repo.Git;
import pack.stages.git.repo.Id;
import pack.stages.git.repo.Repo;
import pack.support.Plural;

/** What the summary and the reports say of the submodules. */
public final class SubmoduleHistorian implements Historian {
  private static Git git(Workspace workspace) {
    return new Git(System.getenv(), workspace.processes());
  }

  @Override
  public List<String> remarks(Workspace workspace) throws IOException {
    var remarks = new LinkedHashSet<String>();
    List<Workspace.Configured<PullSettings>> stages = workspace.instances(PullSettings.class);
    if (stages.stream().noneMatch(stage -> stage.settings().latest())) {
      for (Workspace.Configured<PullSettings> stage : stages) {
        remarks.addAll(new Inspection(stage, git(workspace)).strays());
      }
      if (remarks.isEmpty() && !stages.isEmpty()) {
        Files.deleteIfExists(workspace.folders().resolve(REMARKS_WANTED));
      }
    }
    return List.copyOf(remarks);
  }

  @Override
  public Optional<String> head(Workspace workspace, Path workTree) throws IOException {
    try (Repo repo = git(workspace).read(workTree)) {
      return repo.head().map(Id::name);
    }
  }

  @Override
  public List<Account> explain(Workspace workspace, Historian.Move move) throws IOException {
    try (Repo repo = git(workspace).read(workspace.folders().resolve(move.path()))) {
      Optional<Id> green = repo.resolve(move.from());
      if (green.isEmpty()) {
        return List.of(
            new Account("Its commits are unknown, as this clone lacks the older one", List.of()));
      }
      Id now = new Id(move.to());
      var accounts = new ArrayList<Account>();
      account(repo, green.get(), now, "").ifPresent(accounts::add);
      account(repo, now, green.get(), " left behind").ifPresent(accounts::add);
      return accounts;
    }
  }

  private static Optional<Account> account(Repo repo, Id from, Id to, String how)
      throws IOException {
    List<Commit> commits = repo.only(to, List.of(from));
    if (commits.isEmpty()) {
      return Optional.empty();
    }
    String title = Plural.count(commits.size(), "commit") + how;
    if (!new History(repo).isExact(from, to)) {
      // What is older than the other end was most likely there already, behind the boundary.
      long since = repo.commit(from).time();
      commits =
          commits.stream()
              .filter(commit -> commit.time() >= since || commit.id().equals(to))
              .toList();
      title = "Some of the commits" + how + ", as this shallow clone cannot count them";
    }
    return Optional.of(new Account(title, commits.stream().map(Commit::describe).toList()));
  }
}
