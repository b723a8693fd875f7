package pack.stages.git.repo;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.FileUtils;
import pack.api.PackException;
import pack.api.Processes;

/** Opens repositories: with JGit, or with the git program if they have a {@link Feature}. */
public final class Git {
  private final Map<String, String> environment;
  private final Processes processes;
  private final Optional<Path> installed;
  private final FS fs = FS.DETECTED.newInstance();

  public Git(Map<String, String> environment, Processes processes) {
    this.environment = environment;
    this.processes = processes;
    installed =
        variable("PATH", "Path").stream()
            .flatMap(path -> Stream.of(path.split(File.pathSeparator)))
            .flatMap(folder -> Stream.of(new File(folder, "git"), new File(folder, "git.exe")))
            .filter(file -> file.isFile() && file.canExecute())
            .map(File::toPath)
            .findFirst();
    variable("HOME").ifPresent(home -> fs.setUserHome(new File(home)));
  }

  /** The first of these variables that is set and not empty. */
  public Optional<String> variable(String... names) {
    return Stream.of(names)
        .map(name -> environment.getOrDefault(name, ""))
        .filter(value -> !value.isEmpty())
        .findFirst();
  }

  public Map<String, String> environment() {
    return environment;
  }

  public Processes processes() {
    return processes;
  }

  public Path home() {
    return fs.userHome().toPath();
  }

  /** The git program, if one is installed. */
  public Optional<Program> program(Location location) {
    return installed.map(_ -> Program.on(location, processes, environment));
  }

  /** Opens a repository for its index, refs and commits, which JGit can read in more of them. */
  public Repo read(Path workTree) throws IOException {
    return open(Location.of(workTree), Feature.Need.TO_READ);
  }

  public Repo open(Path workTree) throws IOException {
    return open(Location.of(workTree));
  }

  public Repo open(Location location) throws IOException {
    return open(location, Feature.Need.IF_POSSIBLE);
  }

  private Repo open(Location location, Feature.Need least) throws IOException {
    try {
      Config config = files(location);
      Optional<Feature> feature = Feature.gravest(location, config, least);
      if (feature.isEmpty() && !hasConditions(config)) {
        return UserConfig.open(location, config, fs);
      }
      Optional<Program> program = program(location);
      String obstacle = "there is none on the PATH";
      if (program.isPresent()) {
        // With --local, a git that is too old for the repository says so.
        Program.Result known = program.get().run("config --local --list");
        if (known.exit().succeeded()) {
          config = UserConfig.parse(program.get().require("config --list -z").records());
          return feature.isPresent()
              ? new ProgramRepo(program.get(), config)
              : UserConfig.open(location, config, fs);
        }
        obstacle = installed.orElseThrow() + " cannot read it: " + known.complaint();
      }
      if (feature.isPresent() && feature.get().need != Feature.Need.IF_POSSIBLE) {
        throw lacking(location, feature.get(), obstacle);
      }
      return UserConfig.open(location, config, fs);
    } catch (IllegalArgumentException e) {
      throw new PackException(String.valueOf(e.getMessage()), e);
    }
  }

  private static PackException lacking(Location location, Feature feature, String obstacle) {
    return new PackException(
        "the repository %s %s. For that pack needs the git program, and %s. Install a recent git, or %s."
            .formatted(location.gitDir(), feature.description, obstacle, feature.otherwise));
  }

  private static boolean hasConditions(Config config) {
    return config.getSections().contains("includeIf");
  }

  /** Whether some of a repository's configuration is unread, for want of the git program. */
  public boolean ignoresConditions(Repo repo) {
    return installed.isEmpty() && hasConditions(repo.config());
  }

  private Config files(Location location) throws IOException {
    var files = new ArrayList<Path>();
    if (variable("GIT_CONFIG_NOSYSTEM").isEmpty()) {
      files.add(variable("GIT_CONFIG_SYSTEM").map(Path::of).orElseGet(this::systemFile));
    }
    Path xdg = variable("XDG_CONFIG_HOME").map(Path::of).orElse(home().resolve(".config"));
    files.addAll(
        variable("GIT_CONFIG_GLOBAL")
            .map(named -> List.of(Path.of(named)))
            .orElse(List.of(xdg.resolve("git/config"), home().resolve(".gitconfig"))));
    files.add(location.config());
    return UserConfig.read(files, environment, fs);
  }

  /** A git that was installed into a folder of its own, as on Windows, keeps the file there. */
  private Path systemFile() {
    return installed
        .map(git -> git.resolveSibling("../etc/gitconfig").normalize())
        .filter(Files::exists)
        .orElse(Path.of("/etc/gitconfig"));
  }

  /** Makes an empty repository that can hold a commit. */
  public void create(Location location, Id commit) throws IOException {
    if (commit.isSha256()) {
      Files.createDirectories(location.gitDir());
      program(location)
          .orElseThrow(() -> lacking(location, Feature.SHA256, "there is none on the PATH"))
          .require("init -q --object-format=sha256 --template=");
    } else {
      try (JGitRepo repo = UserConfig.open(location, files(location), fs)) {
        repo.repository().create();
      }
    }
  }

  /** Changes a repository's own configuration file, which is the same text in every format. */
  public static void configure(Location location, Consumer<Config> change) throws IOException {
    FileBasedConfig config = UserConfig.load(null, location.config(), FS.DETECTED);
    String before = config.toText();
    change.accept(config);
    if (!config.toText().equals(before)) {
      try (var _ = Claim.take(location, List.of(location.config()))) {
        config.save();
      }
    }
  }

  /** Removes a folder that pack made. Links in it are not followed. */
  public static void discard(Path folder) throws IOException {
    FileUtils.delete(folder.toFile(), FileUtils.RECURSIVE | FileUtils.SKIP_MISSING);
  }
}
