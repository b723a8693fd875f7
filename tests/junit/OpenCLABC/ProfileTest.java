import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pack.openclabc.CLArray;
import pack.openclabc.CLQueue;
import pack.openclabc.Profile;

class ProfileTest extends DeviceCase {
  @Test
  void eachCommandHasItsHeadingItsLaneAndItsTimes() {
    try (CLArray<int[]> left = ints(1, 2, 3, 4);
        CLArray<int[]> right = ints(0)) {
      Profile<int[]> profile =
          affine(left, 2, 0)
              .named("inner")
              .then(CLQueue.nothing().alongside(right.fill(1)))
              .named("outer")
              .then(left.read())
              .profile();
      assertArrayEquals(new int[] {2, 4, 6, 8}, profile.result());
      assertEquals(
          List.of("outer / inner 0 launch", "outer 1 fill", " 0 read"),
          profile.commands().stream()
              .map(it -> it.heading() + " " + it.lane() + " " + it.label().split(" ")[0])
              .toList());
      long previous = Long.MIN_VALUE;
      for (Profile.Command command : profile.commands()) {
        assertTrue(
            previous <= command.start() && command.start() <= command.end(), profile::toString);
        previous = command.start();
      }
    }
  }

  @Test
  void aTraceHasMicrosecondsFromTheFirstCommandAndKeepsTextAsText(@TempDir Path folder)
      throws IOException {
    var command =
        new Profile.Command(
            "read", "\"é\"", DEVICE, 1, 5_000_000_000L, 5_000_001_500L, 5_000_003_001L);
    new Profile<>("", List.of(command)).writeTrace(folder.resolve("trace.json"));
    assertContains(
        Files.readString(folder.resolve("trace.json")),
        """
        {"ph":"X","pid":1,"tid":1001,"ts":1.500,"dur":1.501,"name":"read",\
        "args":{"heading":"\\u0022\\u00e9\\u0022","waited_us":1.500}}
        ]}\
        """);
  }
}
