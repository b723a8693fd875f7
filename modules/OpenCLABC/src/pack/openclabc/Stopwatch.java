package pack.openclabc;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pack.opencl.typed.Event;

/** Collects the device times of one invocation's commands. */
final class Stopwatch {
  private final List<Profile.@Nullable Command> commands = new ArrayList<>();
  private final List<Lane> lanes = new ArrayList<>();

  /** Gives a new command its place, and what reads its times once it has succeeded. */
  synchronized Runnable add(Supplier<String> label, String heading, Lane lane, Event event) {
    if (!lanes.contains(lane)) {
      lanes.add(lane);
    }
    int number = lanes.indexOf(lane);
    int place = commands.size();
    commands.add(null);
    return () -> {
      Profile.Command timed =
          lane.driver()
              .call(() ->
                  new Profile.Command(
                      label.get(),
                      heading,
                      lane.device,
                      number,
                      event.profilingCommandQueued(),
                      event.profilingCommandStart(),
                      event.profilingCommandEnd()));
      synchronized (this) {
        commands.set(place, timed);
      }
    };
  }

  /** Leaves out those whose failure the queue has handled. */
  synchronized List<Profile.Command> commands() {
    var succeeded = new ArrayList<Profile.Command>();
    for (Profile.Command command : commands) {
      if (command != null) {
        succeeded.add(command);
      }
    }
    return succeeded;
  }
}
