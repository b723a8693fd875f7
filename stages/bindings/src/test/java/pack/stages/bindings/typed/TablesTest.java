package pack.stages.bindings.typed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pack.api.Log;
import pack.api.PackException;
import pack.stages.bindings.Scraped;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.model.Types;
import pack.stages.bindings.raw.RawApi;
import pack.stages.bindings.raw.RawLayer;
import pack.stages.bindings.select.Fixers;
import pack.stages.bindings.source.JavaPackage;
import pack.yaml.YamlFile;

class TablesTest {
  private static final String TABLE =
      """
      registry: DUM
      status: dum_int
      objects: {Box: {type: dum_box}}
      queries:
        - {on: Box, call: "dumGetBoxInfo(this, query, ...)", drop: [DUM_BOX_],
           values: {"char[]": [DUM_BOX_NAME], dum_uint: [DUM_BOX_SHAPE]}}
      """;

  private static final JavaPackage RAW = new JavaPackage("p", Set.of());
  private static final RawApi API = dummy();

  private final List<String> logged = new ArrayList<>();

  private static RawApi dummy() {
    try {
      List<Registry> registries = List.of(Scraped.dummy());
      var api = new RawApi(registries, Types.of(registries), Map.of(), _ -> {});
      RawLayer.emit(api, List.of("DUM"), Map.of(), RAW);
      return api;
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  @Test
  void aFixerChangesAQuerysTypeOrAddsTheQuery() {
    String fixers = "queries: {DUM_BOX_SHAPE: size_t, DUM_BOX_WEIGHT: 'float[]', DUM_PI: int}";
    assertThat(emit(TABLE, fixers).getters())
        .containsExactly(
            new Getter("Box", "name", "String", "DUM_BOX_NAME"),
            new Getter("Box", "shape", "long", "DUM_BOX_SHAPE"),
            new Getter("Box", "weight", "float[]", "DUM_BOX_WEIGHT"));
    assertThat(logged).containsExactly("WARNING f.yaml:1: matches nothing: DUM_PI");
  }

  @Test
  void aNoBreakSpaceInALineIsASpace() {
    String line = "void fill = dumFillBox(this, w.length, float[] w)";
    assertThat(emit(withMethod(line.replace(' ', '\u00A0')), ""))
        .isEqualTo(emit(withMethod(line), ""));
  }

  @Test
  void aFixersTypeThatNothingDefinesIsAnError() {
    assertThatThrownBy(() -> emit(TABLE, "queries: {DUM_BOX_WEIGHT: flaot}"))
        .hasMessageStartingWith("f.yaml:1:")
        .hasMessageContaining("flaot");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          void open = dumOpenBox(this);                        there is no dumOpenBox
          void fill = dumFillBox(this);                        dumFillBox has 3 parameters, not 1
          void fill = dumFillBox(this, w.length, double[] w);  "double[] w" does not fit parameter 3 of dumFillBox
          void fill = dumFillBox(this, NULL, float[] w);       "NULL" does not fit parameter 2 of dumFillBox
          float count = dumCuontBoxes(int most);               "float" does not fit the result of dumCuontBoxes
          """)
  void aLineThatDoesNotFitThisRegistryIsNamedAndLeftOut(String line, String reason) {
    assertThat(emit(withMethod(line), "").files()).isNotEmpty();
    assertThat(logged).containsExactly("NOTE Not typed, since " + reason + ": t.yaml:9");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          dumShake();                                           write a method as
          void class = dumShake();                              "class" is not a Java name
          void fill = dumFillBox(this, w.length, Flaot[] w);    there is no type "Flaot"
          void fill = dumFillBox(this, v.length, float[] w);    there is no parameter "v"
          void fill = dumFillBox(self, 0, NULL);                "self" is no slot
          void watch = dumWatchBox(this, once Seer s, data);    there is no callback "Seer"
          void watch = dumWatchBox(this, once Runnable s, NULL); a callback and "data" go together
          void fill = dumFillBox(this, int w, float[] w);       the name "w" is taken
          void shake = dumShake() | void shake = dumShake();    Box has shake() already
          """)
  void aLineThatIsWrongInItselfIsAnErrorWithItsPlace(String lines, String message) {
    assertThatThrownBy(() -> emit(withMethod(lines.replace(" | ", "\n    - ")), ""))
        .isInstanceOf(PackException.class)
        .hasMessageMatching("t\\.yaml:(9|10):7: .*")
        .hasMessageContaining(message);
  }

  @Property(tries = 300, seed = "1")
  void noLineIsABugInPack(@ForAll("lines") String line) {
    try {
      assertThat(emit(withMethod("'" + line + "'"), "").files()).isNotEmpty();
    } catch (PackException e) {
      assertThat(e).hasMessageStartingWith("t.yaml:9:7: ");
    }
  }

  @Provide
  Arbitrary<String> lines() {
    Arbitrary<String> slot =
        Arbitraries.of(
            ("this,NULL,0,out,found,status,data,out.length,out.bytes,out.length n,a.length,a.bytes,"
                    + "a.length / 2,int n,float[] a,float[n] b,String a,source a,kept a,offset a,"
                    + "Box? a,List<Box> a,once Runnable a,out float x,terminated long... a,void a,")
                .split(",", -1));
    return Arbitraries.of("dumFillBox", "dumWatchBox")
        .flatMap(command ->
            Arbitraries.of("void", "int", "float", "float[]", "String", "List<Box>", "Box?")
                .flatMap(result ->
                    slot.list()
                        .ofSize(2)
                        .map(slots ->
                            result
                                + " m = "
                                + command
                                + "(this, "
                                + String.join(", ", slots)
                                + ")")));
  }

  private static String withMethod(String line) {
    return TABLE + "methods:\n  Box:\n    - " + line;
  }

  private TypedApi emit(String table, String fixers) {
    return TypedLayer.emit(
        API,
        YamlFile.parse(table, "t.yaml").bind(Tables.class),
        YamlFile.parse(fixers, "f.yaml").bind(Fixers.class).queries(),
        RAW,
        new Remarks());
  }

  private final class Remarks implements Log {
    @Override
    public void line(String text) {}

    @Override
    public void note(String text) {
      logged.add("NOTE " + text);
    }

    @Override
    public void warning(String text) {
      logged.add("WARNING " + text);
    }

    @Override
    public void error(String text) {
      logged.add("ERROR " + text);
    }

    @Override
    public void progress(String text) {}
  }
}
