package pack.stages.opencl.child;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class WireTest {
  @Property(seed = "3", tries = 200)
  void aMessageSurvivesAnyOutputAroundIt(
      @ForAll String before, @ForAll @Size(max = 3) List<String> fields, @ForAll String after) {
    String line = Wire.line("kind", fields.toArray(String[]::new));

    Wire.Transcript read = Wire.read(before + line + line + after);

    assertThat(read.messages())
        .containsExactly(
            new Wire.Message("kind", fields, before), new Wire.Message("kind", fields, ""));
    assertThat(read.rest()).isEqualTo(after);
  }

  @Test
  void aMessageThatWasCutShortIsNone() {
    assertThat(Wire.read(Wire.line("end").stripTrailing()).messages()).isEmpty();
  }
}
