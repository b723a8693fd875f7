package pack.stages.git;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a {@link World} with a project and a library of three commits. */
@Timeout(30)
abstract class InWorld {
  World world;
  Path project;
  Path library;

  @BeforeEach
  void makeWorld(@TempDir Path temporary) throws IOException {
    world = new World(temporary);
    project = world.project;
    library = world.numbered("library", 3);
  }

  /** Declares the library as "subreps/lib", pinned to its second commit. */
  Path declare(String url, String... more) throws IOException {
    return world.declare(project, "subreps/lib", url, second(), more);
  }

  Path checkedOut(String... more) throws Exception {
    Path lib = declare("../library", more);
    world.pull().succeeds();
    return lib;
  }

  String second() throws IOException {
    return world.git(library, "rev-list", "--reverse", "main").lines().toList().get(1);
  }

  void pinTip() throws IOException {
    world.pin(project, "subreps/lib", world.head(library));
  }
}
