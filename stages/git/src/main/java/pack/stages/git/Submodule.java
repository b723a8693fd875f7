package pack.stages.git;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import pack.stages.git.repo.Id;

/**
 * An entry of .gitmodules that has a gitlink.
 *
 * @param parent the work tree of the repository that declares it
 * @param shown its folder as logs show it
 * @param gitDir where git keeps its repository, unless the folder has one of its own
 * @param url as .gitmodules has it, so perhaps relative
 */
record Submodule(
    String name,
    Path parent,
    Path folder,
    String shown,
    Path gitDir,
    Id pin,
    String url,
    Optional<String> branch,
    boolean shallow,
    boolean leftAlone) {

  boolean checkedOut() {
    return Files.exists(folder.resolve(".git"));
  }
}
