package pack.openclabc;

import pack.opencl.typed.CLException;
import pack.opencl.typed.ErrorCode;

/** A command that the driver accepted, and that ended with an error. */
final class CommandFailure extends CLException {
  private static final long serialVersionUID = 1;

  private final String command;

  CommandFailure(String command, int status) {
    super("clWaitForEvents", new ErrorCode(status));
    this.command = command;
  }

  @Override
  public String getMessage() {
    return command + " failed on the device with " + error();
  }
}
