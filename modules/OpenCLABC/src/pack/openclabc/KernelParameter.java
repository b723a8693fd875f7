package pack.openclabc;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import pack.opencl.typed.Kernel;
import pack.opencl.typed.KernelArgAddressQualifier;

/**
 * One parameter of a kernel as its source declares it.
 *
 * @param space {@code global}, {@code constant}, {@code local}, or empty for a value
 * @param type as the driver spells it, such as {@code float4*}
 */
record KernelParameter(String kernel, int index, String name, String space, String type) {
  static List<KernelParameter> of(Kernel kernel) {
    String name = kernel.functionName();
    return IntStream.range(0, kernel.numArgs())
        .mapToObj(i ->
            new KernelParameter(
                name,
                i,
                kernel.argName(i),
                space(kernel.argAddressQualifier(i)),
                kernel.argTypeName(i).replace("unsigned ", "u").replace(" *", "*")))
        .toList();
  }

  void checkOpen(Lifetime argument) {
    if (argument.isClosed()) {
      throw new IllegalStateException(place() + " is closed");
    }
  }

  /** The start of every message about it. */
  String place() {
    return "Argument " + index + " (" + this + ") of kernel " + kernel;
  }

  /** Its declaration. */
  @Override
  public String toString() {
    return (space + " " + type + " " + name).strip();
  }

  private static String space(KernelArgAddressQualifier qualifier) {
    return Map.of(
            KernelArgAddressQualifier.GLOBAL, "global",
            KernelArgAddressQualifier.CONSTANT, "constant",
            KernelArgAddressQualifier.LOCAL, "local")
        .getOrDefault(qualifier, "");
  }
}
