package pack.openclabc;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The command queues of a context that no invocation is using. Making one is slow. */
final class LanePool {
  private final List<Lane> idle = new ArrayList<>();

  synchronized @Nullable Lane take(CLContext context, CLDevice device, boolean timed) {
    for (int i = 0; i < idle.size(); i++) {
      if (idle.get(i).serves(context, device) && idle.get(i).timed == timed) {
        return idle.remove(i);
      }
    }
    return null;
  }

  /** Keeps a lane for later, or releases it. */
  synchronized void put(Lane lane) {
    if (lane.isSpoiled() || idle.size() >= Lanes.MAX_FOR_DEVICE) {
      lane.release();
    } else {
      idle.add(lane);
    }
  }

  synchronized void clear() {
    idle.forEach(Lane::release);
    idle.clear();
  }
}
