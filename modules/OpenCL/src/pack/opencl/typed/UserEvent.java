package pack.opencl.typed;

/** An event that the program itself ends. */
public final class UserEvent extends Event {
  private final Gates gates = life.nearest(Gates.class);

  // pack:hole members UserEvent

  @Override
  void passTo(Handle receiver) {
    super.passTo(receiver);
    if (gates != null) {
      gates.awaited(this);
    }
  }

  private void opened() {
    if (gates != null) {
      gates.opened(this);
    }
  }
}
