package pack.openclabc;

import java.util.ArrayList;
import java.util.List;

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
    private final List<Lane> lanes = new ArrayList<>(0);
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

  private final List<Lane> borrowed = new ArrayList<>();
  private final boolean timed;
  private int turn;

  Lanes(boolean timed) {
    this.timed = timed;
  }

  synchronized Lane get(Position position, CLContext context, CLDevice device) {
    List<Lane> own = position.owner.lanes;
    for (Lane lane : own) {
      if (lane.serves(context, device) && !lane.isSpoiled()) {
        return lane;
      }
    }
    var alike = new ArrayList<Lane>();
    for (Lane lane : borrowed) {
      if (lane.serves(context, device) && !lane.isSpoiled()) {
        alike.add(lane);
      }
    }
    if (alike.size() < MAX_FOR_DEVICE) {
      borrowed.add(context.borrow(device, timed));
      own.add(borrowed.getLast());
    } else {
      turn = (turn + 1) % alike.size();
      own.add(alike.get(turn));
    }
    return own.getLast();
  }

  synchronized void giveBack() {
    borrowed.forEach(lane -> lane.context.giveBack(lane));
  }
}
