package pack.openclabc;

import pack.opencl.typed.CLException;
import pack.opencl.typed.CommandQueue;

/** An in-order OpenCL command queue, which a context lends to one invocation at a time. */
final class Lane {
  final CLContext context;
  final CLDevice device;
  final CommandQueue queue;

  /** Whether its events have device times. Those cost a little, so most lanes have none. */
  final boolean timed;

  private volatile boolean spoiled;

  Lane(CLContext context, CLDevice device, boolean timed, CommandQueue queue) {
    this.timed = timed;
    this.context = context;
    this.device = device;
    this.queue = queue;
  }

  Driver driver() {
    return context.driver;
  }

  boolean serves(CLContext wantedContext, CLDevice wantedDevice) {
    return context == wantedContext && device.equals(wantedDevice);
  }

  /** A failure here shows again, with its command, when that is waited for. */
  void flush() {
    try {
      driver().run(queue::flush);
    } catch (CLException e) {
      spoil();
    }
  }

  /** OpenCL does not say whether a command queue works after a command on it has failed. */
  void spoil() {
    spoiled = true;
  }

  boolean isSpoiled() {
    return spoiled;
  }

  void release() {
    driver().run(queue::close);
  }
}
