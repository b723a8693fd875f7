package pack.app.host;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import pack.api.Command;
import pack.api.Processes;
import pack.app.sandbox.Sandbox;

/** A host's way to start the processes of one run, and to end them with all their descendants. */
public interface Spawner {
  /**
   * Starts a command.
   *
   * @param number tells it from the run's other children
   * @param output gets the streams that go to no file or pipe, and is closed when the child exits
   */
  Processes.Child start(Command command, int number, OutputStream output, Optional<Sandbox> sandbox)
      throws IOException;

  /** Ends every process that was started, daemons included. */
  void endAll();

  /** Says that the run is over, and lets be the daemons that tasks have detached on purpose. */
  void dismiss();
}
