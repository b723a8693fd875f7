package pack.e2e.upstream;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pack.e2e.Project;

/** A repository that the real git makes and judges, apart from the user's configuration. */
public record Git(Project files) {
  public static Git at(Path folder) {
    var files = new Project(folder).env("GIT_CONFIG_NOSYSTEM", "1");
    return new Git(files.env("GIT_CONFIG_GLOBAL", "/dev/null"));
  }

  public static Git init(Path folder) throws IOException, InterruptedException {
    Git git = at(folder);
    git.run("init", "-q", "-b", "main", "--template=");
    return git;
  }

  public String run(String... arguments) throws IOException, InterruptedException {
    var command =
        new ArrayList<>(List.of("git", "-c", "user.name=Test", "-c", "user.email=test@localhost"));
    command.addAll(List.of("-c", "maintenance.auto=false"));
    command.addAll(List.of(arguments));
    return files.start(command).finish().succeeds().out().strip();
  }

  public String commit(String file, String content) throws IOException, InterruptedException {
    files.write(file, content);
    run("add", "--", file);
    run("commit", "-q", "-m", "Change " + file);
    return head();
  }

  public String head() throws IOException, InterruptedException {
    return run("rev-parse", "HEAD");
  }

  /** Adds a shallow submodule that is not checked out, as a plain clone leaves one. */
  public Git declare(String path, String url, String pin) throws IOException, InterruptedException {
    String section = "submodule." + path;
    run("config", "-f", ".gitmodules", section + ".path", path);
    run("config", "-f", ".gitmodules", section + ".url", url);
    run("config", "-f", ".gitmodules", section + ".shallow", "true");
    run("update-index", "--add", "--cacheinfo", "160000," + pin + "," + path, ".gitmodules");
    run("commit", "-q", "-m", "Pin " + path);
    return at(Files.createDirectories(files.path(path)));
  }
}
