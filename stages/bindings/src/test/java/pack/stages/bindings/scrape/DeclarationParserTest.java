package pack.stages.bindings.scrape;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Param;
import pack.stages.bindings.model.Struct;

class DeclarationParserTest {
  private static DeclarationParser parser(String text) {
    return new DeclarationParser(text, Integer::parseInt);
  }

  @ParameterizedTest
  @CsvSource({
    "const GLchar *const*string, const GLchar**",
    "char const * string, const char*",
    "unsigned  long string, unsigned long",
    "struct _cl_event *string, _cl_event*",
    "const GLuint string[2], const GLuint*",
    "void* string [ ], void**"
  })
  void aParameterIsReadHoweverItIsSpelt(String text, String type) {
    assertThat(parser(text).parameter())
        .isEqualTo(new Declaration.Plain("string", CType.parse(type)));
  }

  @Test
  void aCallbackKeepsItsParameters() {
    assertThat(parser("void (CL_CALLBACK* notify)(const char* text, size_t)").parameter())
        .isEqualTo(
            new Declaration.Callback(
                "notify",
                CType.named("void"),
                List.of(
                    Param.of("text", CType.parse("const char*")),
                    Param.of("", CType.named("size_t")))));
  }

  @Test
  void theMembersOfAnAnonymousUnionOverlap() {
    assertThat(parser("union { int a, *b; }").member())
        .containsExactly(
            new Struct.Member("a", CType.named("int"), false),
            new Struct.Member("b", CType.parse("int*"), true));
  }

  @Provide
  Arbitrary<CType> types() {
    return Combinators.combine(
            Arbitraries.of("int", "unsigned char", "long long", "cl_mem", "_T2"),
            Arbitraries.of(true, false),
            Arbitraries.integers().between(0, 3),
            Arbitraries.of(0, 1, 64))
        .as(CType::new);
  }

  @Property(seed = "1")
  void aPrintedMemberReadsBack(@ForAll("types") CType type) {
    assertThat(CType.parse(type.toString())).isEqualTo(type);
    var member = new Struct.Member("m", type, false);
    assertThat(parser(type + " m").member()).containsExactly(member);
    assertThat(parser(type.toString().replaceFirst("(\\[.*)?$", " /* , */ m$1;")).member())
        .containsExactly(member);
  }

  @Provide
  Arbitrary<List<String>> words() {
    return Arbitraries.of("typedef struct union const int x * ( ) { } , ; void".split(" "))
        .list()
        .ofMaxSize(10);
  }

  @Property(seed = "2", tries = 3000)
  void anyWordsAreADeclarationOrHaveAReason(@ForAll("words") List<String> words) {
    try {
      parser(String.join(" ", words))
          .type()
          .filter(declared -> !declared.name().isEmpty())
          .ifPresent(declared -> assertThat(words).contains(declared.name()));
    } catch (Unreadable e) {
      assertThat(e.getMessage()).isNotBlank();
    }
  }
}
