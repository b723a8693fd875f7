package pack.stages.git;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.BlobBasedConfig;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.Repository;
import org.jspecify.annotations.Nullable;
import pack.api.PackException;
import pack.stages.git.repo.Git;
import pack.stages.git.repo.Id;
import pack.stages.git.repo.Location;
import pack.stages.git.repo.Repo;

/**
 * Where a submodule is fetched from. Git copies the URL from .gitmodules to the parent's own
 * configuration, where it goes stale, and where people also put a mirror. So a URL there counts
 * unless it is one that .gitmodules once gave.
 *
 * @param replaced the stale URL that this one takes the place of
 * @param declared whether it comes from .gitmodules
 */
record Origin(String url, Optional<String> replaced, boolean declared) {
  private static final String LAST_DECLARED = "packDeclaredUrl";

  static Origin of(Git git, Submodule submodule) throws IOException {
    try (Repo parent = git.read(submodule.parent())) {
      String declared = resolve(parent, submodule.url());
      Config config = parent.config();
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
  static String absolute(Git git, Path workTree, String url) throws IOException {
    try (Repo repo = git.read(workTree)) {
      return resolve(repo, url);
    }
  }

  private static String resolve(Repo parent, String url) throws IOException {
    if (!url.matches("(?s)\\.\\.?/.*")) {
      return url;
    }
    String base = base(parent).replaceFirst("/$", "");
    String joint = "/";
    String rest = url;
    for (; rest.matches("(?s)\\.\\.?/.*"); rest = rest.substring(rest.indexOf('/') + 1)) {
      if (rest.startsWith("..")) {
        // In host:project, the colon is the last thing to climb to.
        int cut = base.lastIndexOf('/') > 0 ? base.lastIndexOf('/') : base.lastIndexOf(':');
        if (cut < 1) {
          throw new PackException("the URL " + url + " climbs out of the superproject's own URL");
        }
        joint = base.substring(cut, cut + 1);
        base = base.substring(0, cut);
      }
    }
    return base + joint + rest;
  }

  /** The URL of the remote that the current branch follows, or else the repository's own folder. */
  private static String base(Repo repo) throws IOException {
    Config config = repo.config();
    String remote =
        repo.branch()
            .map(branch -> config.getString("branch", Repository.shortenRefName(branch), "remote"))
            .orElse("origin");
    return Optional.ofNullable(config.getString("remote", remote, "url"))
        .orElse(repo.location().workTree().toString())
        .replace(File.separatorChar, '/');
  }

  private static boolean wasDeclared(Repo parent, String name, String url) throws IOException {
    Optional<Id> head = parent.head();
    if (head.isEmpty()) {
      return false;
    }
    try {
      for (Id commit : parent.log(head.orElseThrow(), Gitmodules.FILE)) {
        String former = declaredAt(parent, commit, name);
        if (former != null && resolve(parent, former).equals(url)) {
          return true;
        }
      }
    } catch (IOException e) {
      // A partial clone has only those files of the past that were once checked out.
      if (!parent.isPartial()) {
        throw e;
      }
    }
    return false;
  }

  private static @Nullable String declaredAt(Repo parent, Id commit, String name)
      throws IOException {
    try {
      return new BlobBasedConfig(null, parent.file(commit, Gitmodules.FILE).orElse(new byte[0]))
          .getString(Gitmodules.SECTION, name, "url");
    } catch (ConfigInvalidException _) {
      return null;
    }
  }

  /** Names this URL as the submodule's remote, as {@code git submodule sync} does. */
  void tell(Location submodule) throws IOException {
    Git.configure(
        submodule,
        own -> {
          String remote = own.getString("remote", "origin", "url");
          if (remote == null || replaced.equals(Optional.of(remote))) {
            own.setString("remote", "origin", "url", url);
          }
          if (remote == null) {
            own.setString("remote", "origin", "fetch", "+refs/heads/*:refs/remotes/origin/*");
          }
        });
  }

  /** Notes this URL in the parent, as {@code git submodule init} does. */
  void register(Submodule submodule) throws IOException {
    String name = submodule.name();
    // Sibling submodules write to the same configuration file.
    synchronized (Origin.class) {
      Git.configure(
          Location.of(submodule.parent()),
          config -> {
            if (declared && !url.equals(config.getString(Gitmodules.SECTION, name, "url"))) {
              config.setBoolean(Gitmodules.SECTION, name, "active", true);
              config.setString(Gitmodules.SECTION, name, "url", url);
              config.setString(Gitmodules.SECTION, name, LAST_DECLARED, url);
            }
          });
    }
  }
}
