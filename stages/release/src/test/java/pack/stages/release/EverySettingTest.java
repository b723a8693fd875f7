package pack.stages.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.stages.bindings.descriptions.DescriptionsStage;
import pack.stages.bindings.scrape.ScrapeSettings;
import pack.stages.bindings.template.TemplateSettings;
import pack.stages.java.JavacSettings;
import pack.stages.release.bundle.ReleaseSettings;
import pack.stages.release.site.SiteSettings;
import pack.support.Checksum;
import pack.testkit.Project;

/** Each setting of the types that make and publish bindings is part of its tasks' keys. */
class EverySettingTest {
  /** A stage named after its type, and a second value for each of the type's settings. */
  record Type(
      String name, Class<? extends Record> settings, Map<String, String> first, String others) {
    Map<String, String> second() {
      return others
          .lines()
          .map(line -> line.split(": ", 2))
          .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }
  }

  private static final List<Type> TYPES =
      List.of(
          new Type(
              "khronos-xml",
              ScrapeSettings.class,
              Map.of("registries", "a.xml"),
              """
              registries: [a.xml, a.xml]
              baseline: {use: a.xml, whenEmpty: nowhere}
              """),
          new Type("template", TemplateSettings.class, Map.of(), "select: toy"),
          new Type(
              "descriptions",
              DescriptionsStage.Settings.class,
              Map.of(),
              """
              specification: nowhere
              refpages: nowhere
              """),
          new Type(
              "javac",
              JavacSettings.class,
              Map.of("sources", "src"),
              """
              sources: out/src/A
              jar: a.jar
              classpath: none/*.jar
              release: 21
              moduleName: other
              mainClass: p.A
              options: -parameters
              """),
          new Type(
              "site",
              SiteSettings.class,
              Map.of("modules", "A"),
              """
              modules: [B, A]
              title: Other
              """),
          new Type(
              "release",
              ReleaseSettings.class,
              Map.of("modules", "A"),
              """
              modules: a
              version: "2"
              previous: nowhere
              name: other
              group: other
              license: MIT
              description: Other
              url: https://example.org/
              developers: Team
              scm: https://example.org/
              testedBy: opencl-test
              upstream: nowhere
              coordinates: {a.jar: "a:a:1"}
              """));

  private static Project project;

  private static String pipeline(Type changed, Map<String, String> change) {
    var yaml = new StringBuilder("modules: {A: {}, B: {}}\nstages:\n");
    yaml.append(
        "  opencl-test: {type: opencl-test, default: false, each: [A], with: {programs: t}}\n");
    for (Type type : TYPES) {
      var settings = new TreeMap<>(type.first());
      settings.putAll(type.equals(changed) ? change : Map.of());
      yaml.append("  %s:\n    type: %1$s\n".formatted(type.name()));
      yaml.append(settings.containsKey("modules") ? "" : "    each: [A]\n");
      yaml.append(settings.isEmpty() ? "" : "    with:\n");
      settings.forEach((name, value) -> yaml.append("      " + name + ": " + value + "\n"));
    }
    return yaml.toString();
  }

  @BeforeAll
  static void build(@TempDir Path folder) throws IOException {
    project =
        new Project(folder)
            .pipeline(pipeline(TYPES.getFirst(), Map.of()))
            .write(
                "a.xml",
                "<registry><commands><command><proto>int <name>toyRun</name></proto></command></commands></registry>")
            .write("src/p/A.java", "package p; public interface A {}")
            .write("out/src/B/q/B.java", "package q; public interface B {}");
    project.pack("--stages", "javac").succeeds();
    project.write(
        "out/test/opencl-test[A]/verdict.json",
        "{\"version\": 1, \"passed\": true, \"jars\": {\"out/lib/A.jar\": \"%s\"}, \"tests\": 1}"
            .formatted(Checksum.SHA256.of(project.path("out/lib/A.jar"))));
    project
        .pack("--only", "--stages", TYPES.stream().map(Type::name).collect(Collectors.joining("+")))
        .succeeds();
  }

  @Test
  void anotherValueMakesATaskStale() throws IOException {
    for (Type type : TYPES) {
      assertThat(type.settings().getRecordComponents())
          .extracting(RecordComponent::getName)
          .containsExactlyInAnyOrderElementsOf(type.second().keySet());
      assertThat(dryRun(type, Map.of())).as(type.name()).doesNotContain("would run");
      for (var setting : type.second().entrySet()) {
        assertThat(dryRun(type, Map.ofEntries(setting))).as("%s", setting).contains("would run");
      }
    }
  }

  private static String dryRun(Type type, Map<String, String> change) throws IOException {
    return project
        .pipeline(pipeline(type, change))
        .pack("-n", "--only", "--stages", type.name())
        .succeeds()
        .out();
  }
}
