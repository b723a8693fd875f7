import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import pack.openclabc.CLArray;
import pack.openclabc.CLContext;
import pack.openclabc.CLKernel;
import pack.openclabc.CLProgram;
import pack.openclabc.CLQueue;
import pack.openclabc.QueueException;

/** Tests of OpenCLABC on the counting driver. Each must end with every native object released. */
abstract class CountedCase {
  static final String SOURCE =
      """
      kernel void scale(global int* data, int factor) {}
      kernel void reduce(global int* data, local int* part) {}
      """;
  static final String LAUNCH = "clEnqueueNDRangeKernel";

  final CLContext context = CLContext.create();
  final CLKernel scale = CLProgram.build(context, SOURCE).kernel("scale");
  final CLArray<int[]> array = CLArray.of(context, new int[] {1, 2, 3, 4});
  final CLQueue<Void> launch = scale.launch(4, array, 2);

  @BeforeEach
  void forgetTheSetUp() {
    Stub.takeCalls();
  }

  @AfterEach
  void everythingIsReleased() {
    context.close();
    assertEquals(List.of(), Stub.leaks());
  }

  static List<Throwable> errors(CLQueue<?> queue) {
    return assertThrows(QueueException.class, queue::invoke).errors();
  }

  static String function(String call) {
    return call.substring(0, call.indexOf('('));
  }

  static Stub.Count count(String kind) {
    return Stub.counts().stream()
        .filter(count -> count.kind().equals(kind))
        .findAny()
        .orElseThrow();
  }

  static int alive(String kind) {
    Stub.Count count = count(kind);
    return count.created() + count.retained() - count.released();
  }
}
