package pack.stages.release.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class SamplesTest {
  private static final String SOURCE =
      """
      class A {
        // region outer
        void f() {
          // region inner
          one();
          // endregion
          between();
          // region inner

          two();
          // endregion
        }
        // endregion
      }
      """;

  private static String cut(String text, String region) {
    return Samples.cut(text, Optional.of(region), "A.java");
  }

  @Test
  void aRegionLosesItsIndentAndTheMarkersWithin() {
    assertThat(cut(SOURCE, "outer"))
        .isEqualTo("void f() {\n  one();\n  between();\n\n  two();\n}\n");
  }

  @Test
  void regionsOfOneNameAreJoined() {
    assertThat(cut(SOURCE, "inner")).isEqualTo("one();\n\ntwo();\n");
  }

  @Test
  void aWholeFileShowsNoMarker() {
    assertThat(Samples.cut(SOURCE, Optional.empty(), "A.java"))
        .startsWith("class A {\n  void f() {\n")
        .doesNotContain("region");
  }

  @Test
  void faultyRegionsAreNamed() {
    assertThatThrownBy(() -> cut(SOURCE, "iner"))
        .hasMessage("A.java has no region \"iner\". Did you mean \"inner\"?");
    assertThatThrownBy(() -> cut("// region a\nx", "a")).hasMessageContaining("has no endregion");
    assertThatThrownBy(() -> cut("// endregion", "a")).hasMessageContaining("with no region");
  }

  @Test
  void aPathWithSpacesGoesInQuotes() {
    assertThat(Fence.parse("java include=\"../a b/C.java\" region=x"))
        .isEqualTo(new Fence("java", Optional.of("../a b/C.java"), Optional.of("x")));
    assertThatThrownBy(() -> Fence.parse("java include=../a b/C.java"))
        .hasMessageContaining("in quotes");
    assertThatThrownBy(() -> Fence.parse("java inclde=C.java"))
        .hasMessageContaining("Did you mean \"include\"?");
  }
}
