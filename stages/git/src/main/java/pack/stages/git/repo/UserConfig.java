package pack.stages.git.repo;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;
import org.jspecify.annotations.Nullable;
import pack.api.PackException;

/**
 * Reads git's configuration as git does, and has JGit use that and write none of its own. JGit
 * knows one configuration for the whole program, whereas {@code includeIf} gives each repository
 * its own.
 */
final class UserConfig extends SystemReader.Delegate {
  /** That of the repository which this thread is opening. */
  private static final ThreadLocal<Config> OPENING = new ThreadLocal<>();

  static {
    SystemReader.setInstance(new UserConfig());
  }

  private UserConfig() {
    super(SystemReader.getInstance());
  }

  /** Reads files that may be absent, each of which overrides those before it, and the variables. */
  static Config read(List<Path> files, Map<String, String> environment, FS fs) throws IOException {
    Config all = new Config();
    for (Path file : files) {
      all = load(all, file, fs);
    }
    var settings = new InMemory(all);
    for (int i = 0; i < count(environment); i++) {
      String key = environment.getOrDefault("GIT_CONFIG_KEY_" + i, "");
      if (!key.contains(".")) {
        throw new PackException("a GIT_CONFIG_KEY variable is unset, or is not section.name");
      }
      settings.add(key, environment.getOrDefault("GIT_CONFIG_VALUE_" + i, ""));
    }
    return settings;
  }

  /** From what {@code git config --list -z} printed. A key with no value means true. */
  static Config parse(List<String> entries) {
    var config = new InMemory(null);
    for (String entry : entries) {
      String[] pair = entry.split("\n", 2);
      config.add(pair[0], pair.length > 1 ? pair[1] : "true");
    }
    return config;
  }

  static FileBasedConfig load(@Nullable Config base, Path file, FS fs) throws IOException {
    var config = new FileBasedConfig(base, file.toFile(), fs);
    try {
      config.load();
    } catch (ConfigInvalidException e) {
      throw new PackException(file + " is not a git configuration file. Mend it.", e);
    }
    return config;
  }

  /** How many entries the variables GIT_CONFIG_KEY_n hold. */
  static int count(Map<String, String> environment) {
    String count = environment.getOrDefault("GIT_CONFIG_COUNT", "");
    return count.matches("\\d{1,6}") ? Integer.parseInt(count) : 0;
  }

  static JGitRepo open(Location location, Config config, FS fs) throws IOException {
    OPENING.set(config);
    try {
      return new JGitRepo(
          location,
          config,
          new FileRepositoryBuilder()
              .setFS(fs)
              .setGitDir(location.gitDir().toFile())
              .setWorkTree(location.workTree().toFile())
              .setIndexFile(location.index().toFile())
              .build());
    } finally {
      OPENING.remove();
    }
  }

  @Override
  public StoredConfig getUserConfig() {
    // JGit serves local repositories itself. Like git, it should hand out a pin that is no tip.
    return new InMemory(OPENING.get()).add("uploadpack.allowAnySHA1InWant", "true");
  }

  /** JGit would run git, or a login shell, to learn where this file is. */
  @Override
  public FileBasedConfig openSystemConfig(Config parent, FS fs) {
    return new InMemory(parent);
  }

  @Override
  public FileBasedConfig openJGitConfig(@Nullable Config parent, FS fs) {
    return new InMemory(parent);
  }

  private static final class InMemory extends FileBasedConfig {
    private final Map<String, List<String>> values = new HashMap<>();

    InMemory(@Nullable Config base) {
      super(base, null, FS.DETECTED);
    }

    /** The key is {@code section.name} or {@code section.sub.name}. */
    InMemory add(String key, String value) {
      List<String> all = values.computeIfAbsent(key, _ -> new ArrayList<>());
      all.add(value);
      int first = key.indexOf('.');
      int last = key.lastIndexOf('.');
      String subsection = first == last ? null : key.substring(first + 1, last);
      setStringList(key.substring(0, first), subsection, key.substring(last + 1), all);
      return this;
    }

    /**
     * Without a resolution for the file system JGit measures one, which takes seconds and puts
     * probe files in the work tree. The coarsest is always safe: it only has files read again.
     */
    @Override
    public @Nullable String getString(String section, @Nullable String subsection, String name) {
      return section.equals("filesystem") && name.equals("timestampResolution")
          ? "2 seconds"
          : super.getString(section, subsection, name);
    }

    @Override
    public void load() {}

    @Override
    public void save() {}

    @Override
    public boolean isOutdated() {
      return false;
    }
  }
}
