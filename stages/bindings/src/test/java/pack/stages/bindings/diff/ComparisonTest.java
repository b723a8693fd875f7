package pack.stages.bindings.diff;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pack.stages.bindings.model.Registry;
import pack.stages.bindings.scrape.RegistryFile;

class ComparisonTest {
  private static final String REGISTRY =
      """
      <registry>
        <types>
          <type category="define">typedef uint32_t <name>xy_uint</name>;</type>
          <type category="define">typedef xy_uint <name>xy_flags</name>;</type>
          <type category="define">typedef struct _xy_pen* <name>xy_pen</name>;</type>
          <type category="define">typedef struct _xy_ink* <name>xy_ink</name>;</type>
          <type category="struct" name="xy_point">
            <member>int <name>x</name></member><member>int <name>y</name></member>
          </type>
        </types>
        <enums name="all">
          <enum name="XY_RED" value="0x10" group="Colour"/>
          <enum name="XY_BLUE" value="2" group="Colour"/>
        </enums>
        <commands>
          <command>
            <proto>char* <name>xyDraw</name></proto>
            <param>xy_pen <name>pen</name></param>
            <param>xy_uint <name>w</name></param><param>xy_uint <name>h</name></param>
            <param>const char* <name>text</name></param>
            <param>float* <name>out</name></param>
          </command>
        </commands>
        <feature api="xy" name="XY_1_0" number="1.0">
          <require><command name="xyDraw"/><enum name="XY_RED"/></require>
        </feature>
        <extensions>
          <extension name="xy_blue" supported="xy|xyes">
            <require api="xy"><enum name="XY_BLUE"/></require>
          </extension>
        </extensions>
      </registry>
      """;

  @TempDir Path folder;

  private List<Registry> read(String xml) throws IOException {
    Path file = Files.writeString(folder.resolve("xy.xml"), xml);
    return List.of(RegistryFile.read(file, "xy.xml", _ -> {}));
  }

  private List<Change> after(String regex, String replacement) throws IOException {
    String edited = REGISTRY.replaceAll(regex, replacement);
    assertThat(edited).isNotEqualTo(REGISTRY);
    return Comparison.between(read(REGISTRY), read(edited));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          xy_uint <name>w     ; xy_flags <name>w   ; xyDraw  ; false ; type of w: xy_uint -> xy_flags
          xy_uint <name>w     ; unsigned <name>w   ; xyDraw  ; false ; type of w: xy_uint -> unsigned
          xy_uint <name>w     ; int <name>w        ; xyDraw  ; true  ; type of w: xy_uint -> int
          xy_uint <name>w     ; xy_uint* <name>w   ; xyDraw  ; true  ; type of w: xy_uint -> xy_uint*
          <param>xy_pen       ; <param>xy_ink      ; xyDraw  ; true  ; type of pen: xy_pen -> xy_ink
          const char          ; char               ; xyDraw  ; true  ; type of text: const char* -> char*
          float               ; const float        ; xyDraw  ; false ; type of out: float* -> const float*
          <proto>char         ; <proto>const char  ; xyDraw  ; true  ; type of result: char* -> const char*
          >pen<               ; >brush<            ; xyDraw  ; false ; name of parameter 1: pen -> brush
          <param>float.*      ; ''                 ; xyDraw  ; true  ; lost parameter: float* out
          <param>float        ; <param>int <name>n</name></param>$0 ; xyDraw ; true ; new parameter 5: int n
          >w(<.*>)h<          ; >h$1w<             ; xyDraw  ; true  ; order: pen, w, h, text, out -> pen, h, w, text, out
          <param>float        ; <param len="w">float ; xyDraw ; false ; length of out: none -> w
          0x10                ; 0x11               ; XY_RED  ; true  ; value: 16 -> 17
          0x10"               ; 0x10" type="ull"   ; XY_RED  ; true  ; type: int -> long
          <enum name="XY_BLUE" v.* ; <enum name="XY_BLUE" value="2" group="Colour" api="xy"/><enum name="XY_BLUE" value="3" api="xyes"/> ; XY_BLUE ; true ; value in xyes: 2 -> 3
          int <name>y         ; float <name>y      ; xy_point ; true ; type of y: int -> float
          >x(<.*>)y<          ; >y$1x<             ; xy_point ; true ; order: x, y -> y, x
          >y</name></member>  ; $0<member>int <name>z</name></member> ; xy_point ; true ; new member 3: int z
          typedef xy_uint     ; typedef uint32_t   ; xy_flags ; false ; definition: xy_uint -> uint32_t
          typedef xy_uint     ; typedef uint64_t   ; xy_flags ; true ; definition: xy_uint -> uint64_t
          xy\\|xyes           ; xy                 ; xy_blue ; true  ; no longer supports xyes
          <require api="xy">  ; <require>          ; xy_blue ; false ; now provides XY_BLUE
          <enum name="XY_RED"/> ; ''               ; XY_1_0  ; true  ; no longer provides XY_RED
          </feature>          ; <remove profile="core"><enum name="XY_RED"/></remove>$0 ; XY_1_0 ; true ; now removes XY_RED (core)
          "2" group="Colour"  ; "2"                ; Colour  ; false ; no longer has XY_BLUE
          """)
  void oneEditIsOneChange(String regex, String edit, String name, boolean breaking, String detail)
      throws IOException {
    assertThat(after(regex, edit))
        .containsExactly(
            new Change(
                kindOf(name),
                name,
                Change.Action.CHANGED,
                List.of(new Change.Detail(detail, breaking))));
  }

  private static Change.Kind kindOf(String name) {
    return switch (name) {
      case "xyDraw" -> Change.Kind.COMMAND;
      case "xy_point" -> Change.Kind.STRUCT;
      case "xy_flags" -> Change.Kind.TYPE;
      case "xy_blue" -> Change.Kind.EXTENSION;
      case "XY_1_0" -> Change.Kind.VERSION;
      case "Colour" -> Change.Kind.GROUP;
      default -> Change.Kind.ENUMERANT;
    };
  }

  @Test
  void spellingAndOrderAreNoChange() throws IOException {
    assertThat(after("0x10", "(1 &lt;&lt; 4)")).isEmpty();
    assertThat(after("(<enum name=\"XY_RED\" v.*)\\s*(<enum.*)", "$2$1")).isEmpty();
    assertThat(Format.TEXT.print(List.of(new Section("", after("\n", "\r\n")))))
        .isEqualTo("No changes to the API.\n");
  }

  @Test
  void aTypeThatChangedIsReportedOnce() throws IOException {
    assertThat(after("uint32_t", "uint64_t")).extracting(Change::name).containsExactly("xy_uint");
  }

  @Test
  void eachFormatSaysTheSame() throws IOException {
    List<Change> changes =
        Comparison.between(
            read(REGISTRY),
            read(REGISTRY.replace("xy_blue", "xy_`&lt;b>&#10;").replace(">pen<", ">nib<")));

    assertThat(Format.TEXT.print(List.of(new Section("", changes))))
        .isEqualTo(
            """
            Commands: 1 changed
              changed xyDraw
                        name of parameter 1: pen -> nib

            Extensions: 1 removed, 1 added
              removed xy_blue  [BREAKING]
              added   xy_`<b>\s

            1 removed, 1 changed, 1 added; 1 breaking.
            """);
    assertThat(Format.MARKDOWN.print(List.of(new Section("", changes))))
        .isEqualTo(
            """
            1 removed, 1 changed, 1 added; 1 breaking.

            ### Commands: 1 changed

            - changed `xyDraw`
              - `name of parameter 1: pen -> nib`

            ### Extensions: 1 removed, 1 added

            - **Breaking:** removed `xy_blue`
            - added `xy_'<b> `
            """);
    var json = new ObjectMapper();
    assertThat(json.readTree(Format.JSON.print(List.of(new Section("", changes)))))
        .isEqualTo(
            json.readTree(
                """
                {"version": 1, "breaking": 1, "changes": [
                  {"kind": "command", "name": "xyDraw", "action": "changed", "breaking": false,
                   "details": [{"text": "name of parameter 1: pen -> nib", "breaking": false}]},
                  {"kind": "extension", "name": "xy_blue", "action": "removed", "breaking": true,
                   "details": []},
                  {"kind": "extension", "name": "xy_`<b>\\n", "action": "added", "breaking": false,
                   "details": []}]}
                """));
  }
}
