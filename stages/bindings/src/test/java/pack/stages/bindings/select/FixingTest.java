package pack.stages.bindings.select;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pack.api.PackException;
import pack.stages.bindings.Scraped;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Group;
import pack.stages.bindings.model.Param;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.model.Struct;
import pack.yaml.YamlFile;

class FixingTest {
  private final List<String> warnings = new ArrayList<>();

  private Registry fix(String yaml) throws IOException {
    Fixers fixers = YamlFile.parse(yaml, "f.yaml").bind(Fixers.class);
    return Fixing.apply(List.of(Scraped.dummy()), fixers, warnings::add).getFirst();
  }

  private static List<Param> params(Registry registry, String command) {
    return registry.commands().get(Scraped.commands(registry).indexOf(command)).params();
  }

  @Test
  void removeTakesOutItemsOfEveryKind() throws IOException {
    Registry fixed = fix("remove: [dumShake, DUM_BOX_*, dum_label, dum_visitor, ErrorCode]");
    assertThat(Scraped.commands(fixed)).contains("dumMix").doesNotContain("dumShake");
    assertThat(fixed.enumerants()).noneMatch(item -> item.name().startsWith("DUM_BOX_"));
    assertThat(fixed.structs()).map(Struct::name).containsExactly("dum_point");
    assertThat(fixed.callbacks()).noneMatch(callback -> callback.name().equals("dum_visitor"));
    assertThat(fixed.groups()).map(Group::name).doesNotContain("ErrorCode");
    assertThat(warnings).isEmpty();
  }

  @Test
  void groupsAreRenamedMergedChangedAndMade() throws IOException {
    Registry fixed =
        fix(
            """
            rename: {dum_shape: Shape}
            regroup:
              Shape: {merge: dum_shape_ext, remove: DUM_SHAPE_TUBE}
              Tags: {add: DUM_TA*, bits: true}
            """);
    assertThat(fixed.groups())
        .contains(
            new Group("Shape", false, List.of("DUM_SHAPE_CUBE", "DUM_SHAPE_CONE_EXT")),
            new Group("Tags", true, List.of("DUM_TAG")))
        .noneMatch(group -> group.name().startsWith("dum_shape"));
    assertThat(warnings).isEmpty();
  }

  @Test
  void retypeChangesOnlyWhatItNames() throws IOException {
    Registry fixed =
        fix(
            """
            retype:
              dumFillBox.count: size_t
              dumFillBox.weights: {group: Weights}
            """);
    assertThat(params(fixed, "dumFillBox"))
        .endsWith(
            Param.of("count", CType.named("size_t")),
            new Param("weights", CType.parse("const float*"), "Weights", "", "count"));
  }

  @Test
  void eachFixerThatMatchesNothingIsAWarningWithItsLine() throws IOException {
    fix(
        """
        rename:
          dumGone: dumHere
        remove:
          - dumShake
          - DUM_GONE_*
        regroup:
          dum_shape:
            add: [DUM_SHAPE_BALL]
            remove: [DUM_PI]
            merge: [dum_form]
        retype:
          dumMix.gone: int
        queries:
          DUM_BOX_AGE: int
        """);
    assertThat(warnings)
        .containsExactly(
            "f.yaml:2: matches nothing: dumGone",
            "f.yaml:5: matches nothing: DUM_GONE_*",
            "f.yaml:8: matches nothing: DUM_SHAPE_BALL",
            "f.yaml:9: matches nothing: DUM_PI",
            "f.yaml:10: matches nothing: dum_form",
            "f.yaml:12: matches nothing: dumMix.gone",
            "f.yaml:14: matches nothing: DUM_BOX_AGE");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          rename: {dumMix: 2 words};          "2 words" is not a name
          retype: {dumMix.byte: sizet};       a parameter cannot be "sizet"
          retype: {dumMix.byte: int(};        "int(" is not a C type
          renames: {};                        Did you mean "rename"?
          """)
  void aFixerThatCannotBeMeantIsAnErrorWithItsPlace(String yaml, String message) {
    assertThatThrownBy(() -> fix(yaml))
        .isInstanceOf(PackException.class)
        .hasMessageStartingWith("f.yaml:1:")
        .hasMessageContaining(message);
  }
}
