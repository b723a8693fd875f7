package pack.e2e.install;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import pack.e2e.Project;

/** A git repository with the files of the checkout under test, committed or not. */
final class Checkout {
  private Checkout() {}

  /** Makes the repository, and clones it by its URL, without submodules. */
  static Project cloneInto(Path folder) throws IOException, InterruptedException {
    var origin = new Project(folder.resolve("origin"));
    assumeTrue(Files.exists(Project.CHECKOUT.resolve(".git")), "this is not a git checkout");
    origin
        .run(
            "sh",
            "-ec",
            """
            git init -q
            git -C "$0" ls-files -s | grep ^160000 | git update-index --index-info
            git ls-files -z | xargs -0 mkdir -p
            git -C "$0" ls-files -zco --exclude-standard |
              tar -C "$0" --null --no-recursion --ignore-failed-read -T - -cf - | tar -xf -
            git add -A
            git -c user.name=test -c user.email=test@example.invalid commit -qm all
            """,
            Project.CHECKOUT.toString())
        .succeeds();
    Path clone = folder.resolve("my [клон] #1");
    origin
        .run("git", "clone", "-q", origin.path("").toUri().toString(), clone.toString())
        .succeeds();
    return new Project(clone);
  }
}
