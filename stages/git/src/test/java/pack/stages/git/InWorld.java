package pack.stages.git;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a {@link World} with a project and a library of three commits. */
@Timeout(300)
abstract class InWorld {
  private static World original;
  private static String second;

  World world;
  Path project;
  Path library;

  @BeforeAll
  static void makeRepositories(@TempDir Path temporary) throws IOException {
    original = new World(temporary);
    original.init("project");
    second = original.id(original.numbered("library", 3), "main~1");
  }

  @BeforeEach
  void makeWorld(@TempDir Path temporary) throws IOException {
    world = new World(temporary);
    project = world.project;
    world.inherit(original);
    library = world.root.resolve("library");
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

  static String second() {
    return second;
  }

  void pinTip() throws IOException {
    world.pin(project, "subreps/lib", world.head(library));
  }
}
