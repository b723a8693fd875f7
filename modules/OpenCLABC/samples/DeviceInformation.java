import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import pack.openclabc.CLDevice;
import pack.openclabc.CLPlatform;

/** Prints all that the drivers say about their platforms and devices. */
public class DeviceInformation {
  // region list
  void main() {
    for (CLPlatform platform : CLPlatform.all()) {
      IO.println("Platform " + platform.name());
      print(platform.properties(), "  ");
      for (CLDevice device : platform.devices()) {
        IO.println(
            "  Device " + device.name() + ", " + device.maxComputeUnits() + " compute units");
        print(device.properties(), "    ");
      }
    }
  }

  // endregion

  static void print(Map<String, Object> properties, String indent) {
    properties.forEach((name, value) -> IO.println(indent + name + " = " + text(value)));
  }

  static String text(Object value) {
    return switch (value) {
      case long[] numbers -> Arrays.toString(numbers);
      case int[] numbers -> Arrays.toString(numbers);
      case byte[] bytes -> HexFormat.of().formatHex(bytes);
      default -> value.toString();
    };
  }
}
