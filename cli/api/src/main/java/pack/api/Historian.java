package pack.api;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Tells the reports about the workspace's repositories. It is a service, as a {@link Stage} is. An
 * exception costs a note in the summary, and never changes how the run ends.
 */
public interface Historian {
  /** While this file of the workspace exists, every run asks for {@link #remarks}. */
  String REMARKS_WANTED = ".pack/latest";

  /** Notes for the console of any run, such as that a submodule is not at its pin. */
  default List<String> remarks(Workspace workspace) throws IOException, InterruptedException {
    return List.of();
  }

  /**
   * The commit that is checked out in a work tree. pack asks only about a repository whose {@code
   * HEAD} it cannot read by itself.
   */
  default Optional<String> head(Workspace workspace, Path workTree)
      throws IOException, InterruptedException {
    return Optional.empty();
  }

  /**
   * Says what a submodule's move changed. pack asks after a failed run, while it holds the
   * workspace's lock. Nothing in the workspace may be changed, and nothing fetched.
   */
  default List<Account> explain(Workspace workspace, Move move)
      throws IOException, InterruptedException {
    return List.of();
  }

  /**
   * A submodule that is not where it was in the last green run.
   *
   * @param path its folder, relative to the workspace's root
   * @param from the full id of its commit then
   * @param to the full id of its commit now
   */
  record Move(String path, String from, String to) {}

  /**
   * One side of a move, such as its commits.
   *
   * @param title one line that can stand alone, such as {@code 12 commits}
   * @param lines the most important first, as the console shows only a few
   */
  record Account(String title, List<String> lines) {}
}
