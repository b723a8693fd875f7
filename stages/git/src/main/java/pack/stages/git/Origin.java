package pack.stages.git;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.BlobBasedConfig;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.submodule.SubmoduleWalk;
import org.eclipse.jgit.treewalk.filter.AndTreeFilter;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.jspecify.annotations.Nullable;
import pack.api.PackException;

/**
 * Where a submodule is fetched from. Git copies the URL from .gitmodules to the parent's own
 * configuration, where it goes stale, and where people also put a mirror. So a URL there counts
 * unless it is one that .gitmodules once gave.
 *
 * @param replaced the stale URL that this one takes the place of
 * @param declared whether it comes from .gitmodules
 */
record Origin(String url, Optional<String> replaced, boolean declared) {
  /** Sibling submodules write to the same configuration file. */
  private static final ReentrantLock PARENT_CONFIG = new ReentrantLock();

  private static final String LAST_DECLARED = "packDeclaredUrl";

  static Origin of(Submodule submodule) throws IOException {
    try (Repository parent = Repositories.open(submodule.parent())) {
      String declared = resolve(parent, submodule.url());
      StoredConfig config = parent.getConfig();
      String own = config.getString(Gitmodules.SECTION, submodule.name(), "url");
      if (own == null || own.equals(declared)) {
        return new Origin(declared, Optional.empty(), true);
      }
      return own.equals(config.getString(Gitmodules.SECTION, submodule.name(), LAST_DECLARED))
              || wasDeclared(parent, submodule.name(), own)
          ? new Origin(declared, Optional.of(own), true)
          : new Origin(own, Optional.empty(), false);
    }
  }

  /** Resolves a URL that starts with ./ or ../ against the remote of a repository, as git does. */
  static String absolute(Path workTree, String url) throws IOException {
    try (Repository repository = Repositories.open(workTree)) {
      return resolve(repository, url);
    }
  }

  private static String resolve(Repository parent, String url) {
    try {
      return SubmoduleWalk.getSubmoduleRemoteUrl(parent, url);
    } catch (IOException e) {
      // JGit's message has the remote's URL, with any password in it.
      throw new PackException("the URL " + url + " climbs out of the superproject's own URL");
    }
  }

  private static boolean wasDeclared(Repository parent, String name, String url)
      throws IOException {
    Optional<ObjectId> head = Repositories.head(parent);
    if (head.isEmpty()) {
      return false;
    }
    try (var walk = new RevWalk(parent)) {
      walk.setTreeFilter(
          AndTreeFilter.create(PathFilter.create(Gitmodules.FILE), TreeFilter.ANY_DIFF));
      walk.markStart(walk.parseCommit(head.orElseThrow()));
      for (RevCommit commit = walk.next(); commit != null; commit = walk.next()) {
        String former = declaredAt(parent, commit, name);
        if (former != null && resolve(parent, former).equals(url)) {
          return true;
        }
      }
    }
    return false;
  }

  private static @Nullable String declaredAt(Repository parent, RevCommit commit, String name)
      throws IOException {
    try {
      return new BlobBasedConfig(null, parent, commit, Gitmodules.FILE)
          .getString(Gitmodules.SECTION, name, "url");
    } catch (FileNotFoundException | ConfigInvalidException e) {
      return null;
    }
  }

  /** Does what {@code git submodule init} and {@code sync} do. */
  void register(Submodule submodule, Repository repository) throws IOException {
    StoredConfig own = repository.getConfig();
    String remote = own.getString("remote", "origin", "url");
    if (remote == null || replaced.equals(Optional.of(remote))) {
      own.setString("remote", "origin", "url", url);
      if (remote == null) {
        own.setString("remote", "origin", "fetch", "+refs/heads/*:refs/remotes/origin/*");
      }
      own.save();
    }
    PARENT_CONFIG.lock();
    try (Repository parent = Repositories.open(submodule.parent())) {
      StoredConfig config = parent.getConfig();
      if (declared && !url.equals(config.getString(Gitmodules.SECTION, submodule.name(), "url"))) {
        config.setBoolean(Gitmodules.SECTION, submodule.name(), "active", true);
        config.setString(Gitmodules.SECTION, submodule.name(), "url", url);
        config.setString(Gitmodules.SECTION, submodule.name(), LAST_DECLARED, url);
        config.save();
      }
    } finally {
      PARENT_CONFIG.unlock();
    }
  }
}
