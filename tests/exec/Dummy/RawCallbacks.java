import static pack.dummy.DUM.*;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import pack.dummy.dumWatchBox_callback;
import pack.dummy.dum_visitor;

void main() {
  Boxes.install();
  Thread.setDefaultUncaughtExceptionHandler((_, e) -> IO.println("reported: " + e.getMessage()));
  MemorySegment data = MemorySegment.ofAddress(42);
  try (Arena arena = Arena.ofConfined()) {
    dumWatchBox_callback watcher = (box, _) -> IO.println("told of box " + box.address());
    dumWatchBox(MemorySegment.ofAddress(5), dumWatchBox_callback.allocate(arena, watcher), data);

    dum_visitor visitor = (_, given) -> (int) given.address();
    IO.println("visited: " + dumVisitBoxes(dum_visitor.allocate(arena, visitor), data));

    dum_visitor failing =
        (_, _) -> {
          throw new AssertionError("the box is empty");
        };
    IO.println("visited: " + dumVisitBoxes(dum_visitor.allocate(arena, failing), data));
  }
}
