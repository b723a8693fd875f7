package pack.stages.bindings.holes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pack.api.PackException;
import pack.stages.bindings.typed.Getter;
import pack.stages.bindings.typed.TypedApi;

class HolesTest {
  private static final String SOURCE =
      """
      package p;

      class Box {
        // pack:hole members Box
        String text = "// pack:hole none";
      }
      """;

  private final Holes holes =
      new Holes(
          new TypedApi(
              Map.of(),
              Map.of("Box", "List<Box> all() {\n}\n"),
              List.of("java.util.List", "raw.*"),
              List.of()),
          List.of(
              new Getter("Lid", "size", "long", "X_SIZE"),
              new Getter("Lid", "name", "String", "X_NAME")));

  @Test
  void membersAreIndentedLikeTheirHoleAndBringTheirImports() {
    assertThat(holes.unplaced()).containsExactly("Box");
    assertThat(holes.fill(SOURCE, "Box.java"))
        .isEqualTo(
            """
            package p;

            import java.util.List;
            import raw.*;

            class Box {
              List<Box> all() {
              }
              String text = "// pack:hole none";
            }
            """);
    assertThat(holes.unplaced()).isEmpty();
  }

  @Test
  void aFileKeepsItsOwnImportOfAName() {
    String source =
        SOURCE.replace("class Box", "import java.awt.List;\nimport other.*;\nclass Box");
    assertThat(holes.fill(source, "Box.java"))
        .contains("import raw.*;")
        .doesNotContain("java.util.List");
  }

  @Test
  void aByteOrderMarkAndCarriageReturnsChangeNothing() {
    assertThat(holes.fill("\uFEFF" + SOURCE.replace("\n", "\r\n"), "Box.java"))
        .isEqualTo(holes.fill(SOURCE, "Box.java"));
  }

  @Test
  void aTargetIsACallOrAMethodThatTakesAFunction() {
    assertThat(holes.fill("// pack:hole getters Lid lid() except=name", "A.java"))
        .contains("public final long size() {\n  return lid().size();")
        .doesNotContain("name");
    assertThat(holes.fill("\t//pack:hole  suppliers Lid ask only=name ", "A.java"))
        .isEqualTo(" properties.put(\"X_NAME\", () -> ask(it -> it.name()));\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          geters Lid lid();             no hole named "geters". There are: getters, members, suppliers
          '';                           no hole named ""
          members Bag;                  named "Bag". There are: Box
          getters Lip lid();            named "Lip". There are: Lid
          getters Lid;                  needs a type and an expression
          getters Lid lid() only=sise;  no getter of Lid named "sise". There are: name, size
          getters Lid lid() but=size;   no option named "but=size"
          """)
  void anUnknownNameIsAnErrorWithItsLine(String hole, String message) {
    assertThatThrownBy(() -> holes.fill("class A {\n// pack:hole " + hole + "\n}", "A.java"))
        .isInstanceOf(PackException.class)
        .hasMessageStartingWith("A.java:2: ")
        .hasMessageContaining(message);
  }
}
