import static org.junit.jupiter.api.Assertions.*;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import pack.openglabc.RedrawLoop;
import pack.openglabc.RedrawLoop.Frame;

class RedrawLoopTest {
  private final List<Frame> frames = new ArrayList<>();

  @Test
  void aFixedStepGivesExactTimes() {
    assertEquals(3, RedrawLoop.fixedStep(4).frames(3).run(frames::add));
    assertEquals(
        List.of(new Frame(0, 0, 0), new Frame(1, 0.25, 0.25), new Frame(2, 0.5, 0.25)), frames);
  }

  @Test
  void realTimeNeverDrawsFasterThanAsked() {
    assertEquals(4, RedrawLoop.realTime(200).frames(4).run(frames::add));
    assertEquals(new Frame(0, 0, 0), frames.getFirst());
    assertTrue(
        frames.stream().skip(1).allMatch(frame -> frame.delta() > 0.00499), frames::toString);
  }

  @Test
  void anyConditionEndsIt() {
    RedrawLoop loop = RedrawLoop.realTime(Double.POSITIVE_INFINITY);
    assertEquals(2, loop.until(() -> frames.size() == 2).until(() -> false).run(frames::add));
    assertEquals(5, loop.frames(5).run(frames::add));
  }

  @Test
  void anInterruptEndsItAndStaysSet() {
    assertEquals(1, RedrawLoop.realTime(0.001).run(_ -> Thread.currentThread().interrupt()));
    assertTrue(Thread.interrupted());
  }

  @Test
  void aCheckedExceptionComesOutAsItIs() {
    var failure = new IOException("disk full");
    RedrawLoop.Redraw<IOException> redraw =
        _ -> {
          throw failure;
        };
    assertSame(failure, assertThrows(IOException.class, () -> RedrawLoop.fixedStep(1).run(redraw)));
  }

  @Test
  void senselessSettingsAreRefused() {
    assertThrows(IllegalArgumentException.class, () -> RedrawLoop.fixedStep(0));
    assertThrows(IllegalArgumentException.class, () -> RedrawLoop.realTime(Double.NaN));
    assertThrows(IllegalArgumentException.class, () -> RedrawLoop.fixedStep(1).frames(-1));
  }
}
