package pack.stages.git;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;
import org.jspecify.annotations.Nullable;
import pack.api.PackException;

/** Has JGit find git's configuration as git does, and write none of its own. */
final class UserConfig extends SystemReader.Delegate {
  private static final SystemReader JGITS_OWN = SystemReader.getInstance();

  private final Map<String, String> environment;

  private UserConfig(Map<String, String> environment) {
    super(JGITS_OWN);
    this.environment = environment;
  }

  static synchronized void install(Map<String, String> environment) {
    if (environment.containsKey("HOME")) {
      FS.DETECTED.setUserHome(new File(environment.get("HOME")));
    }
    SystemReader.setInstance(new UserConfig(environment));
  }

  /** JGit would run git, or a login shell, to learn where this file is. */
  @Override
  public FileBasedConfig openSystemConfig(Config parent, FS fs) {
    return environment.containsKey("GIT_CONFIG_NOSYSTEM")
        ? new InMemory(parent, fs)
        : new FileBasedConfig(
            parent, new File(environment.getOrDefault("GIT_CONFIG_SYSTEM", "/etc/gitconfig")), fs);
  }

  @Override
  public FileBasedConfig openUserConfig(Config parent, FS fs) {
    String named = environment.get("GIT_CONFIG_GLOBAL");
    var config =
        new InMemory(
            named == null
                ? super.openUserConfig(parent, fs)
                : new FileBasedConfig(parent, new File(named), fs),
            fs);
    String count = environment.getOrDefault("GIT_CONFIG_COUNT", "");
    for (int i = 0; count.matches("\\d{1,6}") && i < Integer.parseInt(count); i++) {
      config.add(
          environment.getOrDefault("GIT_CONFIG_KEY_" + i, ""),
          environment.getOrDefault("GIT_CONFIG_VALUE_" + i, ""));
    }
    return config;
  }

  @Override
  public FileBasedConfig openJGitConfig(@Nullable Config parent, FS fs) {
    var config = new InMemory(parent, fs);
    // JGit serves local repositories itself. Like git, it should hand out a pin that is no tip.
    config.add("uploadpack.allowAnySHA1InWant", "true");
    return config;
  }

  private static final class InMemory extends FileBasedConfig {
    InMemory(@Nullable Config parent, FS fs) {
      super(parent, null, fs);
    }

    void add(String key, String value) {
      int first = key.indexOf('.');
      int last = key.lastIndexOf('.');
      if (first < 0) {
        throw new PackException("a GIT_CONFIG_KEY variable is unset, or is not section.name");
      }
      String section = key.substring(0, first);
      String subsection = first == last ? null : key.substring(first + 1, last);
      String name = key.substring(last + 1);
      var values = new ArrayList<String>();
      if (getNames(section, subsection).contains(name)) {
        values.addAll(List.of(getStringList(section, subsection, name)));
      }
      values.add(value);
      setStringList(section, subsection, name, values);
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
