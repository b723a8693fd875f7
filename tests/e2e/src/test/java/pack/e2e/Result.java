package pack.e2e;

import static org.assertj.core.api.Assertions.assertThat;

/** How a process ended and what it printed. */
public record Result(int exit, String out, String err) {
  public String all() {
    return out + err;
  }

  public Result succeeds() {
    return exits(0);
  }

  /** Asserts the exit code, and that pack did not report a bug of its own. */
  public Result exits(int expected) {
    assertThat(exit).as("exit code; the output was:%n%s", all()).isEqualTo(expected);
    assertThat(all()).doesNotContain("\tat pack.app.", "\tat pack.stages.");
    return this;
  }

  public Result prints(String... texts) {
    assertThat(all()).contains(texts);
    return this;
  }
}
