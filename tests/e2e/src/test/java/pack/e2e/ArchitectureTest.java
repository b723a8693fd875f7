package pack.e2e;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md, checked on the jars that are shipped. */
class ArchitectureTest {
  private static JavaClasses shipped;

  @BeforeAll
  static void readJars() throws IOException {
    var jars = new ArrayList<URL>();
    try (var own = Files.newDirectoryStream(Project.HOME.resolve("lib"), "pack-*.jar")) {
      for (Path jar : own) {
        jars.add(jar.toUri().toURL());
      }
    }
    shipped = new ClassFileImporter().importUrls(jars);
  }

  @Test
  void theApiNeedsOnlyTheJdkPicocliAndJspecify() {
    classes()
        .that()
        .resideInAPackage("pack.api..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("pack.api..", "java..", "picocli..", "org.jspecify..")
        .check(shipped);
  }

  @Test
  void nothingButTheAppSeesTheApp() {
    noClasses()
        .that()
        .resideOutsideOfPackage("pack.app..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("pack.app..")
        .check(shipped);
  }

  @Test
  void nothingButAStageSeesAStage() {
    noClasses()
        .that()
        .resideOutsideOfPackage("pack.stages..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("pack.stages..")
        .check(shipped);
    slices().matching("pack.stages.(*)..").should().notDependOnEachOther().check(shipped);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("pack.(**)").should().beFreeOfCycles().check(shipped);
  }

  @Test
  void onlyTheHostsCallNativeCode() {
    noClasses()
        .that()
        .resideInAPackage("pack.app..")
        .and()
        .resideOutsideOfPackage("pack.app.host..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("java.lang.foreign")
        .check(shipped);
  }

  @Test
  void everyPackageIsPacksAndNullMarked() {
    assertThat(shipped.stream().map(JavaClass::getPackage).distinct())
        .isNotEmpty()
        .allMatch(
            own -> own.getName().startsWith("pack.") && own.isAnnotatedWith(NullMarked.class));
  }
}
