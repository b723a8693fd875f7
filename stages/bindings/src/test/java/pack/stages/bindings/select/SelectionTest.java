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
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.template.TemplateSettings;
import pack.yaml.YamlFile;

class SelectionTest {
  private final List<String> notes = new ArrayList<>();

  private Registry select(String yaml) throws IOException {
    var settings = YamlFile.parse("select: " + yaml, "p.yaml").bind(TemplateSettings.class);
    return Selection.apply(List.of(Scraped.dummy()), settings.select(), notes::add).getFirst();
  }

  @Test
  void byDefaultOnlyWhatIsDisabledIsLeftOutAndThatIsSaid() throws IOException {
    assertThat(Scraped.commands(select("[]"))).contains("dumShake").doesNotContain("dumBurnBoxOLD");
    assertThat(notes)
        .contains("dumBurnBoxOLD is left out: only the disabled DUM_OLD_fire names it");
  }

  @Test
  void aVersionHasNothingOfLaterOnes() throws IOException {
    assertThat(Scraped.commands(select("{api: dum, profile: core, version: 1.0}")))
        .contains("dumShake", "dumPaintBoxEXT")
        .doesNotContain("dumWatchBox");
  }

  @Test
  void aProfileLosesWhatIsRemovedUntilALaterVersionBringsItBack() throws IOException {
    assertThat(Scraped.values(select("dum:core=1.1"))).doesNotContainKey("DUM_SHAPE_TUBE");
    assertThat(Scraped.values(select("dum:compatibility=1.1"))).containsKey("DUM_SHAPE_TUBE");
    assertThat(Scraped.values(select("dum:core=2.0"))).containsKey("DUM_SHAPE_TUBE");
    assertThat(Scraped.commands(select("dum:core"))).doesNotContain("dumShake");
  }

  @Test
  void extensionsAreChosenByNameOrPrefix() throws IOException {
    assertThat(Scraped.commands(select("{api: dumlite, extensions: []}")))
        .containsExactly("dumMix");
    assertThat(Scraped.commands(select("{api: dum, extensions: [DUM_EXT_p*]}")))
        .contains("dumPaintBoxEXT")
        .doesNotContain("dumShipBoxEXT");
  }

  @Test
  void anEnumerantHasItsValueInTheChosenApi() throws IOException {
    assertThat(Scraped.values(select("dum"))).containsEntry("DUM_LIMIT", "100");
    assertThat(Scraped.values(select("dumlite"))).containsEntry("DUM_LIMIT", "10");
    assertThat(notes).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          dun;                                    no API "dun". Did you mean "dum"?
          dum:cor;                                no profile "cor". Did you mean "core"?
          dum=7;                                  no version "7". Choose from: 2.0, 1.1, 1.0.
          {api: dum, extensions: DUM_EXT_pain};   Did you mean "DUM_EXT_paint"?
          dum core;                               expected api[:profile][=version]
          """)
  void aMistypedChoiceIsAnErrorWithItsPlace(String yaml, String message) {
    assertThatThrownBy(() -> select(yaml))
        .isInstanceOf(PackException.class)
        .hasMessageStartingWith("p.yaml:1:")
        .hasMessageContaining(message);
  }
}
