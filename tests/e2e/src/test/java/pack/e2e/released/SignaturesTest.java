package pack.e2e.released;

import static org.assertj.core.api.Assertions.assertThat;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.model.JApiClass;
import japicmp.output.OutputFilter;
import japicmp.output.stdout.StdoutOutputGenerator;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.e2e.Shipped;

/** What was compiled against the released jars still links, and still compiles. */
class SignaturesTest {
  @Test
  void thePluginInterfaceKeepsItsSignatures() throws Exception {
    assertThat(breaks(List.of(Released.jar("pack-api")), List.of(Released.current("lib/pack-api"))))
        .isEmpty();
  }

  @Test
  void theModulesKeepTheirSignatures() throws Exception {
    var released = new ArrayList<Path>();
    var current = new ArrayList<Path>();
    for (String module : List.of("OpenCL", "OpenCLABC", "OpenGL", "OpenGLABC")) {
      released.add(Released.jar(module));
      current.add(Shipped.jar(module));
    }
    assertThat(breaks(released, current)).isEmpty();
  }

  @Test
  void aLostMethodAndANewAbstractOneAreBreaks(@TempDir Path folder) throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("Log.java"), "package pack.api; public interface Log { void shout(); }");
    Path broken = Files.copy(Released.jar("pack-api"), folder.resolve("broken.jar"));
    Released.tool("javac", "-d", folder, source);
    Released.tool("jar", "uf", broken, "-C", folder, "pack");
    assertThat(breaks(List.of(Released.jar("pack-api")), List.of(broken)))
        .contains("line(java.lang.String)", "shout()");
  }

  /** japicmp's account of the changes that break a binary or a source, or nothing. */
  private static String breaks(List<Path> released, List<Path> current) throws Exception {
    var comparing = new JarArchiveComparatorOptions();
    for (String library : List.of("lib/picocli", "libexec/joml", "libexec/jspecify")) {
      comparing.getClassPathEntries().add(Released.current(library).toString());
    }
    List<JApiClass> classes =
        new JarArchiveComparator(comparing).compare(archives(released), archives(current));
    assertThat(classes).hasSizeGreaterThan(40);
    Options showing = Options.newDefault();
    showing.setOutputOnlyModifications(true);
    // This drops the members that are neither public nor protected, which would count too.
    new OutputFilter(showing).filter(classes);
    classes.removeIf(type -> type.isBinaryCompatible() && type.isSourceCompatible());
    return classes.isEmpty() ? "" : new StdoutOutputGenerator(showing, classes).generate();
  }

  private static List<JApiCmpArchive> archives(List<Path> jars) {
    return jars.stream().map(jar -> new JApiCmpArchive(jar.toFile(), "0.1.0")).toList();
  }
}
