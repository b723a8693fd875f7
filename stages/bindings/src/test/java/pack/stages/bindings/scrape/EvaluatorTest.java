package pack.stages.bindings.scrape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pack.stages.bindings.model.Scalar;
import pack.stages.bindings.model.Types;

class EvaluatorTest {
  private static final Map<String, String> NAMED = Map.of("A", "B + 1", "B", "2", "LOOP", "LOOP");

  private static Constant evaluate(String expression) {
    return new Evaluator(NAMED, Types.of(List.of())).evaluate(expression);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          (-127-1);                          -128;                 I32
          0xFFFFFFFF;                        4294967295;           U32
          4294967295;                        4294967295;           I64
          (0xAA << 24);                      -1442840576;          I32
          ((int64_t) 0x7FFFFFFFFFFFFFFFLL);  9223372036854775807;  I64
          ((uint16_t) -1);                   65535;                I32
          SIZE_MAX;                          -1;                   U64
          EGL_CAST(EGLint,-1);               -1;                   I32
          ((void*) 0);                       0;                    POINTER
          010;                               8;                    I32
          1 | 2 << 1 + 1;                    9;                    I32
          -1 / 2U;                           2147483647;           U32
          (A) - 1 /* two */;                 2;                    I32
          """)
  void integersHaveTheValueAndTypeThatCGivesThem(String expression, long bits, Scalar type) {
    var whole = (Constant.Whole) evaluate(expression);
    assertThat(whole.bits()).isEqualTo(bits);
    assertThat(whole.type()).isEqualTo(type);
  }

  @Test
  void realsKeepTheirPrecision() {
    assertThat(evaluate("3.141592654f")).isEqualTo(new Constant.Real(3.141592654f, true));
    assertThat(evaluate("0x1.0p-23f")).isEqualTo(new Constant.Real(0x1.0p-23, true));
    assertThat(evaluate("1e500")).isEqualTo(new Constant.Real(Double.POSITIVE_INFINITY, false));
    assertThat(evaluate("((float) 1e50)"))
        .isEqualTo(new Constant.Real(Double.POSITIVE_INFINITY, true));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          LOOP;                 refers to itself
          C;                    nothing defines C
          1 / 0;                divides by zero
          1 << 32;              shifts by 32
          0x10000000000000000;  at most 64 bits
          1 +;                  ends too soon
          1.5 | 1;              needs integers
          """)
  void whatHasNoValueIsRefusedWithTheReason(String expression, String reason) {
    assertThatThrownBy(() -> evaluate(expression))
        .isInstanceOf(Unreadable.class)
        .hasMessageContaining(reason);
  }

  @Property(seed = "1", tries = 300)
  void aNumberReadsTheSameInEveryBase(@ForAll long number) {
    for (String text :
        List.of(
            Long.toUnsignedString(number),
            "0x" + Long.toHexString(number),
            "0" + Long.toOctalString(number))) {
      assertThat(evaluate(text + "ULL")).isEqualTo(new Constant.Whole(number, Scalar.U64));
    }
  }

  @Property(seed = "2", tries = 300)
  void aPrintedDoubleReadsBack(@ForAll long bits) {
    double number = Double.longBitsToDouble(bits >>> 1);
    if (Double.isFinite(number)) {
      assertThat(evaluate(Double.toString(number))).isEqualTo(new Constant.Real(number, false));
      assertThat(evaluate(Double.toHexString(number))).isEqualTo(new Constant.Real(number, false));
    }
  }

  @Property(seed = "3", tries = 3000)
  void anyTextHasAValueOrAReason(
      @ForAll
          @StringLength(max = 9)
          @Chars({'0', '1', 'x', 'u', 'L', '.', 'e', 'A', '(', ')', '-', '~', '/', '*', '<', '"'})
          String text) {
    try {
      assertThat(evaluate(text)).isEqualTo(evaluate("(" + text + "\n)"));
    } catch (Unreadable e) {
      assertThat(e.getMessage()).isNotBlank();
    }
  }
}
