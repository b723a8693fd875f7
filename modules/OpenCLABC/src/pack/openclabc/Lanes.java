package pack.openclabc;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The command queues of one invocation: one for each parallel branch that has device commands. */
final class Lanes {
  /**
   * Past this many on a device, branches share. That cannot deadlock, since a command only waits
   * for commands that were enqueued before it.
   */
  static final int MAX_FOR_DEVICE = 32;

  /**
   * A branch's place among the forks. Forks that follow each other have the same places, and so the
   * same lanes. The first branch of a fork goes on in its parent's lane.
   */
  static final class Position {
    private final Position owner;
    private final List<Position> children = new ArrayList<>(0);

    Position() {
      owner = this;
    }

    private Position(Position parent) {
      owner = parent.owner;
    }

    Position child(int index) {
      while (children.size() <= index) {
        children.add(children.isEmpty() ? new Position(this) : new Position());
      }
      return children.get(index);
    }
  }

  private final Map<Position, List<Lane>> assigned = new HashMap<>();
  private final List<Lane> borrowed = new ArrayList<>();
  private int turn;

  synchronized Lane get(Position position, CLContext context, CLDevice device) {
    List<Lane> own = assigned.computeIfAbsent(position.owner, _ -> new ArrayList<>());
    own.removeIf(Lane::isSpoiled);
    for (Lane lane : own) {
      if (lane.serves(context, device)) {
        return lane;
      }
    }
    var alike = new ArrayList<>(borrowed);
    alike.removeIf(lane -> !lane.serves(context, device) || lane.isSpoiled());
    if (alike.size() < MAX_FOR_DEVICE) {
      borrowed.add(context.borrow(device));
      own.add(borrowed.getLast());
    } else {
      turn = (turn + 1) % alike.size();
      own.add(alike.get(turn));
    }
    return own.getLast();
  }

  synchronized void giveBack() {
    borrowed.forEach(lane -> lane.context().giveBack(lane));
  }
}
