import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import pack.opencl.typed.Buffer;
import pack.opencl.typed.Kernel;

/** A driver leaves the JVM its signal handlers, with no library preloaded. */
class SignalTest extends DriverCase {
  private static int zero() {
    return DEVICE.name().length() * Integer.parseInt("0");
  }

  @Test
  void theProgramsDivisionByZeroThrows() {
    assertThrows(ArithmeticException.class, () -> assertEquals(0, 7 / zero()));
  }

  @Test
  void aKernelsDivisionByZeroEndsNothing() {
    // Following a null raises SIGSEGV, on which LLVM's handler would put back older ones.
    int[] none = zero() == 0 ? null : new int[1];
    assertThrows(NullPointerException.class, () -> assertEquals(0, none.length));
    try (Kernel divide = PROGRAM.createKernel("divide");
        Buffer data = ints(7)) {
      queue.launch(divide.setArgs(data, 0), 1);
      queue.finish();
    }
    theProgramsDivisionByZeroThrows();
  }
}
