import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.function.Executable;
import pack.opencl.typed.CommandQueue;
import pack.opencl.typed.Context;
import pack.opencl.typed.Device;
import pack.opencl.typed.Platform;

/**
 * A test on the counting driver, which fails if it leaves a reference behind or uses an object
 * after its release. In the calls that it expects, objects are numbered from its own start.
 */
abstract class Recorded {
  private static final Pattern OBJECT =
      Pattern.compile("\\b(device|context|queue|mem|program|kernel|event|semaphore)(\\d+)");

  private final Map<String, Integer> earlier = created();
  final Platform platform = Platform.all().getFirst();
  final Device device = Device.preferred();
  final Context context = Context.create(device);
  final CommandQueue queue = context.createQueue(device);

  Recorded() {
    Stub.takeCalls();
  }

  @AfterEach
  void everyReferenceIsReleased() {
    queue.close();
    context.close();
    assertEquals(List.of(), Stub.leaks());
  }

  /** Holds the calls since the last time to these. A platform's own devices keep their numbers. */
  final void called(String... expected) {
    assertEquals(String.join("\n", expected), String.join("\n", calls()));
  }

  final List<String> calls() {
    return Stub.takeCalls().stream()
        // The raw layer asks these once for each command that it looks up.
        .filter(call -> !call.matches("clGetPlatformInfo\\(platform1, 0x90[14],.*"))
        .map(call -> OBJECT.matcher(call).replaceAll(it -> renumbered(it.group(1), it.group(2))))
        .toList();
  }

  static <E extends Throwable> E refused(Class<E> type, String text, Executable call) {
    E thrown = assertThrows(type, call);
    assertTrue(thrown.getMessage().contains(text), thrown.getMessage());
    return thrown;
  }

  private String renumbered(String kind, String digits) {
    int number = Integer.parseInt(digits);
    if (kind.equals("device")) {
      return number <= 2 ? kind + number : "part" + (number - earlier.get(kind));
    }
    return kind + (number - earlier.get(kind));
  }

  private static Map<String, Integer> created() {
    var counts = new HashMap<String, Integer>();
    Stub.counts().forEach(count -> counts.put(count.kind(), count.created()));
    return counts;
  }
}
